"""Draws the SVG art in ``resources/art/``, cached and sharp at any scale.

An icon's name is its file's in ``resources/art/icons/``; one with a slash, as ``"emblems/lily"``, is a path
under ``resources/art/``. Icons are gold or in natural colours. A tint replaces the paint ``url(#main)``.
"""

from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from shared.resources import resource

_ICON_SIZES = (16, 20, 24, 32, 40, 48, 64, 128)


def pixmap(name: str, size: int, tint: QColor | None = None, ratio: float = 1.0) -> QPixmap:
    """A square icon of ``size`` logical pixels, for a screen with the device pixel ratio ``ratio``."""
    result = QPixmap(_rendered(name, max(1, round(size * ratio)), _key(tint)))
    result.setDevicePixelRatio(ratio)
    return result


def icon(name: str, tint: QColor | None = None, size: int | None = None) -> QIcon:
    """An icon for stock widgets and windows. The application's own is ``icon("app")``.

    It is much sooner made if the ``size`` at which it will be shown is given.
    """
    if size is None:
        return _icon(name, _key(tint), _ICON_SIZES)
    finest = max([2.0, *(screen.devicePixelRatio() for screen in QGuiApplication.screens())])
    return _icon(name, _key(tint), (size, round(finest * size)))


def paint_icon(painter: QPainter, name: str, rect: QRect | QRectF, tint: QColor | None = None) -> None:
    """Paints an icon, square and centred in ``rect``, at the resolution that the painter ends up using."""
    box = QRectF(rect)
    side = min(box.width(), box.height())
    image = _rendered(name, device_pixels(painter, side), _key(tint))
    target = QRectF(0, 0, side, side)
    target.moveCenter(box.center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(target, image, QRectF(image.rect()))
    painter.restore()


def device_scale(painter: QPainter) -> float:
    """How many of the device's pixels one of the painter's units covers."""
    return float(abs(painter.deviceTransform().determinant()) ** 0.5)


def device_pixels(painter: QPainter, length: float) -> int:
    """The size at which to make a picture that is to be painted ``length`` long."""
    return max(1, round(length * device_scale(painter)))


@cache
def picture(name: str) -> QPixmap:
    """A baked image, by its path under ``resources/art/``."""
    result = QPixmap(str(resource("art", name)))
    if result.isNull():
        raise FileNotFoundError(f"The picture {resource('art', name)} is missing or damaged")
    return result


@cache
def svg_source(name: str) -> str:
    """The text of an SVG file."""
    return resource("art", f"{name}.svg" if "/" in name else f"icons/{name}.svg").read_text(encoding="utf-8")


def _key(tint: QColor | None) -> int | None:
    return None if tint is None else tint.rgba()


@lru_cache(maxsize=256)
def _icon(name: str, tint: int | None, sizes: tuple[int, ...]) -> QIcon:
    result = QIcon()
    for size in sizes:
        result.addPixmap(_rendered(name, size, tint))
    return result


@lru_cache(maxsize=2048)
def _rendered(name: str, pixels: int, tint: int | None) -> QPixmap:
    result = QPixmap(pixels, pixels)
    result.fill(Qt.GlobalColor.transparent)
    painter = QPainter(result)
    if tint is not None:
        painter.setOpacity(QColor.fromRgba(tint).alphaF())
    _drawing(name, tint).render(painter)
    painter.end()
    return result


@lru_cache(maxsize=1)
def _drawing(name: str, tint: int | None) -> QSvgRenderer:
    """An icon's sizes are rendered one after another, from one reading."""
    source = svg_source(name)
    if tint is not None:
        source = source.replace("url(#main)", QColor.fromRgba(tint).name())
    return QSvgRenderer(QByteArray(source.encode()))
