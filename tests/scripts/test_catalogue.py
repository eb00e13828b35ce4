"""The shipped catalogues. ``python -m scripts.translations`` mends what these find."""

import pytest
from PySide6.QtCore import QTranslator

from scripts.translations import FOLDER, catalogue, collect, entries, fault, read

pytestmark = pytest.mark.parametrize(
    "language", [path.stem.removeprefix("dragons_") for path in sorted(FOLDER.glob("*.ts"))]
)


def strings(path):
    return {(entry.context, entry.source) for entry in entries(read(path))}


def test_the_catalogue_is_up_to_date_with_the_source(language, tmp_path):
    collect(tmp_path / "fresh.ts", language)
    assert strings(catalogue(language)) == strings(tmp_path / "fresh.ts")


def test_every_string_is_translated_with_its_placeholders_and_stress(language):
    every = entries(read(catalogue(language)))
    assert not {entry.source: why for entry in every if (why := fault(entry.source, entry.text))}


def test_the_compiled_file_says_what_the_catalogue_says(language):
    compiled = QTranslator()
    assert compiled.load(str(catalogue(language).with_suffix(".qm")))
    every = entries(read(catalogue(language)))
    assert not [each.source for each in every if compiled.translate(each.context, each.source) != each.text]
