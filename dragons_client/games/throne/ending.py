"""The card at the end of a game."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Ending, Placing, note_on
from dragons_client.games.game_time import game_time
from dragons_client.games.interface import Seat
from dragons_client.theme.wording import plural
from shared.games.outcome import Outcome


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
        def fell(out_at: int) -> str:
            return self.tr("fell at {time}").format(time=game_time(out_at, tick_seconds))

        placings = [Placing(seat.name, seat.arms, note_on(outcome, n, fell)) for n, seat in enumerate(seats)]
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
