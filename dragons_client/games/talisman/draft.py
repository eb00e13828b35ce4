"""What Quest and Area share: edits are held back until ``commit``, and Esc discards them."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.vocabulary import refusal
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Panel, Role
from dragons_client.theme.wording import set_tooltip, signed
from shared.games.talisman.forecast import ledgers
from shared.games.talisman.plan import Plan


class DraftScreen(Screen):
    """Only the touched fields are held, so the rest follow the plan as it changes underneath."""

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName(f"{name}_screen")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.held: dict[str, Any] = {}
        self._state = Label("", Role.STRONG, size=fonts.LABEL, wrap=True)
        self._state.setObjectName(f"{name}_state")
        self._money = ElidingLabel("", Role.DIM)
        self._strip = self._build_strip(name)
        self._strip.installEventFilter(self)

    def drafted(self, changes: dict[str, Any]) -> tuple[Plan, str | None]:
        """The plan with those changes where they are legal, and the reason for any that are not."""
        raise NotImplementedError

    def hold(self, **changes: object) -> None:
        self.held |= changes
        self.refresh()

    def bottom_bar(self) -> QWidget:
        return self._strip

    def commit(self) -> None:
        changes, self.held = self.held, {}
        if not changes:
            return
        plan, fault = self.drafted(changes)
        if fault:
            self.refused.emit(refusal(fault))
            # A bad name must not cost the player the other orders.
            plan, _ = self.drafted({key: value for key, value in changes.items() if key != "rename"})
        if plan != self.plan:
            self.plan_edited.emit(plan)
        else:
            self.refresh()

    def finish(self) -> None:
        if fault := self.drafted(self.held)[1]:
            self.refused.emit(refusal(fault))
        else:
            self.commit()
            self.map_wanted.emit(None)

    def discard(self) -> None:
        self.held = {}
        self.map_wanted.emit(None)

    def show_draft(self) -> None:
        """Says in the strip what is being held back, and what it does to the treasury."""
        plan, fault = self.drafted(self.held)
        if fault:
            self._state.setText(refusal(fault))
        elif plan != self.plan:
            self._state.setText(self.tr("Changes count as you leave, or the month ends."))
        else:
            self._state.setText(self.tr("Orders stand until you change them."))
        self._state.set_colour(
            palette.WARNING if fault else palette.GOLD_LIGHT if plan != self.plan else None
        )
        ledger = ledgers(self.view, plan)[0]
        if ledger.unpaid:
            text = self.tr("The bills cannot be paid: warm eggs will be lost.")
        else:
            text = self.tr("Treasury after all bills: {gold} this month.")
        self._money.setText(text.format(gold=signed(ledger.balance)))
        self._money.set_colour(palette.WARNING if ledger.unpaid else None)

    def event(self, event: QEvent) -> bool:
        return self._takes(event) or super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return self._takes(event)

    def _takes(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        escape = event.key() == Qt.Key.Key_Escape
        if event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # The Enter that opened the screen may still be down.
            if not event.isAutoRepeat():
                self.finish()
        elif event.type() == QEvent.Type.KeyPress and escape:
            self.discard()
        elif not (event.type() == QEvent.Type.ShortcutOverride and escape):
            return False
        event.accept()
        return True

    def _build_strip(self, name: str) -> Panel:
        discard = Button(self.tr("Discard"), name=f"{name}_discard")
        set_tooltip(discard, self.tr("Back to the map without these changes (Esc)"))
        discard.clicked.connect(self.discard)
        done = Button(self.tr("Done"), name=f"{name}_done", primary=True, size=fonts.HEADING)
        done.setMinimumWidth(104)
        set_tooltip(done, self.tr("Give these orders and go back to the map (Enter)"))
        done.clicked.connect(self.finish)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self._state)
        words.addWidget(self._money)
        words.addStretch()
        strip = Panel()
        row = QHBoxLayout(strip)
        row.setContentsMargins(14, 4, 14, 4)
        row.addLayout(words, 1)
        row.addWidget(discard)
        row.addWidget(done)
        return strip
