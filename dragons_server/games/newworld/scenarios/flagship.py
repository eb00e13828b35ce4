"""In New World a flagship is a ship, and holdings are colonies, units and commodities."""

from collections.abc import Collection

from msgspec.structs import replace

from dragons_server.games.newworld.colonies.capture import change_hands
from dragons_server.games.newworld.glory.scoring import points_of_all
from dragons_server.games.newworld.scenarios.harbours import moorings, nearest
from dragons_server.games.newworld.scenarios.state import Ensign
from dragons_server.games.newworld.world import World
from dragons_server.games.ranking import ranked_outcome
from dragons_server.scenarios.flagship.arena import Holding, Loss, Piece, Port
from shared.dice import Dice
from shared.games.newworld.battle.events import ColonyFell
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.units.unit import UnitOrders
from shared.games.options import Options, seat_value
from shared.games.outcome import Outcome
from shared.grid.geometry import Area
from shared.scenarios.flagship.events import FlagshipEvent
from shared.scenarios.stack import ScenarioEvent

_NAMES = (
    "Albatross", "Bright Venture", "Constance", "Dawn Petrel", "Evening Star", "Fair Promise", "Grey Heron",
    "Halcyon", "Kittiwake", "Lodestar", "Merry Gale", "North Wind", "Providence", "Sea Holly", "Swiftsure",
    "White Tern",
)  # fmt: skip


class Admiralty:
    def __init__(self, world: World) -> None:
        self.world = world
        self._seized: dict[int, Stores] = {}

    @property
    def turn(self) -> int:
        return self.world.turn

    @property
    def dice(self) -> Dice:
        return self.world.dice

    def living(self) -> list[int]:
        return [seat for seat, _ in self.world.living()]

    def team(self, seat: int) -> int:
        return self.world.nations[seat].team

    def home(self, seat: int) -> Area:
        nation = self.world.nations[seat]
        return nation.ensign.home if nation.ensign else nation.start

    def tell(self, seat: int, event: ScenarioEvent) -> None:
        assert isinstance(event, FlagshipEvent)
        self.world.tell(seat, event)

    def tell_all(self, event: ScenarioEvent) -> None:
        assert isinstance(event, FlagshipEvent)
        self.world.tell_all(event)

    def log(self, line: str) -> None:
        self.world.log.append(f"turn {self.turn}: {line}")

    def ports(self, seat: int) -> list[Port]:
        """Nobody has a colony as the game begins."""
        return []

    def launch(self, seat: int, area: Area, options: Options, disguised: bool) -> Piece:
        world = self.world
        taken = {nation.start for nation in world.nations}
        beside = [each for each in world.land.around(area, 1) if each not in taken and self.can_stand(each)]
        berth = world.dice.pick(beside or [area])
        ship = world.add_unit(seat, "ship", berth, int(seat_value(options, "flagship_level", seat)))
        ship.orders = UnitOrders("wait", berth)
        given = [nation.ensign.name for nation in world.nations if nation.ensign]
        name = world.dice.pick([each for each in _NAMES if each not in given])
        world.nations[seat].ensign = Ensign(
            ship=ship.id, name=name, disguised=disguised, berth=berth, home=berth
        )
        return self.piece(ship.id)

    def piece(self, piece_id: int) -> Piece:
        ensign = next(
            each.ensign for each in self.world.nations if each.ensign and each.ensign.ship == piece_id
        )
        return Piece(piece_id, ensign.name, self.world.units[piece_id].area)

    def loss(self, seat: int, piece_id: int) -> Loss | None:
        ensign = self._ensign(seat)
        if piece_id not in self.world.units:
            return Loss(ensign.name, "destroyed", ensign.sunk_by)
        if self.world.has_hope(seat):
            return None
        events = reversed(self.world.nations[seat].events)
        takers = (each.to_seat for each in events if isinstance(each, ColonyFell) and each.from_seat == seat)
        return Loss(ensign.name, "home_lost", next(takers, None))

    def has_sighted(self, seat: int, piece_id: int) -> bool:
        return any(unit.id == piece_id for unit in self.world.nations[seat].seen_units)

    def known_cities(self, seat: int) -> tuple[Area, ...]:
        return moorings(self.world, seat)

    def can_stand(self, area: Area) -> bool:
        return self.world.land.terrain_at(area) == Terrain.OCEAN

    def pull_back(self, piece_id: int, area: Area) -> None:
        ship = self.world.units[piece_id]
        self.world.move_unit(ship, area)
        ship.orders = UnitOrders("wait", area)

    def holdings(self, seat: int) -> dict[str, list[Holding]]:
        """A flagship that fell with its nation is none of them, and is cleared away with it."""
        units = [unit for unit in self.world.units_of(seat) if unit.id != self._ensign(seat).ship]
        return {
            "colonies": [Holding(colony.id, colony.name) for colony in self.world.colonies_of(seat)],
            "units": [Holding(unit.id, unit.kind) for unit in units],
        }

    def stores(self, seat: int) -> dict[str, int]:
        return {commodity: self._seized[seat][commodity] for commodity in COMMODITIES}

    def relics(self, seat: int) -> dict[str, list[Holding]]:
        return {}

    def dispose(self, seat: int, kind: str, holding: Holding, heir: int | None) -> None:
        world = self.world
        if heir is None:
            del (world.colonies if kind == "colonies" else world.units)[holding.id]
        elif kind == "colonies":
            change_hands(world, world.colonies[holding.id], heir)
        else:
            world.units[holding.id].seat = heir

    def empty_store(self, seat: int, kind: str, heir: int | None, amount: int) -> None:
        if heir is not None:
            self._ensign(heir).prize += Stores(**{kind: amount})
            self.world.nations[heir].commerce.plundered += amount

    def put_out(self, seat: int, piece_id: int, victor: int | None) -> None:
        """Each holding must be able to go its own way: stores leave their colonies, and passengers land."""
        world, ensign = self.world, self._ensign(seat)
        self._seized[seat], ensign.prize = ensign.prize, Stores()
        for colony in world.colonies_of(seat):
            self._seized[seat] += colony.stores
            colony.stores = Stores()
        for unit in world.units_of(seat):
            unit.holder, unit.orders = None, UnitOrders()
            if unit.kind != "ship" and self.can_stand(unit.area):
                unit.area = nearest(world.land, unit.area, WALKABLE)

    def is_last_turn(self) -> bool:
        return self.world.turn == self.world.terms.last_turn

    def forgo_other_victories(self) -> None:
        self.world.terms = replace(self.world.terms, winning_score=0)

    def outcome(self, ended_by: str, teams: Collection[int]) -> Outcome:
        nations, scores = self.world.nations, [points.total for points in points_of_all(self.world)]
        return ranked_outcome(
            ended_by, teams, [each.team for each in nations], scores, [each.out_at for each in nations]
        )

    def _ensign(self, seat: int) -> Ensign:
        ensign = self.world.nations[seat].ensign
        assert ensign
        return ensign
