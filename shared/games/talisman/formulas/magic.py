"""Mana, research and the wording of a spell."""

from bisect import bisect_right
from collections.abc import Iterable

from shared.games.talisman.pieces import City
from shared.games.talisman.rules import Rules, Spell


def mana_recovery(rules: Rules, cities: Iterable[City]) -> int:
    return rules.magic.recovery + sum(city.tech for city in cities) // rules.magic.tech_a_mana


def energy_each(rules: Rules, gold: int, mana: int, spells: int) -> int:
    """A month's energy for each of the chosen spells."""
    return (gold + mana * rules.magic.gold_a_mana) // spells if spells else 0


def open_level(rules: Rules, skill: int) -> int:
    """The highest level of spell that this much skill in a school lets one see."""
    return bisect_right(sorted(rules.magic.skill), skill)


def described(spell: Spell, text: str) -> str:
    """``text``, which is the spell's own or its translation, with the figures filled in."""
    figures = {"power": abs(spell.power), "months": spell.months, "radius": spell.radius}
    for key, figure in figures.items():
        text = text.replace("{" + key + "}", str(figure))
    return text
