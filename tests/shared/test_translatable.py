import ast
from pathlib import Path

import pytest

from shared.translatable import unfilled

SHARED = Path(__file__).parents[2] / "shared"


def marked_refusals():
    for file in SHARED.rglob("*.py"):
        if '"Refusals"' in (code := file.read_text(encoding="utf-8")):
            calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
            marks = (call.args for call in calls if ast.unparse(call.func) == "QT_TRANSLATE_NOOP")
            yield from (text.value for context, text in marks if context.value == "Refusals")


def test_every_refusals_template_can_be_told_from_its_sentence():
    templates = list(marked_refusals())
    assert len(templates) > 50
    assert [each for each in templates if unfilled(each.format(*range(10, 20)))[0] != each] == []


@pytest.mark.parametrize("name", ["Ann", "R2 D2", "{0.__class__}", "“Al", ""])
def test_whatever_is_quoted_is_one_value(name):
    assert unfilled(f"“{name}” has 12 {{seats}}.") == ("“{0}” has {1} {{seats}}.", [name, "12"])
