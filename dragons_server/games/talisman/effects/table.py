"""Each effect that a rule file can name, and the function that works it."""

from collections.abc import Callable
from typing import Any

from dragons_server.games.talisman.effects import on_cities, on_dragons, on_land, on_parts
from dragons_server.games.talisman.effects.casting import Casting
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.rules import Effect


def _charm(casting: Casting, piece: Dragon | City | None) -> None:
    casting.charm(piece or casting.realm, casting.spell.effect, casting.spell.power)


EFFECTS: dict[Effect, Callable[[Casting, Any], None]] = {
    "warm": on_dragons.warm,
    "lay": on_dragons.lay,
    "heal": on_dragons.heal,
    "refresh": on_dragons.refresh,
    "wound": on_dragons.wound,
    "move": on_dragons.move,
    "raise": on_dragons.resurrect,
    "enthral": on_dragons.enthral,
    "speed": _charm,
    "strength": _charm,
    "armour": _charm,
    "perception": _charm,
    "stealth": _charm,
    "rebirth": _charm,
    "ward": _charm,
    "income": _charm,
    "true_sight": _charm,
    "fortify": on_cities.fortify,
    "incite": on_cities.incite,
    "calm": on_cities.calm,
    "burn": on_cities.burn,
    "spy": on_cities.spy,
    "siphon": on_cities.siphon,
    "chill": on_cities.chill,
    "reveal": on_land.reveal,
    "scorch": on_land.scorch,
    "quake": on_land.quake,
    "mist": on_land.linger,
    "storm": on_land.linger,
    "phantom": on_land.phantom,
    "found": on_land.found,
    "dowse": on_parts.dowse,
    "locate": on_parts.locate,
}
