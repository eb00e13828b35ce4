"""A wing in its team's colour. Azure's bear pale roundels and Amber's dark chevrons."""

from cmath import rect
from dataclasses import replace
from itertools import pairwise

from PySide6.QtGui import QColor, QPainter, QPainterPath

from dragons_client.theme.palette import faded, gradient

from .breeds import Build, Wing
from .pen import INK, at, blend, curve, disc, fill, polygon, radial, stroke, thorn

_CLOTHS = (("#12389a", "#2580ee", "#7cc8ff"), ("#a84a08", "#f2a81d", "#ffe07a"))
_SCALLOPS = {"webbed": 0.3, "ragged": 0.22, "faceted": 0.2}


def posed(wing: Wing, spread: float, sweep: float) -> Wing:
    """Foreshortened to ``spread``, and swept forwards by an angle that the hand doubles."""
    turn = rect(1, -sweep)

    def moved(point: complex) -> complex:
        arm = (point - wing.shoulder) * turn
        return wing.shoulder + complex(arm.real, arm.imag * spread)

    tips = tuple(moved(wing.wrist + (tip - wing.wrist) * turn) for tip in wing.tips)
    return replace(wing, elbow=moved(wing.elbow), wrist=moved(wing.wrist), tips=tips)


def draw_wing(painter: QPainter, build: Build, wing: Wing, team: int) -> None:
    (_feathers if build.edge == "feathered" else _membrane)(painter, build, wing, team)
    arm = curve([wing.shoulder, wing.elbow, wing.wrist], closed=False)
    thick = 4.5 + 2.5 * build.girth
    fill(painter, thorn(wing.wrist, wing.wrist + 15 - 3j, 3, 0.25), build.horn, 1.4)
    for colour, width in (
        (INK, thick + 3),
        (build.dark, thick),
        (build.hide, thick * 0.7),
        (build.light, 1.3),
    ):
        stroke(painter, arm, colour, width)


def _membrane(painter: QPainter, build: Build, wing: Wing, team: int) -> None:
    dark, cloth, light = _CLOTHS[team]
    bend = 0 if build.edge == "faceted" else -0.13
    outline = _outline(build, wing, 1, bend)
    fill(painter, outline, cloth)
    painter.save()
    painter.setClipPath(outline)
    for one, other in pairwise([*wing.tips, wing.root]):
        panel = curve([wing.wrist, wing.wrist, _bowed(wing.wrist, one, bend), one, one, other, other])
        near, far = (wing.wrist + one) / 2, (wing.wrist + other) / 2 + (other - one) * 0.3
        shades = map(QColor, (light, cloth, cloth, dark))
        fill(painter, panel, gradient(near.real, near.imag, far.real, far.imag, *shades))
    stroke(painter, outline, faded(QColor(light), 0.85), 6.5)
    painter.restore()
    for one, other in pairwise([*wing.tips, wing.root]):
        _mark(painter, wing.wrist, (one + other) / 2, 0.6, team, 1)
    inner = radial(wing.wrist, 48, build.dark, build.hide, blend(build.hide, build.light, 0.5))
    fill(painter, _outline(build, wing, 0.37, bend), inner, 1.2)
    stroke(painter, outline, INK, 2.2)
    for index, tip in enumerate(wing.tips):
        finger = thorn(wing.wrist, tip + (tip - wing.wrist) * 0.08, 2.1 if index else 3.4, bend)
        fill(painter, finger, build.hide, 1.2)


def _bowed(start: complex, end: complex, bend: float) -> complex:
    return (start + end) / 2 + (end - start) * 1j * bend


def _outline(build: Build, wing: Wing, share: float, bend: float) -> QPainterPath:
    ends = [wing.wrist + (tip - wing.wrist) * share for tip in wing.tips]
    ends.append(wing.shoulder + (wing.root - wing.shoulder) * share)
    path = polygon([wing.shoulder, (wing.shoulder + wing.wrist + wing.elbow) / 3, wing.wrist], closed=False)
    path.quadTo(at(_bowed(wing.wrist, ends[0], bend)), at(ends[0]))
    for one, other in pairwise(ends):
        notch = _bowed(one, other, _SCALLOPS[build.edge])
        if build.edge == "webbed":
            path.quadTo(at(notch), at(other))
            continue
        if build.edge == "ragged":
            for along, deep in ((0.25, 0.16), (0.36, 0.02), (0.5, 0.3), (0.66, 0.04), (0.78, 0.16)):
                path.lineTo(at(one + (other - one) * complex(along, deep)))
        else:
            path.lineTo(at(notch))
        path.lineTo(at(other))
    path.closeSubpath()
    return path


def _feathers(painter: QPainter, build: Build, wing: Wing, team: int) -> None:
    dark, cloth, light = _CLOTHS[team]
    tips = [each for one, other in pairwise(wing.tips) for each in (one, (one + other) / 2)] + [wing.tips[-1]]
    roots = [wing.wrist + (wing.shoulder - wing.wrist) * (n / (len(tips) - 1)) ** 2 for n in range(len(tips))]
    rows = (
        (1.04, 8.5, (dark, cloth, cloth, light)),
        (0.38, 6.5, (build.dark, build.hide, build.light)),
        (0.2, 5, (build.hide, build.light)),
    )
    for share, width, colours in rows:
        for index, (root, tip) in reversed(list(enumerate(zip(roots, tips, strict=True)))):
            along = (tip - root) * share
            side, end = along / abs(along) * 1j * width, root + along
            vane = curve(
                [root + side / 2, root + along * 0.78 + side, end, end, root + along * 0.7 - side, root]
            )
            fill(painter, vane, radial(root, abs(along), *colours), 1.1 if share > 1 else 0.9)
            if share > 1 and index % 2:
                _mark(painter, root, tip, 0.72, team, 0.68)


def _mark(painter: QPainter, start: complex, end: complex, share: float, team: int, size: float) -> None:
    place, outward = start + (end - start) * share, (end - start) / abs(end - start) * size
    if team:
        chevron = [place + outward * point for point in (6, -3 + 7j, -0.5, -3 - 7j)]
        fill(painter, polygon(chevron), "#3a1606", 1)
    else:
        fill(painter, disc(place, 4.4 * size), "#fff6dc", 0.8)
