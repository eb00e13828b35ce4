"""A tiny world of open plains, which a test fills with only what it is about."""

import msgspec
from msgspec.structs import replace

from dragons_server.games.talisman.beginning import settle
from dragons_server.games.talisman.births import found_city, hatch_dragon, lay_egg
from dragons_server.games.talisman.game import GAME
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import hand_to
from dragons_server.games.talisman.phases.sight import update_knowledge
from dragons_server.games.talisman.scenarios.offered import arenas
from dragons_server.games.talisman.studies import energy_needed
from dragons_server.games.talisman.world import Part, World
from shared.dice import Dice
from shared.games.talisman.plan import CityOrders
from shared.games.talisman.view import Terms
from shared.grid.map_code import MapCode
from shared.grid.terrain import Terrain

RULES = GAME.load_rules(None)
WIDTH, HEIGHT = 30, 20
HOMES = [(2, 2), (27, 17), (27, 2), (2, 17)]
NEVER = 9999


class Tiny:
    """Each seat has a home, one cold egg and plenty of gold. The parts sleep, and nobody new turns up."""

    def __init__(self, seats=2, seed=0, teams=None, **terms):
        self.world = World(
            rules=RULES,
            terms=Terms(**{"month_limit": 0, "winning_score": 0, "safe_months": 0} | terms),
            code=MapCode("000000", WIDTH, HEIGHT),
            terrain=bytes([Terrain.PLAINS]) * (WIDTH * HEIGHT),
            dice=Dice.seeded(seed),
            parts=[Part(wakes=NEVER, area=(14 + index, 19)) for index in range(3)],
        )
        self.tune("cities", founding_chance=0).tune("visitors", chance=0)
        for seat, team in enumerate(teams or range(seats)):
            settle(self.world, team, HOMES[seat])
            lay_egg(self.world, seat, "keen")
            self.world.realms[seat].gold = 10_000
        self.realms = self.world.realms

    @property
    def rules(self):
        return self.world.rules

    def tune(self, section, **numbers):
        self.world.rules = replace(self.rules, **{section: replace(getattr(self.rules, section), **numbers)})
        return self

    def scenarios(self, **given):
        """Begins the scenarios that these options turn on."""
        options = GAME.declaration.checked(given, len(self.realms))
        self.world.scenarios.begin(options, arenas(self.world, Month()))
        return self.look()

    def flagship(self, seat=0):
        return self.world.dragons[self.world.scenarios.flagship.ids[seat]]

    def paint(self, terrain, *areas):
        land = bytearray(self.world.terrain)
        for x, y in areas:
            land[y * WIDTH + x] = terrain
        self.world.terrain = bytes(land)

    def home(self, seat=0):
        return self.world.city_at(HOMES[seat])

    def dragon(self, seat=0, at=None, mission="guard", goal=None, breed="strong", quality=100, **more):
        """``more`` sets its other orders, or its own fields."""
        dragon = hatch_dragon(self.world, seat, breed, quality)
        dragon.area = at or dragon.area
        orders = {key: more.pop(key) for key in dragon.orders.__struct_fields__ if key in more}
        dragon.orders = replace(dragon.orders, mission=mission, goal=goal or dragon.area, **orders)
        for key, value in more.items():
            setattr(dragon, key, value)
        return dragon

    def city(self, at, seat=None, population=5000, tax=None, **fields):
        city = found_city(self.world, at, population, tech=0)
        city.seat = seat
        city.orders = CityOrders(self.rules.cities.calm_tax if tax is None else tax)
        for key, value in fields.items():
            setattr(city, key, value)
        return city

    def egg(self, seat=0, nest=None, heat=0, breed="swift"):
        egg = lay_egg(self.world, seat, breed)
        egg.nest, egg.heat = nest, heat
        return egg

    def hide(self, index, at):
        self.world.parts[index] = Part(wakes=1, area=at, state="hidden")

    def carrier(self, *parts, seat=0, at=(9, 9)):
        dragon = self.dragon(seat, at)
        for index in parts:
            self.give_part(index, dragon)
        return dragon

    def give_part(self, index, dragon):
        hand_to(self.world, index, dragon, "found")

    def learn(self, *spells, seat=0):
        for spell in spells:
            self.realms[seat].energy[spell] = energy_needed(self.rules, spell)
        self.realms[seat].mana = self.rules.magic.most_mana

    def look(self):
        """Lets every seat see what has been put in the world."""
        update_knowledge(self.world, Month())
        return self

    def view(self, seat=0):
        return GAME.view(self.world, seat)

    def check(self, upload, seat=0):
        view = self.view(seat)
        return GAME.check_plan(view, GAME.standing_plan(view), msgspec.to_builtins(upload))

    def month(self, *uploads):
        """Resolves one month, with an upload for each of the first seats. None of its orders may be bad."""
        plans = []
        for seat in range(len(self.realms)):
            plan, dropped = self.check(uploads[seat] if seat < len(uploads) else {}, seat)
            assert not dropped
            plans.append(plan)
        GAME.advance(self.world, plans)
        return self

    def months(self, count):
        for _ in range(count):
            self.month()
        return self

    def cast(self, spell, target=None, area=None):
        """Seat 0 learns a spell and casts it, and the month ends."""
        self.learn(spell)
        return self.look().month({"casts": [{"spell": spell, "target": target and target.id, "area": area}]})

    def told(self, kind, seat=0):
        return [event for event in self.realms[seat].events if isinstance(event, kind)]

    def lives(self, dragon):
        return dragon.id in self.world.dragons


def how_often(trial, tries=60):
    """In how many of that many differently seeded worlds ``trial(seed)`` is true, in percent."""
    return 100 * sum(bool(trial(seed)) for seed in range(tries)) // tries
