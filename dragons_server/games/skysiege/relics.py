"""Relics: when they appear, and who takes them."""

from dragons_server.games.skysiege.world import World
from shared.games.skysiege.clock import TICKS_A_SECOND
from shared.games.skysiege.events import Event, RelicAppeared, RelicTaken
from shared.games.skysiege.formulas import most_breath, most_health
from shared.games.skysiege.names import RELICS


def scatter(world: World) -> list[Event]:
    if world.tick % TICKS_A_SECOND or world.dice.below(world.setting.rules.relics.every_seconds):
        return []
    isles = [n for n, site in enumerate(world.setting.sky.sites) if site.relics and n not in world.relics]
    if not isles:
        return []
    isle = world.dice.pick(isles)
    world.relics[isle] = world.dice.pick(RELICS)
    return [RelicAppeared(isle, world.relics[isle])]


def gather(world: World) -> list[Event]:
    """Of two who touch one in the same tick, the nearer has it."""
    rules, events = world.setting.rules, list[Event]()
    for isle in list(world.relics):
        gaps = [
            (
                abs(dragon.flight.place - world.places[isle]) - rules.breeds[dragon.flight.breed].radius,
                seat,
                dragon,
            )
            for seat, _, dragon in world.dragons()
        ]
        if gaps and min(gaps)[0] <= rules.relics.radius:
            _, seat, dragon = min(gaps)
            flight, relic = dragon.flight, world.relics.pop(isle)
            before, after = (
                (rules, flight.breed, flight.relics),
                (rules, flight.breed, (*flight.relics, relic)),
            )
            dragon.health += most_health(*after) - most_health(*before)
            flight.breath += most_breath(*after) - most_breath(*before)
            flight.relics += (relic,)
            events.append(RelicTaken(seat, isle, relic))
    return events
