"""Each breed's build and colours. A dragon faces along the real axis, and a cell reaches 140 each way."""

from dataclasses import dataclass
from typing import Literal

from shared.games.skysiege.names import BreedName


@dataclass(frozen=True)
class Wing:
    shoulder: complex
    elbow: complex
    wrist: complex
    tips: tuple[complex, ...]
    root: complex


@dataclass(frozen=True)
class Build:
    dark: str
    hide: str
    light: str
    horn: str
    eye: str
    girth: float
    head: float
    sway: float
    edge: Literal["webbed", "feathered", "ragged", "faceted"]
    wings: tuple[Wing, ...]
    horns: tuple[tuple[complex, complex, float, float], ...]
    """Each one's root and tip on the head, width and bend."""
    tail: tuple[tuple[complex, float], ...]
    """The tip and width of each blade at its end."""
    frill: bool = False
    plated: bool = False
    whiskers: bool = False


BUILDS: dict[BreedName, Build] = {
    "gale": Build(
        "#146a72", "#3fcdb8", "#d9fff0", "#f2fff8", "#fff05a", girth=0.78, head=0.95, sway=0.9,
        edge="feathered",
        wings=(Wing(22 + 6j, 30 + 26j, 34 + 48j, (-34 + 120j, -38 + 94j, -34 + 72j, -30 + 52j, -27 + 34j,
                                                   -24 + 18j), -8 + 5j),),
        horns=((-5 + 5j, -34 + 15j, 3, 0.08), (-6 + 1j, -28 + 4j, 2.5, 0)),
        tail=((-27 + 18j, 4), (-27 - 18j, 4), (-14, 3)),
    ),
    "ember": Build(
        "#6e1016", "#d8382a", "#ff9a5a", "#f6e6bd", "#ffe23c", girth=1.05, head=1.1, sway=1,
        edge="webbed",
        wings=(Wing(20 + 9j, 14 + 33j, 46 + 56j, (18 + 112j, -20 + 98j, -40 + 68j, -40 + 36j), -22 + 7j),),
        horns=((-5 + 6j, -29 + 15j, 3.6, -0.22), (-1 + 9j, -11 + 18j, 2.4, 0)),
        tail=((-25, 6), (8 + 14j, 5), (8 - 14j, 5)),
    ),
    "mire": Build(
        "#22481a", "#69a82c", "#d6ee6a", "#b65ad0", "#ff5ad2", girth=1.0, head=1.15, sway=1.7,
        edge="ragged",
        wings=(Wing(14 + 8j, 14 + 26j, 22 + 42j, (46 + 86j, 16 + 102j, -16 + 96j, -38 + 72j, -44 + 40j),
                    -26 + 7j),),
        horns=(),
        tail=((-22, 5), (-15 + 15j, 4), (-15 - 15j, 4), (-1 + 16j, 3), (-1 - 16j, 3)),
        frill=True,
    ),
    "rime": Build(
        "#5a7fb8", "#cfe9fa", "#ffffff", "#9df0ff", "#1a56ff", girth=0.88, head=1.0, sway=0.5,
        edge="faceted",
        wings=(Wing(18 + 7j, 18 + 28j, 36 + 46j, (68 + 98j, 12 + 110j, -30 + 88j, -46 + 48j), -18 + 6j),),
        horns=((-4 + 7j, -18 + 24j, 3, 0), (-6 + 4j, -32 + 14j, 3.2, 0), (4 + 7j, -1 + 18j, 2.2, 0)),
        tail=((-28, 4.5), (-16 + 14j, 3.5), (-16 - 14j, 3.5)),
    ),
    "basalt": Build(
        "#26212c", "#675e6e", "#b0a5ad", "#dccba8", "#ff9a1e", girth=1.8, head=1.35, sway=0.6,
        edge="webbed",
        wings=(Wing(20 + 18j, 22 + 38j, 44 + 58j, (26 + 106j, -16 + 102j, -40 + 66j), -26 + 16j),),
        horns=((-4 + 6j, 12 + 21j, 4.2, 0.62), (-7 + 3j, -17 + 7j, 3, 0)),
        tail=((-22, 6), (-14 + 17j, 6), (-14 - 17j, 6), (4 + 18j, 5), (4 - 18j, 5)),
        plated=True,
    ),
    "aurum": Build(
        "#a86a14", "#ffd95a", "#fffbe0", "#fff6dc", "#c03cff", girth=1.0, head=1.05, sway=1.4,
        edge="feathered",
        wings=(
            Wing(-16 + 6j, -20 + 18j, -24 + 32j, (-58 + 74j, -68 + 56j, -66 + 38j, -58 + 22j), -36 + 4j),
            Wing(22 + 8j, 24 + 32j, 46 + 54j, (48 + 110j, 22 + 112j, 0 + 102j, -14 + 84j, -19 + 62j,
                                               -18 + 42j, -14 + 24j), -6 + 7j),
        ),
        horns=((-3 + 8j, -12 + 23j, 2.6, 0.15), (-6 + 6j, -25 + 19j, 3, 0.15), (-7 + 2j, -30 + 7j, 3, 0.1)),
        tail=((-20 + 17j, 5), (-20 - 17j, 5), (-27 + 7j, 5), (-27 - 7j, 5)),
        whiskers=True,
    ),
}  # fmt: skip
