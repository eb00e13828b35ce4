"""Loads Sky Siege's rule file and its maps, and checks what the schema alone cannot."""

import os.path
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from shared.games.skysiege.map_file import load_map
from shared.games.skysiege.rules import RuleBook, Rules
from shared.games.skysiege.sky_map import SkyMap
from shared.mistake import Mistake
from shared.resources import resource
from shared.rule_file import Fault, read_rules, shipped_rule_file
from shared.toml_file import read_toml

MOST_MAPS = 40
LONGEST_FLIGHT = 10
"""Of a shot, in seconds. Slower ones would pile up in the sky."""


def load_rules(path: Path | None) -> RuleBook:
    """The book names no file, so nothing of the host's folders is stored with a game or sent to a player."""
    edited = read_toml(path) if path else {}
    if "sites" in edited:
        raise Mistake(f"{path}: this is a map; name it in a rule file, as in map_files.mine = 'mine.toml'")
    rules = read_rules("skysiege", path, Rules, _faults)
    maps: dict[str, SkyMap] = {}
    for name, file in rules.map_files.items():
        found = _found(file, path if name in edited.get("map_files", ()) else None)
        try:
            sky = load_map(found, rules)
            if twin := next((other for other in maps if maps[other].title == sky.title), None):
                raise Mistake(f"{found}: title: the map {twin} is also called {sky.title!r}")
        except Mistake as mistake:
            raise Mistake(f"{path or shipped_rule_file('skysiege')}: map_files.{name}: {mistake}") from None
        maps[name] = sky
    return RuleBook(replace(rules, map_files={}), maps)


def _found(file: str, rule_file: Path | None) -> Path:
    """Beside the rule file that names it, or else among the game's own. Either slash parts folders."""
    file = file.replace("\\", "/")
    shipped = resource("maps", file)
    if rule_file is None:
        return shipped
    beside = rule_file.parent / file
    # Path.exists raises for a name that is too long, or a folder that is shut.
    return shipped if os.path.exists(shipped) and not os.path.exists(beside) else beside  # noqa: PTH110


def _faults(rules: Rules) -> Iterator[Fault]:
    for name, breed in rules.breeds.items():
        if breed.price > rules.gold.purse:
            yield f"breeds.{name}.price", f"expected at most a full purse, {rules.gold.purse}"
        for attack in (breed.main, breed.special):
            if (needed := rules.weapons[attack].breath) > breed.breath:
                yield f"breeds.{name}.breath", f"expected at least the {needed} of weapons.{attack}.breath"
    for key, weapon in rules.weapons.items():
        if weapon.splits and rules.weapons[weapon.splits].splits:
            yield f"weapons.{key}.splits", "expected a weapon that does not split in its turn"
        if weapon.reach > weapon.speed * LONGEST_FLIGHT:
            yield f"weapons.{key}.speed", f"expected enough to fly its reach in {LONGEST_FLIGHT} seconds"
    if len(rules.map_files) > MOST_MAPS:
        yield "map_files", f"expected at most {MOST_MAPS} maps"
    for label, file in rules.map_files.items():
        if not re.fullmatch(r"[\w-]{1,40}", label):
            yield f"map_files.{label:.40}", "expected a name of at most 40 letters, digits, _ and -"
        if not (file and file.isprintable()):
            hint = "put text that has a backslash in single quotes, as in 'maps\\new.toml'"
            yield f"map_files.{label}", f"expected the name of a file, not {file!r:.60}; {hint}"
