"""A village's helpers, who drift out to a hurt dragon and heal it."""

from dragons_server.games.skysiege.world import Dragon, Helper, World
from shared.games.skysiege.clock import TICK, ticks
from shared.games.skysiege.formulas import most_health


def call_helper(world: World, seat: int, dragon: Dragon, village: int) -> None:
    """They set out from the village's rim, and no more of them than the wounds need."""
    rules, flight = world.setting.rules, dragon.flight
    coming = sum(helper.seat == seat for helper in world.helpers) * rules.helpers.heals
    due = dragon.called_at is None or world.tick - dragon.called_at >= ticks(rules.helpers.every_seconds)
    if due and dragon.health + coming < most_health(rules, flight.breed, flight.relics):
        dragon.called_at, number = world.tick, world.new_id()
        place = world.places[village] + rules.buildings["village"].radius * 1j ** (number * 1.53 % 4)
        ends_at = world.tick + ticks(rules.helpers.seconds)
        world.helpers.append(Helper(number, seat, place.real, place.imag, ends_at))


def move_helpers(world: World) -> None:
    rules, drifting = world.setting.rules, []
    for helper in world.helpers:
        if (dragon := world.pilots[helper.seat].dragon) is None or world.tick >= helper.ends_at:
            continue
        flight, stride = dragon.flight, rules.helpers.speed * TICK
        way = flight.place - complex(helper.x, helper.y)
        if abs(way) <= stride + rules.breeds[flight.breed].radius / 2:
            most = most_health(rules, flight.breed, flight.relics)
            dragon.health = min(float(most), dragon.health + rules.helpers.heals)
        else:
            way *= stride / abs(way)
            helper.x, helper.y = helper.x + way.real, helper.y + way.imag
            drifting.append(helper)
    world.helpers = drifting
