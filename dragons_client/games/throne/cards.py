"""Broken Throne's words on the cards that all games share."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Ending, Placing
from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.interface import Seat, game_time
from dragons_client.theme.wording import plural
from shared.games.declaration import Outcome


class ThroneHowToPlay(HowToPlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        steps = (
            (
                "people",
                self.tr("Recruit"),
                self.tr("Click a town or city of yours whenever its ring is green."),
            ),
            (
                "fist",
                self.tr("March"),
                self.tr("Drag troops to any square. Every step costs points. The wheel sets how many go."),
            ),
            (
                "city",
                self.tr("Build"),
                self.tr("Take free towns, and build them into cities. Each city earns more points."),
            ),
            (
                "sword",
                self.tr("Attack"),
                self.tr("Drag on to a rival, and see the odds before you let go. Forests hide their troops."),
            ),
        )
        self.write(
            self.tr("Take every rival city to win. Lose your last city, and you are out."),
            steps,
            self.tr("There are no turns: a move happens the moment that you make it."),
            self.tr("The game waits for you only while you play against bots alone."),
        )


class ThroneEnding(Ending):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(
            stage,
            QCoreApplication.translate("ThroneEnding", "Every player’s cities, land, troops and income"),
            QCoreApplication.translate("ThroneEnding", "The whole game again, with the forests laid open"),
        )

    def present(
        self, outcome: Outcome, seats: Sequence[Seat], own: int | None, tick: int, tick_seconds: float
    ) -> None:
        placings = []
        for index, (seat, out_at) in enumerate(zip(seats, outcome.out_at, strict=False)):
            note = self.tr("victorious") if index in outcome.winners else self.tr("stood to the end")
            if out_at is not None:
                note = self.tr("fell at {time}").format(time=game_time(out_at, tick_seconds))
            placings.append(Placing(seat.name, seat.arms, note))
        how = self.tr("Time is up, and the best score decides.")
        if outcome.ended_by == "last_standing":
            how = self.tr("Every rival city has fallen.")
        who = plural(
            len(outcome.winners),
            self.tr("{names} takes the throne at {time}."),
            self.tr("{names} share the throne at {time}."),
            names=QLocale().createSeparatedList([seats[seat].name for seat in outcome.winners]),
            time=game_time(tick, tick_seconds),
        )
        self.announce(outcome, placings, own, f"{how}\n{who}" if outcome.winners else self.tr("Nobody wins."))
