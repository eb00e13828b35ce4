"""The form for one trade. It shows the quote by which the server will make it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.tick_box import TickBox
from dragons_client.games.newworld.trade.fields import Quantity, Switch, Wares
from dragons_client.games.newworld.trade.obstacles import obstacle, why_no_more
from dragons_client.games.newworld.trade.partners import Draft, Partner, fair_price, order_of
from dragons_client.games.newworld.trade.rows import is_too_late, partner_title
from dragons_client.games.newworld.trade.words import goods_text
from dragons_client.games.newworld.vocabulary import due
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Parchment, Role
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity
from shared.games.newworld.trade.orders import (
    LOT,
    MOST_PRICE,
    WARES,
    Barter,
    Post,
    Send,
    Side,
    Trade,
    Ware,
    repeats,
)
from shared.games.newworld.trade.quotes import Books, Quote, order_fault
from shared.games.newworld.trade.seen import Offer
from shared.games.newworld.view import View

_DEAREST = 4
"""How many times the fair price the slider goes to."""


class Form(QWidget):
    ordered = Signal(object)
    abandoned = Signal()
    """The order being changed is to stay as it was."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("trade_form")
        self.draft = Draft()
        self._trade: Trade | None = None
        self._title = ElidingLabel("", Role.SUBHEADING)
        self._sides: Switch[Side] = Switch("trade_side", {"sell": ("", "", ""), "buy": ("", "", "")})
        self._about = Label(wrap=True)
        self._wares = Wares("trade_ware")
        self._amount = Quantity("trade_amount", self.tr("Amount"))
        self._price = Quantity("trade_price", self.tr("Gold for {lot}").format(lot=LOT))
        self._cap = Label("", Role.NOTE, size=14, wrap=True)
        self._cap.setObjectName("trade_cap")
        self._repeat = TickBox(
            "trade_repeat",
            self.tr("Every turn"),
            self.tr("Repeats until you cancel it, as far as the stores allow."),
        )
        self._terms = Label("", Role.STRONG, colour=palette.INK, wrap=True)
        self._terms.setObjectName("trade_terms")
        self._sequel = Label("", colour=palette.INK, size=14, wrap=True)
        self._sequel.setObjectName("trade_sequel")
        self._order = Button(name="trade_order", primary=True, icon="scales")
        set_tooltip(self._order, self.tr("It is made as the turn ends, before the colony's jobs. (Enter)"))
        self._keep = Button(self.tr("Leave as it was"), name="trade_keep", size=fonts.LABEL)
        set_tooltip(self._keep, self.tr("Stop changing this order (Esc)"))
        self._lay_out()
        self._sides.picked.connect(lambda side: self._change(replace(self.draft, side=side)))
        self._wares.picked.connect(self.pick_commodity)
        self._amount.changed.connect(lambda quantity: self._change(replace(self.draft, quantity=quantity)))
        self._price.changed.connect(lambda price: self._change(replace(self.draft, price=price)))
        self._repeat.clicked.connect(lambda on: self._change(replace(self.draft, repeat=on)))
        self._order.clicked.connect(lambda: self.ordered.emit(self._trade))
        self._keep.clicked.connect(self.abandoned)

    def take_focus(self) -> None:
        """Not by a focus proxy, for which Tab would skip the controls before it."""
        self._amount.box.setFocus()
        self._amount.box.selectAll()

    def show_partner(
        self, view: View, seats: Sequence[Seat], books: Books, colony: Colony, partner: Partner, editing: bool
    ) -> None:
        """``books`` has every order but the one being changed."""
        self._view, self._books, self._colony, self._partner = view, books, colony, partner
        own, offer = partner.kind == "colony", partner.offer
        self._title.setText(partner_title(partner, seats))
        sell, buy = self._sides.buttons.values()
        for button, words, tip in (
            (sell, self.tr("Send") if own else self.tr("Sell"), self.tr("The cargo leaves {colony}.")),
            (buy, self.tr("Fetch") if own else self.tr("Buy"), self.tr("The cargo comes to {colony}.")),
        ):
            button.setText(words)
            set_tooltip(button, tip.format(colony=colony.name))
        self._about.setText(self._describe(offer) if offer else "")
        self._about.setVisible(offer is not None)
        self._sides.setVisible(offer is None)
        self._wares.setVisible(offer is None)
        self._price.setVisible(partner.kind == "post")
        self._repeat.setVisible(partner.kind not in ("post", "offer"))
        self._keep.setVisible(editing)
        verbs = {"post": self.tr("Post it"), "offer": self.tr("Answer")}
        self._order.setText(self.tr("Change it") if editing else verbs.get(partner.kind, self.tr("Order it")))
        self._change(self.draft)

    def pick_commodity(self, commodity: Commodity) -> None:
        if self._wares.isVisible():
            self._change(replace(self.draft, commodity=commodity, price=None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not chord:
            self._order.click()
        else:
            super().keyPressEvent(event)

    def _quote(self, draft: Draft) -> Quote:
        return self._books.quote(order_of(self._view, self._colony.id, self._partner, draft))

    def _change(self, draft: Draft) -> None:
        """The draft keeps the amount wished for, so that a look at a scarce commodity does not lose it."""
        self.draft, view = draft, self._view
        limits = self._quote(draft)
        most = limits.most
        if repeats(limits.trade):
            most = min(limits.cap, max(most, draft.quantity, view.rules.trade.levels[-1].quantity))
        quote = self._quote(replace(draft, quantity=max(1, min(draft.quantity, most))))
        self._trade = trade = quote.trade
        cap = why_no_more(quote).format(most=number(quote.most)) if quote.most else ""
        if repeats(trade) and trade.quantity > quote.most and quote.limit in ("stock", "gold"):
            cap = self.tr("The stores allow {most} this turn, and it is tried in full in every turn.")
            cap = cap.format(most=number(quote.most))
        self._cap.setText(cap or " ")
        self._amount.show_quantity(min(trade.quantity, most), min(1, most), most, cap)
        self._amount.setEnabled(most > 0)
        self._sides.show_choice(draft.side)
        self._repeat.setChecked(draft.repeat)
        own = self._partner.kind == "colony"
        offered = {each: self._caption(each) for each in (COMMODITIES if own else WARES)}
        self._wares.show_wares(offered, draft.commodity if own else draft.ware)
        if isinstance(trade, Post):
            self._show_price(trade)
        self._order.setEnabled(not order_fault(view, quote))
        self._show_terms(quote)

    def _caption(self, commodity: Commodity) -> tuple[str, str]:
        quote = self._quote(replace(self.draft, commodity=commodity))
        stock = number(self._books.stores[quote.trade.colony][commodity])
        held = self.tr("{n} in store, after the other trades.").format(n=stock)
        if isinstance(quote.trade, Send | Post):
            return self.tr("has {n}").format(n=stock), held
        if not quote.price:
            return self.tr("no trade"), held
        return self.tr("{price} gold for {lot}").format(price=quote.price, lot=LOT), held

    def _describe(self, offer: Offer) -> str:
        terms = self.tr("From {colony}, at {price} gold for {lot}, until turn {turn}.")
        terms = terms.format(colony=self._partner.name, price=offer.price, lot=LOT, turn=offer.until)
        return f"{terms}\n{self._guide(offer.ware)}"

    def _guide(self, ware: Ware) -> str:
        mother = self._view.rules.trade.mother
        words = self.tr("The mother country pays {low} and asks {high}.")
        return words.format(low=mother.of("sell", ware), high=mother.of("buy", ware))

    def _show_price(self, post: Post) -> None:
        guide = self._guide(post.ware)
        most = min(MOST_PRICE, max(post.price, 99, _DEAREST * fair_price(self._view, post.ware)))
        self._price.show_quantity(post.price, 1, most, guide)
        self._cap.setText(f"{self._cap.text()} {guide}".strip())

    def _show_terms(self, quote: Quote) -> None:
        self._terms.set_colour(palette.BANNER if quote.fault else palette.INK)
        if quote.fault:
            found = obstacle(self._view, quote.fault)
            waits = self.tr("As a standing trade it can be ordered, and will wait.")
            self._terms.setText(found.reason)
            self._sequel.setText(waits if self._order.isEnabled() else found.remedy)
            return
        trade, colonies = quote.trade, {each.id: each for each in self._view.colonies}
        giver = receiver = colonies[trade.colony]
        words = self.tr("{giver} gives {gives} for {gets}.")
        if isinstance(trade, Send):
            words, receiver = self.tr("{giver} sends {gives} to {receiver}."), colonies[trade.to]
        elif isinstance(trade, Post):
            words = self.tr("{giver} offers {gives} for {gets}.")
        gives, gets = goods_text(quote.gives), goods_text(quote.gets)
        self._terms.setText(words.format(giver=giver.name, receiver=receiver.name, gives=gives, gets=gets))
        self._sequel.setText(f"{self._when(quote.arrives)} {self._cost(trade)}")

    def _when(self, arrives: int | None) -> str:
        view = self._view
        if arrives is None:
            until = view.turn + view.rules.trade.offer_turns
            if view.turn == view.terms.last_turn:
                return self.tr("The game ends before anybody can answer.")
            if 0 < view.terms.last_turn <= until:
                return self.tr("The market holds it until the game ends.")
            return self.tr("The market holds it until turn {turn}.").format(turn=until)
        if is_too_late(view, arrives):
            return self.tr("The game ends before it arrives.")
        if 0 < view.terms.last_turn < arrives:
            return self.tr("Arrives as the game ends.")
        return self.tr("Arrives in turn {turn} ({due}).").format(turn=arrives, due=due(arrives - view.turn))

    def _cost(self, trade: Trade) -> str:
        if isinstance(trade, Barter):
            return self.tr("It takes no operation.")
        left = self._books.operations_left(self._colony) - 1
        if isinstance(trade, Send):
            return self.tr("It takes an operation at each end, and leaves {n} here.").format(n=left)
        if not left:
            return self.tr("It takes the last operation.")
        return plural(left, self.tr("It leaves one operation."), self.tr("It leaves {n} operations."))

    def _lay_out(self) -> None:
        heading, under, foot, buttons = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        self._sides.setMinimumWidth(190)
        heading.addWidget(self._title, 1)
        heading.addWidget(self._sides)
        under.addWidget(self._cap, 1)
        under.addWidget(self._repeat)
        slip = Parchment()
        slip.setMinimumHeight(72)
        lines = QVBoxLayout(slip)
        lines.setContentsMargins(12, 4, 10, 4)
        lines.setSpacing(0)
        lines.addStretch()
        lines.addWidget(self._terms)
        lines.addWidget(self._sequel)
        lines.addStretch()
        self._order.setMinimumWidth(138)
        buttons.setSpacing(3)
        buttons.addWidget(self._order)
        buttons.addWidget(self._keep)
        foot.setSpacing(8)
        foot.addWidget(slip, 1)
        foot.addLayout(buttons)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addLayout(heading)
        for part in (self._about, self._wares, self._price, self._amount):
            column.addWidget(part)
        column.addLayout(under)
        column.addLayout(foot, 1)
