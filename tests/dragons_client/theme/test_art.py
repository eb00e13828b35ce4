import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from dragons_client.theme import art, palette
from scripts.art.__main__ import pictures
from shared.resources import resource

FOLDERS = ("icons", "emblems", "controls", "map", "eggs")
DRAWINGS = [
    f"{folder}/{file.stem}" for folder in FOLDERS for file in sorted(resource("art", folder).glob("*.svg"))
]


def test_every_drawing_loads_and_shows_something(qapp):
    assert {name.split("/")[0] for name in DRAWINGS} == set(FOLDERS)
    for name in DRAWINGS:
        assert QSvgRenderer(QByteArray(art.svg_source(name).encode())).isValid(), name
        image = art.pixmap(name, 32).toImage()
        assert any(image.pixelColor(x, y).alpha() for x in range(32) for y in range(32)), name


def test_every_baked_picture_has_its_source_and_loads(qapp):
    root = resource("art")
    baked = {
        file.relative_to(root).as_posix()
        for file in root.rglob("*")
        if file.suffix in (".png", ".jpg", ".webp")
    }
    assert baked == set(pictures())
    assert all(art.picture(name).width() for name in baked)


def test_a_missing_picture_is_named(qapp):
    with pytest.raises(FileNotFoundError, match=r"nowhere\.png"):
        art.picture("nowhere.png")


def test_a_tint_replaces_the_gold(qapp):
    assert art.pixmap("plus", 32, palette.MANA).toImage().pixelColor(16, 16) == palette.MANA
