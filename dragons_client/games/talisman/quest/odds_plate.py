"""An attack's odds on a small plate: a verdict, the likely losses, and what the guess rests on."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.theme import palette
from dragons_client.theme.widgets import ElidingLabel, Icon, Role, paint_panel
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.talisman.odds import Odds, Oddsmaker
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View

_STEP = 5
_GOOD, _POOR = 70, 35
_OLD_NEWS = 3
"""In months."""


class OddsPlate(QWidget):
    """Hidden unless the dragons attack. Its lines are ``<name>_verdict``, ``_losses`` and ``_basis``."""

    def __init__(self, name: str, with_basis: bool = False) -> None:
        super().__init__()
        self.setObjectName(name)
        self._maker: tuple[View, Oddsmaker] | None = None
        self._grim = False
        self._icon = Icon("sword", 26)
        self._verdict = ElidingLabel("", Role.STRONG)
        self._losses = ElidingLabel("", size=14)
        self._basis = ElidingLabel("", Role.DIM, size=14)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 3, 6, 3)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._icon, 0, 0, 3, 1)
        lines = {"verdict": self._verdict, "losses": self._losses, "basis": self._basis}
        for row, (part, label) in enumerate(lines.items()):
            label.setObjectName(f"{name}_{part}")
            grid.addWidget(label, row, 1)
        self._basis.setVisible(with_basis)
        self.hide()

    def show_attack(self, view: View, plan: Plan, journeys: Journeys, group: Sequence[Dragon]) -> None:
        if self._maker is None or self._maker[0] is not view:
            self._maker = view, Oddsmaker(view, journeys.legs)
        odds = self._maker[1].odds(plan, group)
        self.setVisible(odds is not None)
        if odds is None:
            return
        self._grim = odds.chance < _POOR
        is_old = not self._grim and view.month - odds.seen >= _OLD_NEWS
        is_good = odds.chance >= _GOOD and not (is_old or odds.nearby)
        self._icon.set_icon("skull" if self._grim else "hourglass" if is_old else "sword", None)
        self._verdict.setText(self._verdict_on(odds, is_old))
        self._verdict.set_colour(
            palette.IVORY if self._grim else palette.GOOD if is_good else palette.GOLD_LIGHT
        )
        self._losses.setText(self._losses_in(odds))
        self._basis.setText(self._basis_of(odds, view.month))
        whole = "\n".join(label.text() for label in (self._verdict, self._losses, self._basis))
        self.setAccessibleName(whole)
        caveat = self.tr("Only those who arrive in the same month count. Unseen dragons and spells do not.")
        set_tooltip(self, f"{whole}\n{caveat}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_panel(painter, QRectF(self.rect()), selected=self._grim)

    def _verdict_on(self, odds: Odds, is_old: bool) -> str:
        chance = odds.chance
        if chance < _STEP:
            return self.tr("Hopeless: under 5%")
        if is_old:
            text = self.tr("By old news: {chance}% to win")
        elif odds.nearby and chance >= _GOOD:
            text = self.tr("{chance}%, but rivals are near")
        elif chance > 100 - _STEP:
            text = self.tr("Near certain: over {chance}%")
        elif chance >= _GOOD:
            text = self.tr("Good odds: {chance}% to win")
        elif chance >= _POOR:
            text = self.tr("A gamble: {chance}% to win")
        else:
            text = self.tr("Poor odds: {chance}% to win")
        return text.format(chance=min(100 - _STEP, round(chance / _STEP) * _STEP))

    def _losses_in(self, odds: Odds) -> str:
        if odds.attackers < odds.sent:
            return plural(
                odds.attackers,
                self.tr("1 of {sent} arrives alone · {slain} may die"),
                self.tr("{n} of {sent} arrive together · {slain} may die"),
                sent=odds.sent,
                slain=odds.slain,
            )
        if odds.attackers == 1:
            return self.tr("It will likely die") if odds.slain else self.tr("It will likely survive")
        text = (
            self.tr("About {slain} of {n} will die") if odds.slain else self.tr("All {n} will likely survive")
        )
        return text.format(slain=odds.slain, n=odds.attackers)

    def _basis_of(self, odds: Odds, month: int) -> str:
        if odds.defenders:
            foes = plural(odds.defenders, self.tr("Against one dragon."), self.tr("Against {n} dragons."))
        else:
            foes = self.tr("Against the walls alone.")
        if odds.nearby:
            near = self.tr("One nearby may step in."), self.tr("{n} nearby may step in.")
            foes += " " + plural(odds.nearby, *near)
        if odds.seen == month:
            return foes
        age = plural(month - odds.seen, self.tr("Seen a month ago."), self.tr("Seen {n} months ago."))
        return f"{foes} {age}"
