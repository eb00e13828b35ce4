"""What Talisman tells every scenario."""

from dataclasses import dataclass

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.grid.geometry import Area
from shared.scenarios.stack import ScenarioEvent


@dataclass
class Realms:
    world: World
    month: Month

    @property
    def turn(self) -> int:
        return self.world.month

    def living(self) -> list[int]:
        return [seat for seat, _ in self.world.living()]

    def home(self, seat: int) -> Area:
        return self.world.realms[seat].home

    def tell(self, seat: int, event: ScenarioEvent) -> None:
        self.world.tell(seat, event)

    def tell_all(self, event: ScenarioEvent) -> None:
        self.world.tell_all(event)

    def log(self, line: str) -> None:
        self.world.log.append(f"month {self.turn}: {line}")
