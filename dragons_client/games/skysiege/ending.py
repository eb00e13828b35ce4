"""The card at the end of a siege."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Ending, Placing
from dragons_client.games.game_time import game_time
from dragons_client.games.skysiege.figures.teams import TEAM_ARMS
from dragons_client.games.skysiege.holdings import standing
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import seat_name, team_name
from shared.games.outcome import Outcome
from shared.games.skysiege.clock import TICK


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
