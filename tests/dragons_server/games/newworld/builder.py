"""Tiny worlds, drawn as text."""

import msgspec

from dragons_server.games.newworld.land.land import Land
from dragons_server.games.newworld.resolution import resolve_turn
from dragons_server.games.newworld.views import view_of
from dragons_server.games.newworld.world import Nation, World
from shared.dice import Dice
from shared.games.newworld.checking import check_plan, standing_plan
from shared.games.newworld.declaration import DECLARATION
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.continent_code import ContinentCode
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.rule_file import load_rules
from shared.games.newworld.rules import Terms
from shared.games.newworld.units.unit import UnitOrders
from shared.grid.map_code import MapCode

RULES = load_rules(None)
SIGNS = dict(zip("?.fj^d*ro~", Terrain, strict=True))
COAST = ("." * 16 + "~" * 4,) * 16


def world_of(*rows, teams=(0, 1), known=True, war=False, seed=0, rules=RULES, **options):
    """Rows of ``. f j ^ d * r o ~``: grass, forest, jungle, mountain, desert, frozen, river, lake, ocean."""
    rows = rows or COAST
    width, height = len(rows[0]), len(rows)
    terrain = bytes(SIGNS[sign] for row in rows for sign in row)
    return World(
        rules=rules,
        terms=msgspec.convert(DECLARATION.checked(options, len(teams)), Terms),
        code=ContinentCode(MapCode("000000", width, height)),
        land=Land(width, height, terrain, bytes(width * height)),
        dice=Dice.seeded(seed),
        nations=[
            Nation(
                team=team,
                start=(width - 1, 0),
                chart=Chart(width, height, terrain) if known else Chart.blank(width, height),
                war=tuple(other for other, theirs in enumerate(teams) if war and theirs != team),
            )
            for team in teams
        ],
    )


def unit(world, seat, kind, area, level=1, holder=None, **orders):
    made = world.add_unit(seat, kind, area, level, holder and holder.id)
    made.orders = UnitOrders(**orders)
    return made


def checked(world, seat, upload):
    """The plan, and what was dropped from it."""
    view = view_of(world, seat)
    return check_plan(view, standing_plan(view), msgspec.json.decode(msgspec.json.encode(upload)))


def play(world, *uploads):
    """A whole turn, with an upload for each of the first seats. A seat with no settler or colony goes out."""
    plans = []
    for seat in range(len(world.nations)):
        plan, dropped = checked(world, seat, uploads[seat] if seat < len(uploads) else {})
        assert not dropped, dropped
        plans.append(plan)
    resolve_turn(world, plans)


def told(world, seat, kind):
    return [event for event in world.nations[seat].events if isinstance(event, kind)]
