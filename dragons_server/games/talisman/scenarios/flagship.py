"""In Talisman a flagship is an elder dragon, and holdings are cities, dragons, eggs, gold and parts."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from dragons_server.games.talisman.births import hatch_dragon
from dragons_server.games.talisman.losses import change_master, remove_dragon, set_free
from dragons_server.games.talisman.missions import fly_into, stand_guard
from dragons_server.games.talisman.parts import drop, put_in_vault
from dragons_server.games.talisman.phases.ending import outcome_for
from dragons_server.games.talisman.scenarios.arena import Realms
from dragons_server.scenarios.flagship.arena import Holding, Loss, Piece, Port
from shared.dice import Dice
from shared.games.options import Options, seat_value
from shared.games.outcome import Outcome
from shared.games.talisman.events import PlayerOut
from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.pieces import Build, City, Dragon, Egg, Guise
from shared.games.talisman.plan import CityOrders
from shared.games.talisman.rules import BREEDS
from shared.grid.geometry import Area


class Elders(Realms):
    @property
    def dice(self) -> Dice:
        return self.world.dice

    def team(self, seat: int) -> int:
        return self.world.team_of(seat)

    def ports(self, seat: int) -> list[Port]:
        return [Port(city.tech, city.population, city.area) for city in self.world.cities_of(seat)]

    def launch(self, seat: int, area: Area, options: Options, disguised: bool) -> Piece:
        world = self.world
        chosen = {key: seat_value(options, f"flagship_{key}", seat) for key in Build.__struct_fields__}
        breed = next(each for each in BREEDS if each == seat_value(options, "flagship_breed", seat))
        common = [dragon.breed for dragon in world.dragons_of(seat)]
        dragon = hatch_dragon(world, seat, breed, quality=100)
        dragon.area, dragon.age = area, world.rules.stages["elder"].maturity
        dragon.build = msgspec.convert(chosen, Build)
        dragon.health = full_health_of(world.rules, dragon)
        stand_guard(dragon, area)
        if disguised:
            dragon.guise = Guise(world.dice.pick(common or BREEDS), younger=dragon.age)
        return self.piece(dragon.id)

    def piece(self, piece_id: int) -> Piece:
        dragon = self.world.dragons[piece_id]
        return Piece(dragon.id, dragon.name, dragon.area)

    def loss(self, seat: int, piece_id: int) -> Loss | None:
        if parting := self.month.partings.get(piece_id):
            return Loss(parting.name, parting.how, parting.by)
        if fall := self.month.fallen.get(seat):
            return Loss(self.piece(piece_id).name, "home_lost", fall.by)
        return None

    def has_sighted(self, seat: int, piece_id: int) -> bool:
        return piece_id in self.world.realms[seat].knowledge.dragons

    def known_cities(self, seat: int) -> list[Area]:
        """One that it lost this month is not yet among those that it knows as others'."""
        known = self.world.realms[seat].knowledge.cities
        left = {watch.area for watch in self.month.watches if watch.seat == seat and not watch.radius}
        cities = self.world.cities.values()
        return [city.area for city in cities if city.seat == seat or city.id in known or city.area in left]

    def can_stand(self, area: Area) -> bool:
        return self.world.is_land(area)

    def pull_back(self, piece_id: int, area: Area) -> None:
        dragon = self.world.dragons[piece_id]
        fly_into(dragon, area)
        stand_guard(dragon, area)
        dragon.headway = 0

    def holdings(self, seat: int) -> dict[str, list[Holding]]:
        """A flagship that fell with its home is none of them, and is cleared away with its owner."""
        state = self.world.scenarios.flagship
        assert state
        dragons = [dragon for dragon in self.world.dragons_of(seat) if dragon.id != state.ids[seat]]
        return {
            "cities": [Holding(city.id, city.name) for city in self.world.cities_of(seat)],
            "dragons": [Holding(dragon.id, dragon.name) for dragon in dragons],
            "eggs": [Holding(egg.id, egg.breed) for egg in self.world.realms[seat].eggs],
        }

    def stores(self, seat: int) -> dict[str, int]:
        return {"gold": self.world.realms[seat].gold}

    def relics(self, seat: int) -> dict[str, list[Holding]]:
        held = [index for index, part in enumerate(self.world.parts) if part.holder == seat]
        return {"parts": [Holding(index, f"part {index}") for index in held]}

    def dispose(self, seat: int, kind: str, holding: Holding, heir: int | None) -> None:
        match kind:
            case "cities":
                self._dispose_of_city(self.world.cities[holding.id], heir)
            case "dragons":
                self._dispose_of_dragon(self.world.dragons[holding.id], heir)
            case "eggs":
                self._dispose_of_egg(seat, holding.id, heir)
            case "parts":
                self._dispose_of_part(seat, holding.id, heir)

    def _dispose_of_city(self, city: City, heir: int | None) -> None:
        rules = self.world.rules
        set_free(self.world, self.month, city)
        if heir is None:
            city.population, city.defence, city.tech = rules.cities.least_population, 0, 0
        else:
            city.seat, city.orders = heir, CityOrders(rules.start.tax)

    def _dispose_of_dragon(self, dragon: Dragon, heir: int | None) -> None:
        if heir is None:
            remove_dragon(self.world, dragon)
        else:
            dragon.charms, dragon.hunger = (), 0
            change_master(self.world, dragon, heir)

    def _dispose_of_egg(self, seat: int, egg_id: int, heir: int | None) -> None:
        """It arrives cold, as the heir's nests may be full."""
        eggs = self.world.realms[seat].eggs
        egg = eggs.pop(next(index for index, egg in enumerate(eggs) if egg.id == egg_id))
        if heir is not None:
            self.world.realms[heir].eggs.append(Egg(id=egg.id, breed=egg.breed))

    def _dispose_of_part(self, seat: int, index: int, heir: int | None) -> None:
        if heir is None:
            carriers = (dragon.area for dragon in self.world.dragons.values() if index in dragon.parts)
            drop(self.world, index, next(carriers, self.home(seat)))
        else:
            put_in_vault(self.world, index, heir, "seized")

    def empty_store(self, seat: int, kind: str, heir: int | None, amount: int) -> None:
        self._add_gold(seat, -self.world.realms[seat].gold)
        if heir is not None:
            self._add_gold(heir, amount)

    def _add_gold(self, seat: int, gold: int) -> None:
        realm = self.world.realms[seat]
        realm.gold += gold
        if realm.ledger:
            realm.ledger = replace(realm.ledger, dealings=realm.ledger.dealings + gold)

    def put_out(self, seat: int, piece_id: int, victor: int | None) -> None:
        world = self.world
        self.month.fallen.setdefault(seat, PlayerOut(seat, "scenario", victor))
        world.workings = [working for working in world.workings if working.sign.seat != seat]
        for piece in world.charmed():
            casters = world.casters[piece.id]
            piece.charms = tuple(charm for charm in piece.charms if casters.get(charm.spell) != seat)
        if dragon := world.dragons.get(piece_id):
            dragon.guise = None

    def is_last_turn(self) -> bool:
        return self.world.month == self.world.terms.month_limit

    def forgo_other_victories(self) -> None:
        self.world.terms = replace(self.world.terms, winning_score=0)

    def outcome(self, ended_by: str, teams: Collection[int]) -> Outcome:
        return outcome_for(self.world, ended_by, teams)
