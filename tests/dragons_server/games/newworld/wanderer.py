"""Random plans made from the view alone, with just enough purpose to settle and fight."""

import msgspec

from dragons_server.games.newworld.game import GAME
from shared.dice import Dice
from shared.games.newworld.colonies.colony import BUILDING_KINDS, Build, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.jobs import job_fault
from shared.games.newworld.colonies.outlook import found_fault, known_country
from shared.games.newworld.land.terrain import WALKABLE, Terrain
from shared.games.newworld.units.unit import SOLDIERS, UnitOrders
from shared.grid.geometry import distance


def upload(view, dice):
    units = {unit.id: unit for unit in view.units}
    transfers = [
        {"unit": dice.pick(view.units).id, "holder": dice.pick(view.units).id} for _ in view.units[:2]
    ]
    plan = {
        "units": {unit.id: _orders(view, units, unit, dice) for unit in view.units},
        "colonies": {colony.id: {"queue": _queue(view, colony, dice)} for colony in view.colonies},
        "transfers": transfers,
        "steps": [
            {"unit": unit.id, "area": dice.pick(view.chart.around(unit.area, 1))}
            for unit in view.units
            if dice.chance(10)
        ],
        "halted": dice.chance(3),
        "war": [seat for seat in range(len(view.players)) if seat != view.seat and dice.chance(70)],
    }
    return msgspec.json.decode(msgspec.json.encode(plan))


def _orders(view, units, unit, dice):
    near = view.chart.around(unit.area, 6)
    land = [area for area in near if view.chart.terrain_at(area) in WALKABLE]
    if unit.orders.mission != "wait" and dice.chance(85):
        return unit.orders
    if unit.kind == "ship" and any(
        each.holder == unit.id and each.kind == "settler" for each in units.values()
    ):
        sea = [area for area in near if view.chart.terrain_at(area) == Terrain.OCEAN]
        goal = min(sea, key=lambda area: distance(area, land[0])) if land else min(sea)
        return UnitOrders("go", goal)
    if unit.kind in ("ship", "explorer"):
        return UnitOrders("explore")
    if unit.kind == "settler" and (
        site := next((area for area in land if not found_fault(view, area)), None)
    ):
        return UnitOrders("found", site)
    targets = [*view.seen_colonies, *view.seen_units, *view.tribes]
    if unit.kind in (*SOLDIERS, "leader") and targets and dice.chance(60):
        target = dice.pick(targets)
        return UnitOrders(dice.pick(["take", "destroy"]), target.area, target=target.id)
    return UnitOrders("go", dice.pick(land), carry_on=dice.chance(80)) if land else UnitOrders()


def _queue(view, colony, dice):
    if colony.queue and dice.chance(80):
        return colony.queue
    country, near = known_country(view), view.chart.around(colony.area, 3)
    jobs = [Build(dice.pick(near), dice.pick(BUILDING_KINDS)) for _ in range(6)]
    jobs += [Prospect(dice.pick(near)), Upgrade(dice.pick(colony.buildings).area)]
    jobs += [Recruit(dice.pick(colony.buildings).area, kind) for kind in view.rules.colonies.recruits]
    return [job for job in dice.shuffled(jobs) if not job_fault(country, colony, job)][:1]


def plans_for(world, seed):
    views = [GAME.view(world, seat) for seat in range(len(world.nations))]
    return [
        GAME.check_plan(
            view, GAME.standing_plan(view), upload(view, Dice.seeded(seed, view.seat, view.turn))
        )[0]
        for view in views
    ]


def begun(seed, seats=4, rules=None, **options):
    options = GAME.declaration.checked(options, seats)
    return GAME.setup(rules or GAME.load_rules(None), options, range(seats), bytes([seed]) * 16)
