"""One tick of a dragon's flight. The server runs this, and so does a client that predicts its own dragon."""

from cmath import phase, rect
from math import radians, remainder, tau

from msgspec import Struct

from shared.games.skysiege.clock import TICK, ticks
from shared.games.skysiege.commands import AIMS_A_TURN, BRAKE, LEFT, MAIN, RIGHT, SPECIAL, THRUST, USE, Steer
from shared.games.skysiege.formulas import most_breath, recovery
from shared.games.skysiege.names import BreedName, RelicName, WeaponName
from shared.games.skysiege.orbits import drift, places
from shared.games.skysiege.rules import SunRules
from shared.games.skysiege.setting import Setting

PERCH = 0.75
"""A dragon perches this share of the build radius from a site's middle, and so beside what stands there."""
_PERCH_PULL = 1.5
"""Its speed towards that place, for each unit that it has still to go."""


class Flight(Struct, kw_only=True):
    """All that a dragon's next tick depends on. It holds nothing mutable, so a shallow copy is whole."""

    breed: BreedName
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    heading: float = 0.0
    """In radians."""
    breath: float
    main_in: int = 0
    special_in: int = 0
    """Ticks until each attack is ready."""
    snared: int = 0
    """Ticks left."""
    site: int | None = None
    """The site that Use is locked on."""
    hovers_at: int | None = None
    """The roost that a new dragon drifts with, until it first thrusts or dashes."""
    relics: tuple[RelicName, ...] = ()

    @property
    def place(self) -> complex:
        return complex(self.x, self.y)

    @property
    def velocity(self) -> complex:
        return complex(self.vx, self.vy)


def fly(setting: Setting, flight: Flight, steer: Steer, tick: int) -> list[WeaponName]:
    """Moves ``flight`` on to ``tick``, in place, and gives the attacks that it made."""
    _turn(setting, flight, steer)
    fired = _breathe(setting, flight, steer.keys)
    if not steer.keys & USE:
        flight.site = None
    elif flight.site is None:
        flight.site = site_at(setting, flight.place, tick)
    if steer.keys & THRUST or any(setting.rules.weapons[name].dash for name in fired):
        flight.hovers_at = None
    velocity = _accelerated(setting, flight, steer.keys, tick)
    for name in fired:
        velocity += rect(setting.rules.weapons[name].dash, flight.heading)
    flight.x, flight.vx = _moved(setting, flight.x, velocity.real)
    flight.y, flight.vy = _moved(setting, flight.y, velocity.imag)
    flight.snared = max(0, flight.snared - 1)
    return fired


def mouth(setting: Setting, flight: Flight, weapon: WeaponName) -> complex:
    """Where an attack starts. One that goes all round starts in the middle."""
    rules = setting.rules
    reach = 0 if rules.weapons[weapon].spread == 360 else rules.breeds[flight.breed].radius
    return flight.place + rect(reach, flight.heading)


def is_within(setting: Setting, place: complex, site: int, tick: int) -> bool:
    """Of the site's build radius."""
    radius = setting.rules.buildings[setting.sky.sites[site].kind].build_radius
    return abs(places(setting.sky, tick)[site] - place) <= radius


def site_at(setting: Setting, place: complex, tick: int) -> int | None:
    """The one site, if any, within whose build radius this is."""
    buildings = setting.rules.buildings
    for number, (site, at) in enumerate(zip(setting.sky.sites, places(setting.sky, tick), strict=True)):
        if abs(at - place) <= buildings[site.kind].build_radius:
            return number
    return None


def pull(sun: SunRules, place: complex) -> complex:
    """The sun's, as an acceleration."""
    return -place * sun.pull * sun.radius**2 / max(abs(place), sun.radius) ** 3


def _turn(setting: Setting, flight: Flight, steer: Steer) -> None:
    most = radians(setting.rules.breeds[flight.breed].turning) * TICK
    if steer.keys & (LEFT | RIGHT) or steer.aim is None:
        turn = most * (bool(steer.keys & RIGHT) - bool(steer.keys & LEFT))
    else:
        turn = max(-most, min(most, remainder(steer.aim * tau / AIMS_A_TURN - flight.heading, tau)))
    flight.heading = (flight.heading + turn) % tau


def _breathe(setting: Setting, flight: Flight, keys: int) -> list[WeaponName]:
    rules, fired = setting.rules, []
    breed = rules.breeds[flight.breed]
    main, special = rules.weapons[breed.main], rules.weapons[breed.special]
    flight.breath = min(
        most_breath(rules, flight.breed, flight.relics),
        flight.breath + recovery(rules, flight.breed, flight.relics) * TICK,
    )
    flight.main_in, flight.special_in = max(0, flight.main_in - 1), max(0, flight.special_in - 1)
    if keys & SPECIAL and not flight.special_in and flight.breath >= special.breath:
        flight.breath, flight.special_in = flight.breath - special.breath, ticks(special.reload)
        fired.append(breed.special)
    if keys & MAIN and not flight.main_in and flight.breath >= main.breath:
        flight.breath, flight.main_in = flight.breath - main.breath, ticks(main.reload)
        fired.append(breed.main)
    return fired


def _accelerated(setting: Setting, flight: Flight, keys: int, tick: int) -> complex:
    """A dragon that holds Use at a site, and does not thrust, perches: it takes on the site's drift."""
    air, breed = setting.rules.flight, setting.rules.breeds[flight.breed]
    place, velocity, site = flight.place, flight.velocity, flight.site
    if flight.hovers_at is not None:
        return drift(setting.sky, tick, flight.hovers_at)
    if site is not None and not keys & THRUST and is_within(setting, place, site, tick):
        wanted = drift(setting.sky, tick, site) + (_perch(setting, place, site, tick) - place) * _PERCH_PULL
        return velocity + (wanted - velocity) * air.perch * TICK
    velocity += pull(setting.rules.sun, place) * TICK
    velocity *= 1 - (air.brake if keys & BRAKE else air.drag) * TICK
    top = breed.speed * (air.snared / 100 if flight.snared else 1)
    speed = abs(velocity)
    allowed = top + max(0, speed - top) * (1 - air.overspeed * TICK)
    if keys & THRUST:
        velocity += rect(breed.thrust * TICK, flight.heading)
    return velocity * allowed / abs(velocity) if abs(velocity) > allowed else velocity


def _perch(setting: Setting, place: complex, site: int, tick: int) -> complex:
    """On the side where the dragon is."""
    middle = places(setting.sky, tick)[site]
    radius = setting.rules.buildings[setting.sky.sites[site].kind].build_radius
    return middle + rect(PERCH * radius, phase(place - middle))


def _moved(setting: Setting, along: float, speed: float) -> tuple[float, float]:
    """Along one axis, with a bounce at the edge."""
    along, reach = along + speed * TICK, setting.sky.reach
    if abs(along) > reach:
        return float(reach if along > 0 else -reach), -speed * setting.rules.flight.bounce / 100
    return along, speed
