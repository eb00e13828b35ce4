import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from shared.games.options import LIVE_OPTIONS, TURN_OPTIONS
from shared.protocol import limits
from shared.protocol.codec import decode_request
from shared.protocol.codes import Control, Happening, NoticeCode, Parting, Pause
from shared.protocol.errors import Code
from shared.protocol.messages import GameState, Message
from shared.protocol.requests import Audience, Request

PAGE = (Path(__file__).resolve().parents[3] / "docs" / "protocol.md").read_text(encoding="utf-8")
KINDS = {kind.__struct_config__.tag: kind for kind in (*get_args(Request), *get_args(Message))}


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.M | re.S)[1]


def quoted(text):
    return set(re.findall(r"`(\w+)`", text))


def fields(kind):
    """Of a Struct and of all the Structs within it."""
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return {name for each in msgspec.structs.fields(kind) for name in (each.name, *fields(each.type))}
    return {name for part in get_args(kind) for name in fields(part)}


def test_the_page_has_a_section_for_each_type_of_message_and_for_no_other():
    assert set(re.findall(r"^### `(\w+)`$", PAGE, re.M)) == set(KINDS)


@pytest.mark.parametrize("tag", KINDS)
def test_a_messages_section_names_all_its_fields(tag):
    text = section(f"`{tag}`") + (section("`plan`") if tag == "ok" else "")
    assert fields(KINDS[tag]) - {"id"} <= quoted(text)


def test_the_page_lists_each_error_code_and_no_other():
    assert set(re.findall(r"^\| `(\w+)`", section("Error codes"), re.M)) == set(Code)


def test_the_page_names_every_state_and_common_option():
    words = {*GameState, *Pause, *Control, *NoticeCode, *Happening, *Parting, *Audience}
    assert words | {option.key for option in (*TURN_OPTIONS, *LIVE_OPTIONS)} <= quoted(PAGE)


def test_the_page_has_the_true_port():
    assert f"port {limits.DEFAULT_PORT}" in section("Connecting")


def test_the_example_requests_are_valid():
    examples = [decode_request(line.encode()) for line in re.findall(r"^> (.*)", PAGE, re.M)]
    tags = [each.__struct_config__.tag for each in examples]
    assert tags == ["hello", "register", "create_game", "start", "plan"]
