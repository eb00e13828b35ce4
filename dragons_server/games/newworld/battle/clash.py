"""One battle between two parties in the world, and what it costs them."""

from dragons_server.games.newworld.battle.by_hand import Engagement, Script, fight_out
from dragons_server.games.newworld.battle.retreat import fall_back
from dragons_server.games.newworld.world import World
from shared.dice import Dice
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.events import BattleFought, UnitsLost
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Army, Record, Side
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area


def clash(
    world: World,
    area: Area,
    place: str | None,
    armies: tuple[Army, Army],
    parties: tuple[list[Unit], list[Unit]],
    origin: Area | None = None,
) -> Record:
    """``parties`` are the units behind each army, the unarmed too, who are lost with their last soldier.

    ``origin`` is where the attack comes from, if not from the first of its party.
    """
    origin = origin or parties[ATTACKER][0].area
    record = _fought(world, area, place, armies)
    seats = [army.seat for army in armies if army.seat is not None]
    if record.deeds:
        for seat in seats:
            world.tell(seat, BattleFought(area, place, record))
    for side, enemy in ((ATTACKER, DEFENDER), (DEFENDER, ATTACKER)):
        lose(world, _casualties(record, side, parties[side]), area, by=armies[enemy].seat)
    if (victor := armies[record.winner].seat) is not None:
        world.nations[victor].feats.leader_levels_beaten += armies[1 - record.winner].leader
    if record.winner == DEFENDER:
        fall_back(world, parties[ATTACKER], area)
    else:
        # Those in the centre of a fallen colony have nowhere to go.
        fall_back(world, parties[DEFENDER], area if place else origin)
    return record


def _fought(world: World, area: Area, place: str | None, armies: tuple[Army, Army]) -> Record:
    """With dice of its own, so that no choice in it changes any other roll of the turn."""
    dice = Dice.seeded(world.dice.key, "battle", world.dice.below(2**32))
    script = world.script or Script()
    hands = [seat for seat in script.hands if world.nations[seat].by_hand]
    engagement = Engagement(area, place, Battle.drawn_up(*armies, world.rules.battle), dice, hands)
    fight_out(engagement, script)
    return engagement.battle.record()


def _casualties(record: Record, side: Side, party: list[Unit]) -> list[Unit]:
    """A tribe's patrol spares the unarmed, or one skirmish could cost a nation its only settler."""
    losses, is_patrol = record.losses(side), record.armies[ATTACKER].tribe is not None
    if len(losses) == len(record.armies[side].fighters) and not is_patrol:
        return party
    fallen = [fighter.unit for fighter in losses]
    return [unit for unit in party if unit.id in fallen]


def lose(world: World, units: list[Unit], area: Area, by: int | None) -> None:
    """Removes some units of one seat, and tells it and the victor."""
    if not units:
        return
    seat = units[0].seat
    before = world.units_of(seat)
    for unit in units:
        if unit.id in world.units:
            world.remove_unit(unit, by)
    lost = tuple((unit.kind, unit.level) for unit in before if unit.id not in world.units)
    for told in (seat, by):
        if told is not None:
            world.tell(told, UnitsLost(seat, area, lost, by))
