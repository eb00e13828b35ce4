"""What frost does to Talisman's cities and dragons."""

from collections.abc import Callable

from msgspec.structs import replace

from dragons_server.games.talisman.scenarios.arena import Realms
from shared.games.talisman.scenarios.winter import starve
from shared.grid.geometry import Area
from shared.scenarios.winter.events import FrostBit
from shared.scenarios.winter.sight import WinterRules, WinterSight


class Cold(Realms):
    @property
    def rules(self) -> WinterRules:
        return self.world.rules.scenarios.winter

    @property
    def size(self) -> tuple[int, int]:
        return self.world.code.width, self.world.code.height

    def end_by(self, turn: int) -> int:
        last = min(turn, self.world.terms.month_limit or turn)
        self.world.terms = replace(self.world.terms, month_limit=last)
        return last

    def freeze(self, seat: int | None, is_cold: Callable[[Area], bool], frost: WinterSight) -> FrostBit:
        world = self.world
        cities = [city for city in world.cities.values() if city.seat == seat and is_cold(city.area)]
        dragons = [
            dragon for dragon in world.dragons.values() if dragon.seat == seat and is_cold(dragon.area)
        ]
        people = sum(starve(world.rules, frost, city) for city in cities)
        for dragon in dragons:
            dragon.weariness = min(100, dragon.weariness + frost.rules.tiring)
        return FrostBit(len(cities), people, len(dragons))
