"""Tiny skies with round numbers of their own, so that tuning the shipped files breaks no test.

Nothing drifts, pulls, drags or earns unless a test asks for it. A builder spends 1 gold a tick, and a shot
flies 20 a tick for a second.
"""

from math import radians

from msgspec import convert
from msgspec.structs import replace

from dragons_server.games.skysiege.beginning import new_world
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.towers import arm
from dragons_server.games.skysiege.world import Dragon, Holding
from shared.games.skysiege.commands import Steer
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.names import WEAPONS
from shared.games.skysiege.rules import RuleBook, Rules
from shared.games.skysiege.sky_map import Site, SkyMap

NEVER = 10**9
OPEN_SKY = 1000 + 1000j
"""Far from the sun, the edges and every site."""

_BODY = {
    "health": 100,
    "breath": 60,
    "recovery": 0,
    "radius": 20,
    "speed": 300,
    "thrust": 600,
    "turning": 180,
}
_SHOT = {"damage": 10, "reload": 1, "speed": 600, "reach": 600, "radius": 5}
_NUMBERS = {
    "sun": {"radius": 100, "pull": 0},
    "flight": {"drag": 0, "brake": 3, "overspeed": 3, "perch": 6, "bounce": 50, "snared": 50},
    "gold": {
        "purse": 100,
        "start": 100,
        "growth": 0,
        "a_roost": 0,
        "a_mine": 0,
        "when_empty": 150,
        "when_full": 50,
    }
    | {"dragon_bounty": 50, "building_bounty": 20},
    "dragons": {"first_breed": "ember", "shield_seconds": 2, "trade_in": 50, "full_refund_seconds": 4}
    | {"trade_wait_seconds": 1, "unlock": 150, "unlocked": 50, "blame_seconds": 3},
    "breeds": {
        "gale": dict(_BODY, price=20, main="spark", special="gust", tower="point_defence"),
        "ember": dict(_BODY, price=40, main="flame", special="fireball", tower="plain"),
        "mire": dict(_BODY, price=50, main="venom", special="web", tower="web"),
        "rime": dict(_BODY, price=60, main="icicle", special="hail", tower="long_shot"),
        "basalt": dict(_BODY, price=70, main="boulder", special="quake", tower="splash"),
        "aurum": dict(_BODY, price=80, main="ray", special="comet", tower="shard"),
    },
    "weapons": dict.fromkeys(WEAPONS, _SHOT) | {"dart": dict(_SHOT, damage=1, reach=300)},
    "building": {"gold_a_second": 30, "repair": 50, "abandoned_seconds": 2, "roost_breath": 30}
    | {"tough_health": 200, "tough_armour": 25, "power_a_gold": 1},
    "buildings": {
        "roost": {"purses": 2.5, "health": 1000, "radius": 60, "build_radius": 120},
        "mine": {"purses": 1, "health": 200, "radius": 40, "build_radius": 100},
        "village": {"purses": 1, "health": 200, "radius": 40, "build_radius": 100},
        "tower": {"purses": 1, "health": 200, "radius": 30, "build_radius": 70},
    },
    "towers": {
        "plain": {"main": "bolt", "support": "dart"},
        "web": {"main": "net", "support": "far_dart"},
        "point_defence": {"main": "flak", "support": "far_dart"},
        "long_shot": {"main": "lance", "support": "quick_dart"},
        "shard": {"main": "shard", "support": "quick_dart"},
        "splash": {"main": "mortar", "support": "weak_dart"},
    },
    "helpers": {"every_seconds": 0.5, "seconds": 2, "speed": 150, "heals": 10},
    "relics": {"every_seconds": 10, "radius": 30, "gains": {"health": 50, "breath": 100, "recovery": 200}},
    "score": {"kill": 10, "building": 25, "purse_built": 20},
    "map_files": {},
}
_TERMS = {
    "map": "tiny",
    "victory": "all",
    "tough_home": False,
    "wait_seconds": 2,
    "gold_while_waiting": True,
    "gold_curve": False,
    "unlocking": False,
    "team_purse": False,
    "towers_consume": False,
    "minute_limit": 30,
}

HOME, ENEMY_HOME, GUARD, MINE, VILLAGE, TOWER, OUTPOST = range(7)
SKY = SkyMap(
    "Tiny",
    2500,
    (
        Site("home", "roost", 2000, 0, 180, team=0),
        Site("enemy home", "roost", 2000, 0, 0, team=1),
        Site("guard", "tower", 300, 0, 270, around="home", reserved=True),
        Site("mine", "mine", 1000, 0, 270),
        Site("village", "village", 2000, 0, 270),
        Site("tower", "tower", 1500, 0, 135),
        Site("outpost", "roost", 2200, 0, 90),
    ),
)


def rules_with(changes=None):
    """``changes`` is like ``{"weapons.flame.splash": 50}``. Bounds are not checked."""
    rules = convert(_NUMBERS | {"gold": _NUMBERS["gold"] | {"growth": 1}}, Rules)
    for key, value in {"gold.growth": 0, **(changes or {})}.items():
        rules = _changed(rules, key.split("."), value)
    return rules


def _changed(part, keys, value):
    if not keys:
        return value
    if isinstance(part, dict):
        return part | {keys[0]: _changed(part[keys[0]], keys[1:], value)}
    return replace(part, **{keys[0]: _changed(getattr(part, keys[0]), keys[1:], value)})


def world_of(changes=None, *, teams=(0, 1), sky=SKY, seed=0, hatching=False, **terms):
    """Nobody has a dragon, and without ``hatching`` nobody gets a first one but by ``dragon``.

    With no growth of gold, which a rule file may not have, a world cannot be stored and read back.
    """
    book = RuleBook(rules_with(changes), {"tiny": sky})
    world = new_world(book, _TERMS | terms, teams, bytes([seed]))
    for pilot in [] if hatching else world.pilots:
        pilot.appears_at = NEVER
    return world


def dragon(world, seat, at=OPEN_SKY, *, breed="ember", heading=0, velocity=0, health=None):
    """An old, unshielded dragon at a place, or over the site of that number. ``heading`` is in degrees."""
    place, body = world.places[at] if isinstance(at, int) else at, world.setting.rules.breeds[breed]
    flight = Flight(
        breed=breed,
        x=place.real,
        y=place.imag,
        vx=float(velocity.real),
        vy=float(velocity.imag),
        heading=radians(heading),
        breath=float(body.breath),
    )
    made = Dragon(flight=flight, health=float(health or body.health), appeared_at=-NEVER, shielded_until=0)
    world.pilots[seat].dragon = made
    return made


def building(world, site, team, *, built=1.0, health=None, consumed=None):
    world.holdings[site] = holding = Holding(team=team, built=built, built_at=world.tick)
    holding.health = float(health or world.whole_health(site) * built)
    if world.kind(site) == "tower" and holding.finished:
        arm(world, holding, consumed)
    return holding


def run(world, ticks=1, keys=None):
    """The events of some ticks, in each of which the seats in ``keys`` hold theirs."""
    events = []
    for _ in range(ticks):
        for seat, held in (keys or {}).items():
            apply(world, seat, held if isinstance(held, Steer) else Steer(held))
        events += advance(world)
    return events
