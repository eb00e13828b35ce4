from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.newworld.drawing.buildings import paint_building
from shared.games.newworld.bounds import MOST_LEVEL
from shared.games.newworld.colonies.colony import BUILDING_KINDS


def pixels(kind, level, scaffolded):
    image = QImage(56, 56, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_building(painter, QRectF(8, 8, 40, 40), kind, level, scaffolded=scaffolded)
    return bytes(image.constBits())


def test_no_two_buildings_levels_or_scaffolds_look_alike(qapp):
    looks = [(level, False) for level in range(1, MOST_LEVEL + 1)] + [(1, True)]
    pictures = [pixels(kind, *look) for kind in BUILDING_KINDS for look in looks]
    assert len(set(pictures)) == len(pictures)
