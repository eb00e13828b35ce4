"""The picture by which New World is chosen: a ship at dawn, off a green and mountainous shore."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.newworld.drawing.figures import LIVERY
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme.art import svg_source
from dragons_client.theme.heraldry import Arms

from .cover import HEIGHT, WIDTH, draw_shapes

_PAINTS = {
    "sky": ("#1f4f86", "#5fa3c0", "#ffe0a0", "#ffab5c"),
    "sun": ("#fffbe0", "#ffd67a"),
    "sea": ("#6fb9b4", "#25708c", "#123a58"),
    "far": ("#8f86a8", "#d9a892"),
    "land": ("#5c9446", "#a9b85e"),
    "sand": ("#f6e2a8", "#d9b672"),
}
_SHORE = "M0 250 H250 Q400 280 452 300 Q330 322 372 352 Q420 384 322 408 Q250 430 270 480 H0Z"
_SCENERY = (
    ("peak-snowy-1", 40, 280, 3.0),
    ("peak-snowy-2", 150, 282, 4.0),
    ("peak-snowy-3", 250, 290, 2.6),
    ("peak-1", 316, 296, 1.6),
)


def bake_landfall() -> QImage:
    image, arms = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32), Arms(0, 0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_shapes(painter, _sea_and_shore(), _PAINTS)
        for name, x, y, size in _SCENERY:
            draw_sprite(painter, name, QPointF(x, y), size)
        for row, (y, reach) in enumerate(((296, 390), (310, 310), (326, 150), (346, 110))):
            for x in range(row % 2 * 13, reach, 26):
                tree = ("canopy-1", "oak-2", "canopy-2", "palm-1", "oak-1")[(x * 7 + row) % 5]
                draw_sprite(painter, tree, QPointF(x, y + x * 5 % 9), 1.5 + row * 0.25)
        draw_sprite(painter, "village", QPointF(208, 372), 2.1)
        for name, x, y, size in (
            ("palm-2", 76, 452, 6.0),
            ("palm-1", 14, 480, 8.0),
            ("canopy-1", 60, 506, 5),
        ):
            draw_sprite(painter, name, QPointF(x, y), size)
        for name, x, y, size in (
            ("caravel", 836, 296, 1.2),
            ("caravel", 630, 408, 6.6),
        ):
            draw_shapes(painter, _finely(name, arms, f"matrix({-size} 0 0 {size} {x} {y})"), _PAINTS)
    return image


def _finely(name: str, arms: Arms, transform: str) -> str:
    """A figure of the map, whose lines are too heavy at this size."""
    shapes = "".join(svg_source(f"map/{name}").splitlines()[1:-1]).replace(LIVERY, arms.field.name())
    shapes = shapes.replace('stroke-width="0.', 'stroke-width="0.4').replace('width="1.', 'width="0.7')
    return f'<g transform="{transform}" stroke-linecap="round" stroke-linejoin="round">{shapes}</g>'


def _sea_and_shore() -> str:
    clouds = "".join(
        f'<path transform="translate({x} {y}) scale({size})" fill="#fff1d8" opacity=".55"'
        ' d="M-70 0 Q-56 -14 -36 -10 Q-24 -32 2 -22 Q24 -30 36 -12 Q60 -14 74 0Z"/>'
        for x, y, size in ((90, 74, 1.2), (360, 104, 0.9), (800, 110, 1.3), (480, 52, 0.6))
    )
    gulls = "".join(
        f'<path d="M{x} {y} q9 -9 15 2 q8 -10 17 -3" fill="none" stroke="#2a2a40" stroke-width="2.6"/>'
        for x, y in ((330, 150), (372, 128), (396, 164))
    )
    glints = "".join(
        f'<path d="M{470 - (8 + n * 37 % 46)} {278 + n * 9} h{30 + n * 53 % 70}" stroke="#ffeab0"'
        f' stroke-width="3" stroke-linecap="round" opacity="{0.85 - n * 0.045:.2f}"/>'
        for n in range(17)
    )
    waves = "".join(
        f'<path d="M{380 + n * 173 % 500} {300 + n * 47 % 175} q10 2 16 -7 q6 9 18 7" fill="none"'
        ' stroke="#d8f2ea" stroke-width="2" opacity=".5"/>'
        for n in range(26)
    )
    surf = "".join(
        f'<path d="{_SHORE}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
        ' stroke-linejoin="round" transform="matrix(1 0 0 .8 0 84)"/>'
        for colour, width, opacity in (("#8fd6c6", 96, 0.25), ("#9cdccb", 60, 0.5), ("#ffffff", 30, 0.7))
    )
    return f"""<rect width="880" height="274" fill="url(#sky)"/>
    <circle cx="470" cy="250" r="150" fill="#fff0c0" opacity=".18"/>
    <circle cx="470" cy="250" r="108" fill="#fff0c0" opacity=".25"/>
    <circle cx="470" cy="250" r="72" fill="url(#sun)"/>{clouds}{gulls}
    <path d="M0 200 L70 150 L150 200 L240 160 L310 222 L350 206 L430 274 H0Z" fill="url(#far)"/>
    <rect y="272" width="880" height="208" fill="url(#sea)"/>{glints}{waves}{surf}
    <path d="{_SHORE}" fill="url(#sand)" stroke="#3a2f1c" stroke-width="2.5"/>
    <path d="M0 250 H250 Q390 282 420 299 Q290 322 322 354 Q350 380 268 400 Q200 426 214 480 H0Z"
     fill="url(#land)"/>"""
