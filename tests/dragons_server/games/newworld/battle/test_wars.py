import msgspec
import pytest

from dragons_server.games.newworld.views import view_of
from dragons_server.games.newworld.world import World
from shared.dice import Dice
from shared.games.newworld.battle.events import BattleFought, UnitsLost
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.unit import SOLDIERS, UnitOrders
from tests.dragons_server.games.newworld.battle.field import colony, tribe
from tests.dragons_server.games.newworld.builder import play, told, unit, world_of


def crowded_world(dice, seed):
    world = world_of(*["." * 10 + "~" * 3] * 12, teams=(0, 1, 2), war=True, seed=seed)
    tribe(world, (2, 5), friendly=False)
    for seat in range(3):
        y = 1 + 4 * seat
        colony(world, seat, (8, y), fort=1)
        ship = unit(world, seat, "ship", (11, y))
        for area, holder in (((11, y), ship), ((6, y), None)):
            leader = unit(world, seat, "leader", area, holder=holder)
            for _ in range(4):
                unit(world, seat, dice.pick([*SOLDIERS, "settler"]), area, dice.between(1, 3), holder=leader)
    return world


def any_attacks(dice, view):
    targets = [*view.seen_units, *view.seen_colonies, *view.tribes]
    wishes = [
        (own, UnitOrders(dice.pick(["take", "destroy"]), target=dice.pick(targets).id))
        for own in view.units
        if targets and dice.chance(60)
    ]
    return {"units": {own.id: orders for own, orders in wishes if not unit_fault(view, own, orders)}}


@pytest.mark.parametrize("seed", range(8))
def test_a_random_war_leaves_every_unit_in_a_sound_place_and_every_loss_told(seed):
    dice, battles = Dice.seeded(seed), 0
    world = crowded_world(dice, seed)
    while world.turn < 10 and not world.outcome:
        before = [len(world.units_of(seat)) for seat in range(3)]
        play(world, *(any_attacks(dice, view_of(world, seat)) for seat in range(3)))
        for seat, _ in world.living():
            lost = sum(len(event.units) for event in told(world, seat, UnitsLost) if event.seat == seat)
            assert len(world.units_of(seat)) == before[seat] - lost
            battles += len(told(world, seat, BattleFought))
        for each in world.units.values():
            if each.holder is None:
                assert (world.land.terrain_at(each.area) == Terrain.OCEAN) == (each.kind == "ship")
            else:
                assert world.units[each.holder].area == each.area
        world = msgspec.msgpack.decode(msgspec.msgpack.encode(world), type=World)
    assert battles
