"""The eggs that visitors offer for sale."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.eggs.breeds import BREED_ICONS, virtue
from dragons_client.games.talisman.vocabulary import refusal, word
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Parchment, Role
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.legality import purchase_fault
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import Offer, View


class Visitors(QWidget):
    """Hidden while nobody calls. The buttons are named as in ``visitor_0``."""

    toggled = Signal(int)
    """The index of an offer to buy, or to take back."""

    def __init__(self) -> None:
        super().__init__()
        self._stalls: list[_Stall] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(4)

    def show_offers(self, view: View, plan: Plan) -> None:
        for index in range(len(self._stalls), len(view.offers)):
            self._stalls.append(_Stall(f"visitor_{index}"))
            self._stalls[index].button.clicked.connect(partial(self._toggle, index))
            self._column.addWidget(self._stalls[index])
        for stall, offer in zip(self._stalls, view.offers, strict=False):
            stall.show_offer(view, plan, offer)
        for index, stall in enumerate(self._stalls):
            stall.setVisible(index < len(view.offers))
        self.setVisible(bool(view.offers))

    def _toggle(self, index: int) -> None:
        self.toggled.emit(index)


class _Stall(Parchment):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.button = Button(name=name, size=fonts.LABEL)
        self._icon = Icon("egg", 24)
        self._ware = ElidingLabel("", Role.STRONG, colour=palette.INK, size=fonts.LABEL)
        self._terms = ElidingLabel("", Role.DIM, colour=palette.BANNER, size=14)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 3, 6, 3)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(6)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._icon, 0, 0, 2, 1)
        grid.addWidget(self._ware, 0, 1)
        grid.addWidget(self._terms, 1, 1)
        grid.addWidget(self.button, 0, 2, 2, 1)

    def show_offer(self, view: View, plan: Plan, offer: Offer) -> None:
        bought = offer.id in plan.purchases
        fault = None if bought else purchase_fault(view, plan, offer.id)
        self._icon.set_icon(BREED_ICONS[offer.breed], palette.INK_DIM)
        ware = self.tr("{breed} egg") if bought else self.tr("For sale: {breed} egg")
        self._ware.setText(ware.format(breed=word(offer.breed)))
        stays = self.tr("{price} gold · last month"), self.tr("{price} gold · {n} months left")
        terms = plural(offer.until - view.month + 1, *stays, price=number(offer.price))
        self._terms.setText(self.tr("Bought") if bought else terms)
        self.button.setText(self.tr("Take back") if bought else self.tr("Buy"))
        self.button.setAccessibleName(f"{self.button.text()}: {self._ware.text()}")
        self.button.setEnabled(fault is None)
        about = self.tr("A visitor’s egg. It is paid for, and joins your rack, as the month ends.")
        set_tooltip(self.button, refusal(fault) if fault else f"{about}\n{virtue(offer.breed)}")
