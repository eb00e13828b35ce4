"""How the colony that the royal army makes for would fare, as it is defended now."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.diplomacy.royal_army import own_army
from shared.games.newworld.battle.armies import army_of, behind_walls
from shared.games.newworld.battle.odds import odds
from shared.games.newworld.battle.record import Army
from shared.games.newworld.diplomacy.crown import army_against, greatest
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.view import View
from shared.grid.geometry import distance


class Defence:
    """It keeps the last odds, as they take twenty battles to find."""

    def __init__(self) -> None:
        self._armies: tuple[Army, Army] | None = None
        self._chance = 0

    def words(self, view: View) -> str:
        sent, rules = own_army(view), view.rules
        goal = next((each for each in view.colonies if sent and each.area == sent.goal), None)
        if (colony := goal or greatest(view.colonies)) is None:
            return ""
        army = (
            sent.army
            if sent
            else army_against(sum(each.people for each in view.colonies), rules.diplomacy.crown)
        )
        near = [
            unit
            for unit in view.units
            if distance(unit.area, colony.area) <= 1 and view.chart.terrain_at(unit.area) != Terrain.OCEAN
        ]
        armies = (
            army,
            behind_walls(army_of(colony.seat, near), colony.level, colony.best("fort"), rules.battle),
        )
        if armies != self._armies:
            self._armies, self._chance = armies, 100 - odds(*armies, rules.battle).victory
        return QCoreApplication.translate(
            "Independence",
            "As it is defended now, the chance that {colony} beats off an assault is about {n}%.",
        ).format(colony=colony.name, n=self._chance)
