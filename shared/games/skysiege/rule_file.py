"""Loads Sky Siege's rule file and its maps, and checks what the schema alone cannot."""

from collections.abc import Iterator
from pathlib import Path

from shared.games.skysiege.rules import RuleBook, Rules
from shared.games.skysiege.sky_map import SkyMap
from shared.resources import resource
from shared.rule_file import Fault, read_rules
from shared.toml_file import converted, read_toml


def load_rules(path: Path | None) -> RuleBook:
    rules = read_rules("skysiege", path, Rules, _faults)
    files = {name: resource("maps", file) for name, file in rules.map_files.items()}
    return RuleBook(rules, {name: converted(read_toml(file), SkyMap, file) for name, file in files.items()})


def _faults(rules: Rules) -> Iterator[Fault]:
    for name, breed in rules.breeds.items():
        if breed.price > rules.gold.purse:
            yield f"breeds.{name}.price", f"expected at most a full purse, {rules.gold.purse}"
    for key, weapon in rules.weapons.items():
        if weapon.splits and rules.weapons[weapon.splits].splits:
            yield f"weapons.{key}.splits", "expected a weapon that does not split in its turn"
