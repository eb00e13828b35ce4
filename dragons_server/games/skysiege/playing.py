"""A command, and the order of a tick."""

from dragons_server.games.skysiege import building, ending, purses, relics, roosting, towers
from dragons_server.games.skysiege.harm import slay
from dragons_server.games.skysiege.helpers import move_helpers
from dragons_server.games.skysiege.shooting import Gunner, fire, move_shots
from dragons_server.games.skysiege.world import Dragon, Pilot, World
from shared.games.skysiege.clock import TICKS_A_SECOND
from shared.games.skysiege.commands import Choose, Command, Steer
from shared.games.skysiege.events import Event
from shared.games.skysiege.flight import fly, mouth

MOST_QUEUED = 4
"""Steers wait their turn, one a tick, which evens out a link's jitter. More push out the oldest."""
HELD_TICKS = TICKS_A_SECOND
"""Then a silent player's keys are let go."""


def apply(world: World, seat: int, command: Command) -> list[Event]:
    if isinstance(command, Steer):
        queue = world.pilots[seat].queue
        queue.append(command)
        del queue[:-MOST_QUEUED]
        return []
    if isinstance(command, Choose):
        roosting.choose(world, seat, command)
        return []
    return roosting.trade_in(world, seat)


def advance(world: World) -> list[Event]:
    world.tick += 1
    events: list[Event] = []
    # Where two seats want one thing in one tick, the dice decide, so that no seat or side is favoured.
    order = _order(world)
    for pilot in world.pilots:
        _take_controls(world, pilot)
    for seat, _, dragon in world.dragons(order):
        events += _fly(world, seat, dragon)
    towers.guard(world)
    events += move_shots(world)
    # Judged before anyone builds, so that a fallen starting roost cannot be begun again unnoticed.
    if world.outcome is None and (outcome := ending.outcome(world)):
        world.outcome = outcome
        return events
    purses.grow(world)
    for seat, _, dragon in world.dragons(order):
        events += building.use(world, seat, dragon)
    move_helpers(world)
    return (
        events
        + building.abandon(world)
        + relics.gather(world, order)
        + relics.scatter(world)
        + roosting.appear(world, order)
    )


def _order(world: World) -> list[int]:
    """Round the table from any seat, either way: each pair is as often one way round as the other."""
    seats = len(world.pilots)
    first, backwards = divmod(world.dice.below(2 * seats), 2)
    return [*range(first, seats), *range(first)][:: -1 if backwards else 1]


def _take_controls(world: World, pilot: Pilot) -> None:
    if pilot.queue:
        pilot.steer, pilot.steered_at = pilot.queue.pop(0), world.tick
    elif world.tick - pilot.steered_at == HELD_TICKS:
        pilot.steer = Steer(number=pilot.steer.number)


def _fly(world: World, seat: int, dragon: Dragon) -> list[Event]:
    rules, pilot, flight = world.setting.rules, world.pilots[seat], dragon.flight
    radius = rules.breeds[flight.breed].radius
    for weapon in fly(world.setting, flight, pilot.steer, world.tick):
        gunner = Gunner(pilot.team, seat, mouth(world.setting, flight, weapon), flight.velocity)
        fire(world, gunner, weapon, flight.heading)
        dragon.shielded_until = 0
    return [slay(world, seat, dragon, "sun")] if abs(flight.place) <= rules.sun.radius + radius / 2 else []
