"""A rule file is refused in one line, or else bots can play by it."""

import json
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from dragons_server.simulation import Setup, new_match
from shared.mistake import Mistake
from shared.rule_file import game_of_rule_file
from tests.dragons_server.games.test_conformance import SEATS, Subject
from tests.fuzz.picks import Picks, leaves, words_of
from tests.fuzz.positions import TABLES, check_storable, plain

MOST_CHANGES = 24
STEPS = 6


@cache
def start(name, table):
    subject = Subject(name, table)
    rules = subject.game.load_rules(subject.rule_file)
    if hasattr(subject.facts, "as_filed"):
        rules = subject.facts.as_filed(rules)
    return subject, rules, [path for path, _ in leaves(plain(rules))], words_of(plain(rules))


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(each)}" for key, each in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def edited(rules, paths, known, picks):
    """As TOML. Most changes that the schema forbids are taken back, or few files would reach a game."""
    data = plain(rules)
    for _ in range(MOST_CHANGES):
        if not picks:
            break
        *way, key = picks.of(paths)
        holder = data
        for step in way:
            holder = holder[step]
        before, holder[key] = holder[key], picks.value(holder[key], known)
        try:
            msgspec.convert(data, type(rules))
        except msgspec.ValidationError:
            if not picks.of(range(32)):
                break
            holder[key] = before
    return "".join(f"{key} = {toml(value)}\n" for key, value in data.items()).encode()


def try_input(data):
    picks = Picks(data)
    subject, *base = start(*picks.of(TABLES))
    game, seed = subject.game, picks.of(range(256))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.toml")
        path.write_bytes(edited(*base, picks) if picks.of(range(8)) else picks.rest())
        with suppress(Mistake):
            game_of_rule_file(path)
        try:
            rules = game.load_rules(path)
        except Mistake as mistake:
            line = str(mistake)
            rules = None
    if rules is None:
        assert line.startswith(str(path))
        assert line.isprintable(), line
        return
    options = game.declaration.checked(subject.options, SEATS)
    match = new_match(Setup(subject.name, subject.levels, options, rules), seed)
    for _ in range(STEPS):
        if not game.outcome(match.world):
            match.step()
    check_storable(game, match.world, SEATS)
