"""The sums that the server, the bots and the screen all need."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, radians, sqrt

from shared.games.skysiege.clock import ticks
from shared.games.skysiege.names import BreedName, RelicName, SiteKind
from shared.games.skysiege.rules import Rules, Weapon
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.sky_map import SkyMap


def _with_relics(rules: Rules, base: float, relics: Sequence[RelicName], relic: RelicName) -> float:
    return base * (1 + relics.count(relic) * rules.relics.gains[relic] / 100) if relics else float(base)


def most_health(rules: Rules, breed: BreedName, relics: Sequence[RelicName]) -> float:
    return _with_relics(rules, rules.breeds[breed].health, relics, "health")


def most_breath(rules: Rules, breed: BreedName, relics: Sequence[RelicName]) -> float:
    return _with_relics(rules, rules.breeds[breed].breath, relics, "breath")


def recovery(rules: Rules, breed: BreedName, relics: Sequence[RelicName]) -> float:
    """Breath a second."""
    return _with_relics(rules, rules.breeds[breed].recovery, relics, "recovery")


def worth(setting: Setting, breed: BreedName) -> int:
    """A breed's price to one who has had it before. Refunds and bounties are shares of this."""
    rules = setting.rules
    return ceil(
        rules.breeds[breed].price * (rules.dragons.unlocked if setting.terms.unlocking else 100) / 100
    )


def price(setting: Setting, breed: BreedName, unlocked: Collection[BreedName]) -> int:
    rules = setting.rules
    if setting.terms.unlocking and breed not in unlocked:
        return min(rules.gold.purse, ceil(rules.breeds[breed].price * rules.dragons.unlock / 100))
    return worth(setting, breed)


def cost(rules: Rules, kind: SiteKind) -> float:
    return rules.buildings[kind].purses * rules.gold.purse


def mending(rules: Rules, kind: SiteKind, share_lost: float) -> float:
    """The gold that restores this share of a building's hit points."""
    return cost(rules, kind) * rules.building.repair / 100 * share_lost


def may_start(sky: SkyMap, site: int, team: int, holders: Mapping[int, int]) -> bool:
    """On a neutral site. ``holders`` gives the team of each site that is held."""
    parent = sky.parent(site)
    return not sky.sites[site].reserved or (parent is not None and holders.get(parent) == team)


def roost_for(sky: SkyMap, team: int, wish: int | None, roosts: Collection[int]) -> int | None:
    """At which of its team's finished ``roosts`` a dragon appears."""
    return next((site for site in (wish, sky.home(team), *sorted(roosts)) if site in roosts), None)


def growth(setting: Setting, roosts: int, mines: int, fullness: float) -> float:
    """A player's gold a second, with a purse that is from 0 to 1 full."""
    gold = setting.rules.gold
    rate = gold.growth + roosts * gold.a_roost + mines * gold.a_mine
    if setting.terms.gold_curve:
        return rate * (gold.when_empty + (gold.when_full - gold.when_empty) * fullness) / 100
    return rate


def shot_life(weapon: Weapon) -> int:
    """In ticks, after the one of its first move."""
    return ticks(weapon.reach / weapon.speed) - 1


def fan(weapon: Weapon) -> list[float]:
    """The angle of each shot of a volley, from the line of fire."""
    gaps = weapon.count if weapon.spread == 360 else max(1, weapon.count - 1)
    return [radians(weapon.spread) * (shot - (weapon.count - 1) / 2) / gaps for shot in range(weapon.count)]


def muzzle_velocity(weapon: Weapon, direction: complex, carrier: complex) -> complex:
    """A shot flies straight where it points, faster by as much as its dragon already moves that way."""
    return direction * (weapon.speed + max(0, (carrier / direction).real))


def nearest_on(offset: complex, path: complex) -> complex:
    """The point of a path from 0 that is nearest to ``offset``."""
    return path * max(0, min(1, (offset / path).real)) if path else 0


def lead(offset: complex, velocity: complex, speed: float) -> complex:
    """Where to shoot, from here, to meet a target that keeps its velocity, or to chase one too quick."""
    distance, away = abs(offset), (offset * velocity.conjugate()).real
    square = away**2 + (speed**2 - abs(velocity) ** 2) * distance**2
    if square < 0 or sqrt(square) <= away:
        return offset + velocity * distance / speed
    return offset + velocity * distance**2 / (sqrt(square) - away)
