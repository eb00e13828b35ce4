import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from shared.games.newworld import events as newworld_events
from shared.games.newworld import plan as newworld_plan
from shared.games.newworld import rules as newworld_rules
from shared.games.newworld import view as newworld_view
from shared.games.newworld.units.findings import Findings
from shared.games.options import LIVE_OPTIONS, TURN_OPTIONS
from shared.games.registry import DECLARATIONS
from shared.games.skysiege import commands as skysiege_commands
from shared.games.skysiege import events as skysiege_events
from shared.games.skysiege import rules as skysiege_rules
from shared.games.skysiege import view as skysiege_view
from shared.games.talisman import events as talisman_events
from shared.games.talisman import view as talisman_view
from shared.games.talisman.plan import Plan
from shared.games.talisman.rules import Rules, Spell
from shared.games.throne import events as throne_events
from shared.games.throne import rules as throne_rules
from shared.games.throne import view as throne_view
from shared.games.throne.commands import Command

WIRE = {
    "talisman": (Plan | talisman_view.View, talisman_events.Event),
    "throne": (Command | throne_view.View, throne_events.Event),
    "newworld": (newworld_plan.Plan | newworld_view.View | Findings, newworld_events.Event),
    "skysiege": (skysiege_commands.Command | skysiege_view.View, skysiege_events.Event),
}
RULES = (Rules, Spell, throne_rules.Rules, newworld_rules.Rules, skysiege_rules.Rules)


def page_of(game):
    return (Path(__file__).resolve().parents[3] / "docs" / f"protocol-{game}.md").read_text(encoding="utf-8")


def fields(kind):
    """Of a Struct and of all the Structs within it. A rule file explains itself."""
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct) and kind not in RULES:
        return {name for each in msgspec.structs.fields(kind) for name in (each.name, *fields(each.type))}
    return {name for part in get_args(kind) for name in fields(part)}


@pytest.mark.parametrize("game", DECLARATIONS)
def test_the_page_names_every_field_and_option(game):
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page_of(game)))))
    common = {each.key for each in (*TURN_OPTIONS, *LIVE_OPTIONS)}
    options = {each.key for each in DECLARATIONS[game].options} - common
    assert not (fields(WIRE[game][0] | WIRE[game][1]) | options) - quoted


@pytest.mark.parametrize("game", DECLARATIONS)
def test_the_page_lists_each_kind_of_event_and_no_other(game):
    listed = re.findall(r"^\| `(\w+)`", page_of(game).partition("## Events")[2], re.M)
    assert sorted(listed) == sorted(kind.__struct_config__.tag for kind in get_args(WIRE[game][1]))
