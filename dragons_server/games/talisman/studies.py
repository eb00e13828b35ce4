"""A realm's skill in each school, and the spells that it lets the realm see."""

from dragons_server.games.talisman.world import Realm
from shared.games.talisman.formulas.magic import open_level
from shared.games.talisman.rules import SCHOOLS, Rules, School
from shared.games.talisman.view import Study


def energy_needed(rules: Rules, spell: str) -> int:
    return rules.magic.energy[rules.spells[spell].level - 1]


def known_spells(rules: Rules, realm: Realm) -> list[str]:
    needed = rules.magic.energy
    return [key for key, energy in realm.energy.items() if energy >= needed[rules.spells[key].level - 1]]


def skills(rules: Rules, realm: Realm) -> dict[School, int]:
    skill = dict.fromkeys(SCHOOLS, 0)
    for key, energy in realm.energy.items():
        skill[rules.spells[key].school] += energy
    return skill


def studies(rules: Rules, realm: Realm, skill: dict[School, int]) -> list[Study]:
    levels, needed = {school: open_level(rules, skill[school]) for school in skill}, rules.magic.energy
    return [
        Study(key, spell.name, spell.school, spell.level, realm.energy.get(key, 0), needed[spell.level - 1])
        for key, spell in rules.spells.items()
        if spell.level <= levels[spell.school]
    ]
