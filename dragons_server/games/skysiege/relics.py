"""Relics: when they appear, and who takes them."""

from collections.abc import Sequence

from dragons_server.games.skysiege.world import Dragon, World
from shared.games.skysiege.clock import TICKS_A_SECOND
from shared.games.skysiege.events import Event, RelicAppeared, RelicTaken
from shared.games.skysiege.formulas import most_breath, most_health
from shared.games.skysiege.names import RELICS, RelicName


def scatter(world: World) -> list[Event]:
    if world.tick % TICKS_A_SECOND or world.dice.below(world.setting.rules.relics.every_seconds):
        return []
    isles = [n for n, site in enumerate(world.setting.sky.sites) if site.relics and n not in world.relics]
    if not isles:
        return []
    isle = world.dice.pick(isles)
    world.relics[isle] = world.dice.pick(RELICS)
    return [RelicAppeared(isle, world.relics[isle])]


def gather(world: World, order: Sequence[int]) -> list[Event]:
    """Of two who touch one in the same tick, the nearer has it."""
    rules, events = world.setting.rules, list[Event]()
    for isle in list(world.relics):
        place = world.places[isle]
        gaps = [
            (abs(dragon.flight.place - place) - rules.breeds[dragon.flight.breed].radius, seat, dragon)
            for seat, _, dragon in world.dragons(order)
        ]
        if touching := [each for each in gaps if each[0] <= rules.relics.radius]:
            _, seat, dragon = min(touching, key=lambda each: each[0])
            relic = world.relics.pop(isle)
            _endow(world, dragon, relic)
            events.append(RelicTaken(seat, isle, relic))
    return events


def _endow(world: World, dragon: Dragon, relic: RelicName) -> None:
    """What a relic adds to a bar comes full."""
    rules, flight = world.setting.rules, dragon.flight
    before, after = flight.relics, (*flight.relics, relic)
    dragon.health += most_health(rules, flight.breed, after) - most_health(rules, flight.breed, before)
    flight.breath += most_breath(rules, flight.breed, after) - most_breath(rules, flight.breed, before)
    flight.relics = after
