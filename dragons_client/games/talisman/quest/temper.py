"""A dragon's stealth and courage, each with what it will lead to."""

from PySide6.QtCore import QCoreApplication, QLocale, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.talisman.dial import Dial
from dragons_client.theme.wording import number
from shared.games.talisman.formulas.dragons import concealment, loses_heart, pace, spotting_chance, traits
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.rules import Rules
from shared.games.talisman.view import View
from shared.grid.terrain import Terrain

_USUAL_PERCEPTION = 50


class Temper(QWidget):
    """Its sliders are named ``stealth`` and ``courage``, after ``prefix``."""

    changed = Signal(str, object)
    """A field of ``DragonOrders``, and its new value."""

    def __init__(self, prefix: str = "") -> None:
        super().__init__()
        self._stealth = Dial("shadow", self.tr("Stealth"), f"{prefix}stealth")
        self._courage = Dial("flame", self.tr("Courage"), f"{prefix}courage")
        self._stealth.turned.connect(lambda value: self.changed.emit("stealth", value))
        self._courage.turned.connect(lambda value: self.changed.emit("courage", value))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self._stealth)
        column.addWidget(self._courage)

    def show_orders(self, view: View, dragon: Dragon, orders: DragonOrders) -> None:
        areas, chance = _stealth_figures(view.rules, dragon, orders.stealth)
        text = self.tr(
            "On plains it flies {areas} areas a month, and a rival there spots it {chance}% of the time."
        )
        self._stealth.show_value(orders.stealth, number(orders.stealth))
        self._stealth.explain(text.format(areas=areas, chance=chance))
        self._show_courage(traits(view.rules, dragon).full_health, dragon.health, orders.courage)

    def _show_courage(self, full: int, health: int, courage: int) -> None:
        flees_at, shaken = _flees_at(full, courage), loses_heart(health, full, courage)
        if not flees_at:
            text = self.tr("It fights to the death.")
        elif shaken:
            text = self.tr(
                "It flees at {left} health, and has only {health}: it would leave after one round."
            )
        else:
            text = self.tr("It flees toward home at {left} health of {full}, unless it is defending home.")
        self._courage.show_value(courage, number(courage))
        self._courage.explain(text.format(left=flees_at, full=full, health=health), shaken or not flees_at)


def temper_in_brief(rules: Rules, dragon: Dragon, orders: DragonOrders) -> str:
    areas, chance = _stealth_figures(rules, dragon, orders.stealth)
    if left := _flees_at(traits(rules, dragon).full_health, orders.courage):
        text = QCoreApplication.translate("Temper", "Pace {areas} · spotted {chance}% · flees at {left}")
    else:
        text = QCoreApplication.translate("Temper", "Pace {areas} · spotted {chance}% · never flees")
    return text.format(areas=areas, chance=chance, left=left)


def _stealth_figures(rules: Rules, dragon: Dragon, stealth: int) -> tuple[str, int]:
    """On plains: the areas that it flies in a month, and the chance that it is spotted."""
    points = pace(rules, traits(rules, dragon).speed, dragon.weariness, stealth)
    chance = spotting_chance(rules, _USUAL_PERCEPTION, concealment(rules, dragon, stealth), Terrain.PLAINS)
    return QLocale().toString(points / rules.terrain.plains.flight, "f", 1), chance


def _flees_at(full_health: int, courage: int) -> int:
    return next((left for left in range(full_health, 0, -1) if loses_heart(left, full_health, courage)), 0)
