"""Scenes made by hand over the builder's tiny sky, and pictures of them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.skysiege.scene import Dragon, Scene
from dragons_server.games.skysiege.sight import view_of
from tests.dragons_server.games.skysiege.builder import world_of

VISIBLE = QRectF(-150, -150, 300, 300)


def flyer(seat=1, breed="ember", place=0j, *, team=None, flags=0, health=100, relics=(), heading=0.0):
    return Dragon(
        seat, seat % 2 if team is None else team, breed, place, 200, heading, health, 100, flags, relics
    )


def scene_of(*dragons, shots=(), helpers=(), tick=100.0, team=0, changes=None):
    """As seat 0 sees it. Every site stands at 0."""
    view = view_of(world_of(changes), 0)
    own = next((each for each in dragons if each.seat == 0), None)
    sites = [0j] * len(view.setting.sky.sites)
    return Scene(view.setting, view.moment, tick, sites, dragons, shots, helpers, (), own, team)


def pictured(paint, ratio=1):
    image = QImage(300 * ratio, 300 * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(-VISIBLE.topLeft())
        paint(painter)
    return image


def pixels(paint):
    image = pictured(paint)
    return bytes(image.constBits())
