"""The tribes' turn. They keep to their own ranges, and never march on a colony."""

from dragons_server.games.newworld.battle.clash import clash
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.armies import army_of, tribal_army
from shared.games.newworld.battle.record import ATTACKER
from shared.games.newworld.land.terrain import WALKABLE
from shared.games.newworld.tribes.events import TribeConverted, TribeForgave, TurnedBack
from shared.games.newworld.tribes.tribe import Tribe, hears, odds_of_conversion, seen_by
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.grid.geometry import Area


def tribes_act(world: World) -> None:
    for tribe in world.tribes:
        _defend_range(world, tribe)
        _recover(world, tribe)
        _hear_churches(world, tribe)


def _defend_range(world: World, tribe: Tribe) -> None:
    rules = world.rules.tribes
    if (
        not tribe.defenders
        or (tribe.friendly and not tribe.grudges)
        or not world.dice.chance(rules.patrol_chance)
    ):
        return
    inside = [
        unit for unit in world.units.values() if tribe.ranges_over(unit.area) and not world.is_afloat(unit)
    ]
    if not (unwelcome := [unit for unit in inside if tribe.attitude(unit.seat) == "hostile"]):
        return
    found = world.dice.pick(unwelcome)
    party = [unit for unit in unwelcome if (unit.seat, unit.area) == (found.seat, found.area)]
    army = army_of(found.seat, party)
    if army.fighters:
        patrol = tribal_army(tribe.name, min(rules.patrol, tribe.defenders), rules, at_home=False)
        record = clash(world, found.area, None, (patrol, army), ([], party), origin=tribe.area)
        tribe.defenders -= len(record.losses(ATTACKER))
    elif border := _way_out(world, tribe, found):
        for unit in party:
            unit.area = border
            if unit.orders.mission != "explore":
                unit.orders = UnitOrders()
        world.tell(found.seat, TurnedBack(tribe.name, border, found.id))


def _way_out(world: World, tribe: Tribe, visitor: Unit) -> Area | None:
    """The nearest free square beyond the range that can be reached on foot."""
    taken = {unit.area for unit in world.units.values() if unit.seat != visitor.seat}
    taken |= {colony.area for colony in world.colonies.values() if colony.seat != visitor.seat}
    taken |= {each.area for each in world.tribes} | {visitor.area}
    reached = [visitor.area]
    for area in reached:
        if not tribe.ranges_over(area):
            return area
        for step in world.land.around(area, 1):
            if step not in taken and world.land.terrain_at(step) in WALKABLE:
                taken.add(step)
                reached.append(step)
    return None


def _recover(world: World, tribe: Tribe) -> None:
    if world.turn % world.rules.tribes.recovery_turns == 0:
        tribe.defenders = min(tribe.defenders + 1, tribe.full_strength)
    for seat in [seat for seat, until in tribe.grudges.items() if until <= world.turn]:
        del tribe.grudges[seat]
        if tribe.friendly:
            _send_word(world, tribe, seat, TribeForgave(tribe.name, tribe.area))


def _hear_churches(world: World, tribe: Tribe) -> None:
    """A tribe takes up one faith at most, and none from a nation that has lately attacked it."""
    if tribe.converted_by is not None:
        return
    rules = world.rules.tribes
    near = [
        colony
        for colony in world.colonies.values()
        if hears(tribe, colony.area, rules) and colony.levels("church") and colony.seat not in tribe.grudges
    ]
    for colony in world.dice.shuffled(near):
        chances, among = odds_of_conversion(colony.levels("church"), rules, friendly=tribe.friendly)
        if world.dice.below(among) < chances:
            tribe.converted_by = colony.seat
            _send_word(world, tribe, colony.seat, TribeConverted(tribe.name, tribe.area, colony.name))
            return


def _send_word(world: World, tribe: Tribe, seat: int, event: TribeForgave | TribeConverted) -> None:
    world.tell(seat, event)
    world.nations[seat].seen_tribes[tribe.id] = seen_by(tribe, seat)
