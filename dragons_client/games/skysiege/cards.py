"""Sky Siege's words on the cards that all games share."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Ending, Placing
from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.interface import game_time
from dragons_client.games.skysiege.figures.teams import TEAM_ARMS
from dragons_client.games.skysiege.flying.bindings import key_name
from dragons_client.games.skysiege.hud.holdings import standing
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import seat_name, team_name
from shared.games.declaration import Outcome
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.setting import Terms

_ACTIONS = ("thrust", "brake", "left", "right", "main", "special", "use", "breeds", "trade_in", "scores")


def bound_keys() -> dict[str, str]:
    """To fill in any sentence that names a key by its action."""
    return {action: key_name(action) for action in _ACTIONS}


def aim_of(terms: Terms) -> str:
    if terms.victory == "home":
        return QCoreApplication.translate(
            "SkyWords", "Bring down the other team’s starting roost, and keep your own."
        )
    return QCoreApplication.translate(
        "SkyWords", "Bring down every roost of the other team, and keep one of your own."
    )


class SkyHowToPlay(HowToPlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.write(
            "",
            self._worded_steps(),
            self.tr("The sun pulls, and burns whatever touches it. Everything else circles it."),
            self.tr("The game waits for you only while you play against bots alone."),
        )

    def present(self, terms: Terms) -> None:
        """The keys may have been rebound since it was last read."""
        self.aim.setText(aim_of(terms))
        self.rewrite_steps(self._worded_steps())

    def _worded_steps(self) -> list[tuple[str, str, str]]:
        steps = (
            (
                "wing",
                self.tr("Fly"),
                self.tr(
                    "{thrust} flies, and {brake} brakes. Point the mouse to turn, or use {left} and {right}."
                ),
            ),
            (
                "flame",
                self.tr("Fight"),
                self.tr(
                    "{main} attacks, and {special} is your breed’s special. Both use breath, which returns."
                ),
            ),
            (
                "hammer",
                self.tr("Build"),
                self.tr("Hold {use} at a site. Mines earn gold, villages heal, and towers shoot."),
            ),
            (
                "dragon",
                self.tr("Buy"),
                self.tr("When you fall, gold buys a new dragon. {breeds} shows the breeds at any time."),
            ),
        )
        return [(icon, title, words.format(**bound_keys())) for icon, title, words in steps]


class SkyEnding(Ending):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(
            stage,
            QCoreApplication.translate("SkyEnding", "Every player’s score, kills and buildings"),
            QCoreApplication.translate("SkyEnding", "The whole siege again"),
        )

    def present(self, outcome: Outcome, scene: Scene, own: int | None) -> None:
        records, words = scene.moment.records, self.tr("slew {kills}, razed {razed}, fell {deaths}")
        placings = [
            Placing(
                seat_name(scene, seat),
                scene.seats[seat].arms if seat < len(scene.seats) else TEAM_ARMS[its.team],
                words.format(kills=its.kills, razed=its.razed, deaths=its.deaths),
            )
            for seat, its in enumerate(records)
        ]
        teams = sorted({records[seat].team for seat in outcome.winners})
        self.announce(outcome, placings, own, self._how(outcome, scene, teams), draw=not teams)
        if teams:
            self.arms.present(TEAM_ARMS[teams[0]], team_name(teams[0]))

    def _how(self, outcome: Outcome, scene: Scene, winners: list[int]) -> str:
        if not winners:
            return self.tr("The teams are level in roosts and score, so nobody wins.")
        team = winners[0]
        how = self.tr("The last roost of {loser} has fallen.")
        if outcome.ended_by == "limit":
            how = self.tr("Time is up, and the better score decides.")
            if len(standing(scene, team, "roost")) != len(standing(scene, 1 - team, "roost")):
                how = self.tr("Time is up, and {winner} has more roosts.")
        elif scene.setting.terms.victory == "home":
            how = self.tr("The starting roost of {loser} has fallen.")
        told = how + "\n" + self.tr("{winner} rules the sky at {time}.")
        time = game_time(scene.moment.tick, TICK)
        return told.format(winner=team_name(team), loser=team_name(1 - team), time=time)
