"""The size of a game's cover, and the way to draw on one."""

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

WIDTH, HEIGHT = 880, 480


def draw_shapes(painter: QPainter, shapes: str, gradients: dict[str, tuple[str, ...]]) -> None:
    """`shapes` are SVG, which may be filled with the named gradients, from top to bottom."""
    paints = "".join(
        f'<linearGradient id="{name}" x2="0" y2="1">'
        + "".join(f'<stop offset="{n / (len(stops) - 1)}" stop-color="{c}"/>' for n, c in enumerate(stops))
        + "</linearGradient>"
        for name, stops in gradients.items()
    )
    source = f'<svg viewBox="0 0 {WIDTH} {HEIGHT}"><defs>{paints}</defs>{shapes}</svg>'
    QSvgRenderer(QByteArray(source.encode())).render(painter, QRectF(0, 0, WIDTH, HEIGHT))
