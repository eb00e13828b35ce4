"""What each kind of spell does to its target. The rule file's checks see that the two fit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.phases.eggs import warm
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.pieces import Charm, City, Dragon, Egg
from shared.games.talisman.rules import Effect, Spell
from shared.grid.geometry import Area

Target = Egg | Dragon | City | Area

_UNERRING = 1000
"""A perception from which nothing hides."""


@dataclass(frozen=True)
class Casting:
    world: World
    month: Month
    seat: int
    key: str
    spell: Spell


def _warm(casting: Casting, egg: Egg) -> None:
    warm(casting.world.rules, egg, casting.spell.power)


def _heal(casting: Casting, dragon: Dragon) -> None:
    full = traits(casting.world.rules, dragon).full_health
    dragon.health = min(full, dragon.health + full * casting.spell.power // 100)


def _refresh(casting: Casting, dragon: Dragon) -> None:
    dragon.weariness = max(0, dragon.weariness - casting.spell.power)


def _fortify(casting: Casting, city: City) -> None:
    city.defence = min(casting.world.rules.cities.most_defence, city.defence + casting.spell.power)


def _incite(casting: Casting, city: City) -> None:
    city.uprising = min(100, city.uprising + casting.spell.power)


def _reveal(casting: Casting, area: Area) -> None:
    casting.month.watches.append(Watch(casting.seat, area, casting.spell.radius, _UNERRING))


def _charm(casting: Casting, piece: Dragon | City) -> None:
    """Cast again, a charm starts afresh and does not add up."""
    spell = casting.spell
    others = (charm for charm in piece.charms if charm.spell != casting.key)
    piece.charms = (*others, Charm(casting.key, spell.name, spell.effect, spell.power, spell.months))


EFFECTS: dict[Effect, Callable[[Casting, Any], None]] = {
    "warm": _warm,
    "heal": _heal,
    "refresh": _refresh,
    "fortify": _fortify,
    "incite": _incite,
    "reveal": _reveal,
    "speed": _charm,
    "strength": _charm,
    "perception": _charm,
    "stealth": _charm,
    "income": _charm,
}
