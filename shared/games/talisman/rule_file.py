"""Loads Talisman's rule file, and checks what its schema alone cannot."""

import re
from collections.abc import Iterator
from pathlib import Path

from shared.games.talisman.formulas.magic import described
from shared.games.talisman.plan import LONGEST_SPELL_KEY
from shared.games.talisman.rules import STAGES, Effect, Rules, Spell, TargetKind
from shared.rule_file import Fault, read_rules

_DRAGON: tuple[TargetKind, ...] = ("own_dragon", "rival_dragon")
_CITY: tuple[TargetKind, ...] = ("own_city", "rival_city")
_FITTING: list[tuple[tuple[TargetKind, ...], tuple[Effect, ...]]] = [
    (("egg",), ("warm",)),
    (_DRAGON, ("wound", "speed", "strength", "armour", "perception", "stealth", "rebirth")),
    ((*_DRAGON, "none"), ("heal", "refresh")),
    (("own_dragon",), ("lay", "dowse")),
    (("own_dragon", "dragon_to_area"), ("move",)),
    (("rival_dragon",), ("enthral",)),
    (("dead_dragon",), ("raise",)),
    (("own_dragon", "own_city", "own_piece"), ("ward",)),
    (_CITY, ("fortify", "incite", "calm", "burn", "income")),
    (("rival_city",), ("spy", "siphon", "chill")),
    (("area",), ("reveal", "scorch", "quake", "mist", "storm", "phantom", "found")),
    (("none",), ("locate", "true_sight")),
]
_TARGETS = {effect: targets for targets, effects in _FITTING for effect in effects}
_LASTING: tuple[Effect, ...] = (
    "speed", "strength", "armour", "perception", "stealth", "rebirth", "ward", "income", "mist", "storm",
    "phantom", "true_sight",
)  # fmt: skip
_REVERSIBLE: tuple[Effect, ...] = ("speed", "strength", "stealth", "income")
# More eggs or speed than this would make a month take minutes to resolve.
_MOST_POWER: dict[Effect, int] = {
    "burn": 100,
    "quake": 100,
    "storm": 100,
    "enthral": 100,
    "raise": 100,
    "lay": 20,
    "speed": 300,
}


def load_rules(path: Path | None) -> Rules:
    return read_rules("talisman", path, Rules, _faults)


def _faults(rules: Rules) -> Iterator[Fault]:
    cities, start = rules.cities, rules.start
    rising = {
        "cities.free_population": cities.free_population,
        "cities.free_tech": cities.free_tech,
        "talisman.wake_months": rules.talisman.wake_months,
        "visitors.price": rules.visitors.price,
        "magic.skill": rules.magic.skill,
        "stages.*.maturity": tuple(rules.stages[name].maturity for name in STAGES),
    }
    for key, values in rising.items():
        if list(values) != sorted(values):
            yield key, f"expected the smallest first, not {list(values)}"
    ceilings = (
        ("start.warm_eggs", start.warm_eggs, "start.eggs", start.eggs),
        ("start.mana", start.mana, "magic.most_mana", rules.magic.most_mana),
        ("start.home_defence", start.home_defence, "cities.most_defence", cities.most_defence),
        (
            "cities.least_population",
            cities.least_population,
            "cities.most_population",
            cities.most_population,
        ),
        ("talisman.near", rules.talisman.near, "talisman.sense", rules.talisman.sense),
    )
    for key, value, ceiling, most in ceilings:
        if value > most:
            yield key, f"expected at most {ceiling} ({most}), not {value}"
    if not start.eggs and not start.dragons:
        yield "start.eggs", "expected at least one egg or dragon, as a player with neither is out"
    for key, spell in rules.spells.items():
        if not 0 < len(key) <= LONGEST_SPELL_KEY:
            yield f"spells.{key}", f"expected a key of 1 to {LONGEST_SPELL_KEY} characters"
        for field, problem in _spell_faults(spell):
            yield f"spells.{key}.{field}", problem


def _spell_faults(spell: Spell) -> Iterator[Fault]:
    if spell.target not in _TARGETS[spell.effect]:
        yield "target", f"expected {' or '.join(_TARGETS[spell.effect])} for the effect {spell.effect}"
    if spell.effect in _LASTING and not spell.months:
        yield "months", f"expected at least 1 for the effect {spell.effect}"
    if spell.power < 0 and spell.effect not in _REVERSIBLE:
        yield "power", f"expected 0 or more for the effect {spell.effect}"
    if spell.power > _MOST_POWER.get(spell.effect, spell.power):
        yield "power", f"expected at most {_MOST_POWER[spell.effect]} for the effect {spell.effect}"
    if not spell.name.strip() or any(character < " " for character in spell.name):
        yield "name", "expected one line of visible text"
    if unfilled := re.search(r"\{\w*\}", described(spell, spell.text)):
        yield "text", f"expected {{power}}, {{months}} or {{radius}}, not {unfilled[0]}"
