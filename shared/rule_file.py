"""Reads any game's rule file. What a file leaves out is taken from the shipped one."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from shared.mistake import Mistake
from shared.resources import resource
from shared.toml_file import converted, explained, read_toml, unknown_key

Rules = TypeVar("Rules")
Fault = tuple[str, str]
"""A key, and what is wrong with its value."""


def shipped_rule_file(game: str) -> Path:
    return resource("rules", f"{game}.toml")


def game_of_rule_file(path: Path) -> str:
    """Its ``game`` key says; without one it is for the game that has most of its keys, or the main one."""
    data = read_toml(path)
    if "game" in data:
        return str(data["game"])
    if "sites" in data:
        # A map, as the game that has maps will say.
        return "skysiege"
    games = ["talisman", *sorted(each.stem for each in resource("rules").glob("*.toml"))]
    return max(games, key=lambda game: len(_keys(data) & _keys(read_toml(shipped_rule_file(game)))))


def _keys(data: dict[str, Any]) -> set[tuple[str, str]]:
    return {(name, key) for name, table in data.items() if isinstance(table, dict) for key in table}


def read_rules(
    game: str, path: Path | None, kind: type[Rules], faults: Callable[[Rules], Iterator[Fault]]
) -> Rules:
    """Raises Mistake, naming the file, the key and what was expected."""
    data = read_toml(shipped_rule_file(game))
    if path:
        data = _laid_over(data, read_toml(path))
    path = path or shipped_rule_file(game)
    if (named := data.pop("game")) != game:
        raise Mistake(f"{path}: game: expected {game}, not {named!r:.40}")
    rules = fitted(data, kind, path)
    for key, problem in faults(rules):
        raise Mistake(f"{path}: {key}: {problem}")
    return rules


def fitted(data: dict[str, Any], kind: type[Rules], source: Path | str) -> Rules:
    """``data`` as a ``kind``, with no key to spare. Raises Mistake, which begins with ``source``."""
    for key, problem in _misfits(data, inspect.type_info(kind), ""):
        raise Mistake(f"{source}: {key}: {problem}")
    return converted(data, kind, source)


def _laid_over(shipped: dict[str, Any], edited: dict[str, Any]) -> dict[str, Any]:
    merged = dict(shipped)
    for key, value in edited.items():
        both_tables = isinstance(value, dict) and isinstance(shipped.get(key), dict)
        merged[key] = _laid_over(shipped[key], value) if both_tables else value
    return merged


def _misfits(data: object, shape: inspect.Type, prefix: str) -> Iterator[Fault]:
    """msgspec lets unknown keys through, names no key of a free table, and lists no choices."""
    if isinstance(shape, inspect.LiteralType) and data not in shape.values:
        choices = [str(value) for value in shape.values]
        hint = "".join(
            f"; did you mean {near}?" for near in get_close_matches(str(data).lower(), choices, n=1)
        )
        yield prefix[:-1], f"expected one of {', '.join(choices)}, not {data!r:.40}{hint}"
    if not isinstance(data, dict):
        return
    if isinstance(shape, inspect.StructType):
        fields = {field.encode_name: field.type for field in shape.fields}
        for key, value in data.items():
            if key in fields:
                yield from _misfits(value, fields[key], f"{prefix}{key}.")
            else:
                yield prefix + key, unknown_key(key, fields)
    elif isinstance(shape, inspect.DictType):
        for key, value in data.items():
            if isinstance(shape.key_type, inspect.LiteralType) and key not in shape.key_type.values:
                yield prefix + key, unknown_key(key, [str(name) for name in shape.key_type.values])
            yield from _misfits(value, shape.value_type, f"{prefix}{key}.")
            if isinstance(shape.value_type, inspect.StructType):
                try:
                    msgspec.convert(value, shape.value_type.cls)
                except msgspec.ValidationError as error:
                    place, problem = explained(error)
                    yield prefix + key + place, problem
