"""The picture by which Broken Throne is chosen: a split throne at dusk, between two armies."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import art
from dragons_client.theme.heraldry import Arms, paint_banner

from .cover import HEIGHT, WIDTH, draw_shapes

_INK = 'stroke="#1d0c08" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"'
_PAINTS = {
    "sky": ("#241a45", "#7c2c48", "#e2703a", "#ffc66e"),
    "sun": ("#fff0bd", "#ffc266"),
    "gold": ("#ffe9a3", "#dda63f", "#94601c"),
    "velvet": ("#d23b2e", "#6f1414"),
    "stone": ("#a3908a", "#5b4850"),
    "ground": ("#3a2238", "#170d1a"),
}
_CRACK = "L428 112 L452 150 L424 196 L450 240 L430 288 L448 330 L436 392"
_HALF = f"""
<path d="M440 58 Q420 98 372 112 L366 300 L440 300" fill="url(#gold)" {_INK}/>
<path d="M440 96 Q420 124 388 134 L384 296 L440 296" fill="url(#velvet)" {_INK}/>
<path d="M346 300 V112 L359 70 L372 112 V300 Z" fill="url(#gold)" {_INK}/>
<circle cx="359" cy="126" r="7" fill="#58b7e8" stroke="#1d0c08" stroke-width="3"/>
<path d="M440 282 H376 Q352 286 350 320 H440" fill="url(#velvet)" {_INK}/>
<path d="M440 318 H340 V392 H372 Q378 354 440 352" fill="url(#gold)" {_INK}/>
<path d="M322 392 V262 H354 V392 Z" fill="url(#gold)" {_INK}/>
<circle cx="338" cy="250" r="22" fill="url(#gold)" {_INK}/>
<circle cx="338" cy="250" r="8" fill="#d23b2e" stroke="#1d0c08" stroke-width="3"/>
<path d="M332 286 V378 M356 150 V220" stroke="#fff6d0" stroke-width="4" stroke-linecap="round" opacity=".6"/>
"""


def bake_throne() -> QImage:
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw(painter, _distance())
        for owner, (across, size) in enumerate(((120, 4), (765, 3))):
            paint_banner(painter, QPointF(across, 246 - 12 * size), 76, Arms(owner, owner))
            draw_sprite(painter, f"castle-{size}", QPointF(across, 300), 3.0)
        _draw(painter, _foreground())
        for side in (-1, 1):
            painter.drawImage(0, 0, _throne_half(side))
        painter.translate(590, 398)
        painter.rotate(24)
        art.paint_icon(painter, "crown", QRectF(-46, -46, 92, 92))
    return image


def _draw(painter: QPainter, shapes: str) -> None:
    draw_shapes(painter, shapes, _PAINTS)


def _distance() -> str:
    stars = "".join(
        f'<circle cx="{n * 197 % WIDTH}" cy="{20 + n * 53 % 110}" r="2.2" fill="#ffe9c0" opacity=".7"/>'
        for n in range(1, 22)
    )
    return f"""<rect width="880" height="380" fill="url(#sky)"/>{stars}
    <circle cx="440" cy="235" r="215" fill="#ffd98a" opacity=".14"/>
    <circle cx="440" cy="235" r="185" fill="url(#sun)"/>
    <path d="M0 290 L50 236 L130 300 L226 250 L320 340 H570 L650 256 L730 310 L836 232 L880 280 V480 H0Z"
     fill="#6b3150"/>
    <path d="M0 312 Q120 270 250 336 Q440 380 630 336 Q760 272 880 310 V480 H0Z" fill="#48264a"/>"""


def _foreground() -> str:
    soldiers = "".join(
        f'<g transform="translate({x} {392 + x * 7 % 16}) scale({1 if x < 440 else -1} 1)" fill="#1a0e1c">'
        '<circle r="10"/><path d="M-10 -3 L0 -19 L10 -3Z M-15 60 V20 Q0 2 15 20 V60Z"/>'
        '<path d="M12 50 L26 -48" stroke="#1a0e1c" stroke-width="3"/>'
        '<path d="M22 -46 L29 -68 L30 -45Z" fill="#ffd9a0"/></g>'
        for x in (*range(12, 240, 31), *range(651, 880, 31))
    )
    return f"""{soldiers}<path d="M0 440 Q440 404 880 440 V480 H0Z" fill="url(#ground)"/>
    <path d="M250 420 H630 V452 H250Z M286 390 H594 V420 H286Z" fill="url(#stone)" {_INK}/>
    <path d="M438 390 L448 406 L432 420 L446 452 M340 420 V452 M540 420 V452" fill="none" {_INK}/>"""


def _throne_half(side: int) -> QImage:
    """The whole throne, with the other side of the crack cut away, and leaning from it."""
    half = QImage(WIDTH, HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    half.fill(0)
    lean, far = f'transform="rotate({side * 5} {440 + side * 40} 392)"', 440 - side * 300
    with QPainter(half) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw(painter, f'<g {lean}>{_HALF}<g transform="matrix(-1 0 0 1 879.5 0)">{_HALF}</g></g>')
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        _draw(painter, f'<path {lean} d="M446 40 {_CRACK} V420 H{far} V40Z"/>')
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        _draw(painter, f'<path {lean} d="M446 40 {_CRACK}" fill="none" stroke="#1d0c08" stroke-width="9"/>')
    return half
