import ast

import pytest
from PySide6.QtCore import QTranslator
from typer.testing import CliRunner

from scripts import translations
from scripts.translations import collect, entries, fault, read, source_files


@pytest.fixture(scope="module")
def collected(tmp_path_factory):
    path = tmp_path_factory.mktemp("collected") / "dragons_sv.ts"
    collect(path, "sv")
    return path


def literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def is_written(node):
    """Otherwise it is a variable, whose text is marked where it is written."""
    return isinstance(node, ast.Constant | ast.JoinedStr)


def lookups(node, owner=None):
    """The context and text of each call as it will run. None stands for what is not a literal."""
    if isinstance(node, ast.Call):
        callee = ast.unparse(node.func)
        if callee.endswith(".tr"):
            yield owner if callee == "self.tr" else None, literal(node.args[0])
        elif callee.endswith(("Application.translate", "QT_TRANSLATE_NOOP")) and is_written(node.args[1]):
            yield literal(node.args[0]), literal(node.args[1])
    for child in ast.iter_child_nodes(node):
        yield from lookups(child, node.name if isinstance(node, ast.ClassDef) else owner)


def test_each_string_is_collected_under_the_context_that_asks_for_it(collected):
    found = {(entry.context, entry.source) for entry in entries(read(collected))}
    asked = {(file.name, each) for file in source_files() for each in lookups(ast.parse(file.read_bytes()))}
    assert len(asked) > 1000
    assert not {(name, each) for name, each in asked if each not in found}
    assert ("Spells", "White Breath") in found
    assert {"Orders", "Options"} <= {context for context, _ in found}


@pytest.mark.parametrize("text", ["", " ", "*{stad}* föll", "{city} föll", "*{city* föll", "*{city}* {n}"])
def test_a_translation_must_keep_placeholders_and_stress(text):
    assert not fault("*{city}* fell", "*{city}* föll")
    assert fault("*{city}* fell", text)


def test_parts_share_out_the_strings_and_a_merge_compiles_only_sound_lines(collected, tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    (tmp_path / collected.name).write_bytes(collected.read_bytes())
    keys = {(entry.context, entry.source): entry.key for entry in entries(read(collected))}

    def run(*arguments, lines=None):
        return CliRunner().invoke(translations.app, arguments, input=lines)

    parts = "".join(run("todo", "sv", "--part", part, "--of", "3").stdout for part in "123")
    listed = [line.split()[0] for line in parts.splitlines() if not line.startswith("#")]
    assert listed == list(keys.values())
    assert len(set(listed)) == len(listed)
    good, bad = keys["Spells", "White Breath"], keys["Shell", "Team {n}"]
    merged = run("merge", "sv", "-", lines=f"{good} Vit låga\n{bad} Lag\n")
    assert merged.exit_code == 1
    assert f"line 2, {bad}" in merged.output
    compiled = QTranslator()
    assert compiled.load(str(tmp_path / "dragons_sv.qm"))
    assert compiled.translate("Spells", "White Breath") == "Vit låga"
    assert not compiled.translate("Shell", "Team {n}")


def test_lines_saved_on_windows_are_merged_or_refused_for_their_encoding(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    path = translations.catalogue("sv")
    message = "<message><source>Flame</source><translation/></message>"
    for encoding, taken in (("utf-8-sig", "Låga"), ("utf-16", "Låga"), ("cp1252", "")):
        path.write_text(f"<TS language='sv'><context><name>Spells</name>{message}</context></TS>")
        lines = f"{entries(read(path))[0].key} Låga\r\n".encode(encoding)
        merged = CliRunner().invoke(translations.app, ["merge", "sv", "-"], input=lines)
        assert entries(read(path))[0].text == taken
        assert merged.exit_code == 0 if taken else "UTF-8" in merged.output
