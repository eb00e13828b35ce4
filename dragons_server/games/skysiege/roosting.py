"""How a player comes by a dragon, and parts with one."""

from cmath import phase, rect
from collections.abc import Sequence
from math import radians, tau

from dragons_server.games.skysiege import purses
from dragons_server.games.skysiege.world import Dragon, World
from shared.games.rejections import Refused
from shared.games.skysiege import refusals
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.commands import Choose
from shared.games.skysiege.events import Appeared, Event, TradedIn
from shared.games.skysiege.flight import Flight, is_within
from shared.games.skysiege.formulas import price, roost_for, worth
from shared.games.skysiege.orbits import drift


def choose(world: World, seat: int, choice: Choose) -> None:
    pilot = world.pilots[seat]
    if choice.roost is not None and choice.roost not in world.standing(pilot.team, "roost"):
        raise Refused(refusals.NOT_YOUR_ROOST)
    pilot.next_breed, pilot.next_roost = choice.breed, choice.roost


def appear(world: World, order: Sequence[int]) -> list[Event]:
    """Each who has waited, and can pay, buys a dragon. A team's purse serves the longest wait first."""
    events: list[Event] = []
    for seat in sorted(order, key=lambda seat: world.pilots[seat].appears_at):
        pilot = world.pilots[seat]
        if pilot.dragon or world.tick < pilot.appears_at:
            continue
        due = price(world.setting, pilot.next_breed, pilot.unlocked)
        roost = roost_for(
            world.setting.sky, pilot.team, pilot.next_roost, world.standing(pilot.team, "roost")
        )
        if purses.gold(world, seat) >= due and roost is not None:
            purses.spend(world, seat, due)
            if pilot.next_breed not in pilot.unlocked:
                pilot.unlocked.append(pilot.next_breed)
            pilot.dragon = _hatched(world, seat, roost)
            events.append(Appeared(seat, pilot.next_breed, roost))
    return events


def offer(world: World, seat: int, roosts: Sequence[int]) -> tuple[int, int] | None:
    """Which of its team's ``roosts`` a seat's dragon is at, and what that would pay for it."""
    pilot, rules = world.pilots[seat], world.setting.rules.dragons
    if dragon := pilot.dragon:
        for roost in roosts:
            if is_within(world.setting, dragon.flight.place, roost, world.tick):
                fresh = world.tick - dragon.appeared_at <= ticks(rules.full_refund_seconds)
                percent = 100 if fresh else rules.trade_in
                return roost, worth(world.setting, dragon.flight.breed) * percent // 100
    return None


def trade_in(world: World, seat: int) -> list[Event]:
    if (offered := offer(world, seat, world.standing(world.pilots[seat].team, "roost"))) is None:
        raise Refused(refusals.NOT_AT_A_ROOST if world.pilots[seat].dragon else refusals.NO_DRAGON)
    roost, refund = offered
    purses.earn(world, seat, refund)
    ground(world, seat, min(world.setting.rules.dragons.trade_wait_seconds, world.setting.terms.wait_seconds))
    return [TradedIn(seat, roost)]


def ground(world: World, seat: int, seconds: float) -> None:
    """The seat's dragon is gone, and the next can come after a wait."""
    world.pilots[seat].dragon, world.pilots[seat].appears_at = None, world.tick + ticks(seconds)


def _hatched(world: World, seat: int, roost: int) -> Dragon:
    """It drifts with its roost and faces that way, so never at the sun."""
    rules, name = world.setting.rules, world.pilots[seat].next_breed
    place = world.places[roost] + rect(
        rules.buildings["roost"].build_radius / 2, radians(world.dice.below(360))
    )
    velocity = drift(world.setting.sky, world.tick, roost)
    flight = Flight(
        breed=name,
        x=place.real,
        y=place.imag,
        vx=velocity.real,
        vy=velocity.imag,
        heading=phase(velocity or world.places[roost] * 1j) % tau,
        breath=float(rules.breeds[name].breath),
        hovers_at=roost,
    )
    shielded_until = world.tick + ticks(rules.dragons.shield_seconds)
    health = float(rules.breeds[name].health)
    return Dragon(flight=flight, health=health, appeared_at=world.tick, shielded_until=shielded_until)
