import re
from pathlib import Path
from typing import get_args

import msgspec

from shared.games.options import TURN_OPTIONS
from shared.games.talisman.declaration import DECLARATION
from shared.games.talisman.events import Event
from shared.games.talisman.plan import Plan
from shared.games.talisman.rules import Rules, Spell
from shared.games.talisman.view import View

PAGE = (Path(__file__).resolve().parents[4] / "docs" / "protocol-talisman.md").read_text(encoding="utf-8")
QUOTED = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", PAGE))))


def fields(kind):
    """Of a Struct and of all the Structs within it. The rule file explains itself."""
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct) and kind not in (Rules, Spell):
        return {name for each in msgspec.structs.fields(kind) for name in (each.name, *fields(each.type))}
    return {name for part in get_args(kind) for name in fields(part)}


def test_the_page_names_every_field_and_option():
    options = {option.key for option in DECLARATION.options if option not in TURN_OPTIONS}
    assert not (fields(Plan | View | Event) | options) - QUOTED


def test_the_page_lists_each_kind_of_event_and_no_other():
    listed = re.findall(r"^\| `(\w+)`", PAGE[PAGE.index("## Events") :], re.M)
    assert sorted(listed) == sorted(kind.__struct_config__.tag for kind in get_args(Event))
