"""Under the map: the form for the chosen partner, or else why there can be no trade with them."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.trade.form import Form
from dragons_client.games.newworld.trade.notice import Deed, Notice
from dragons_client.games.newworld.trade.obstacles import obstacle_to
from dragons_client.games.newworld.trade.partners import Partner, better_placed
from dragons_client.games.newworld.trade.pictures import picture_of
from dragons_client.games.newworld.trade.rows import deed_text, partner_title
from dragons_client.games.newworld.trade.tolls import TollCard
from dragons_client.games.newworld.trade.words import goods_text
from dragons_client.theme.widgets import Panel
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.edits import with_withdrawal
from shared.games.newworld.trade.orders import LOT
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.trade.seen import Offer
from shared.games.newworld.view import View


class Counter(Panel):
    plan_edited = Signal(object)
    place_wanted = Signal(str)
    colony_picked = Signal(int)

    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.form, self._notice, self._toll = Form(), Notice("trade_notice"), TollCard()
        self._toll.plan_edited.connect(self.plan_edited)
        self._toll.nations_wanted.connect(lambda: self.place_wanted.emit("nations"))
        # The map above keeps its size while the player leafs through partners.
        self.setMinimumHeight(264)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 13, 16, 14)
        for card in (self.form, self._notice, self._toll):
            column.addWidget(card)

    def show_partner(
        self, view: View, plan: Plan, seats: Sequence[Seat], colony: Colony, partner: Partner, row: int | None
    ) -> None:
        """``row`` is that of the order being changed."""
        offer = partner.offer
        picture = picture_of(partner.kind, seats[offer.seat if offer else colony.seat].arms)
        title = partner_title(partner, seats)
        if offer and offer.seat == view.seat:
            title = self.tr("Your offer: {terms}").format(
                terms=deed_text(offer.side, offer.ware, offer.quantity)
            )
            self._notice.show_notice(picture, title, *self._of_own(plan, partner, offer))
        elif partner.link.fault:
            self._notice.show_notice(picture, title, *self._of_closed(view, colony, partner), warns=True)
        else:
            books = Books(view, (trade for index, trade in enumerate(plan.trades) if index != row))
            self.form.show_partner(view, seats, books, colony, partner, row is not None)
        self._bring(self._notice if partner.link.fault else self.form)

    def show_rival(self, view: View, plan: Plan, seats: Sequence[Seat], other: int) -> None:
        self._toll.show_rival(view, plan, seats, other)
        self._bring(self._toll)

    def show_nobody(self, view: View) -> None:
        if view.seat is None:
            text, more = self.tr("You are only watching, and have no colony to trade from."), ""
        elif view.colonies:
            text, more = self.tr("No other nation is left in the game."), ""
        else:
            text = self.tr("Trade is done by colonies, and you have none.")
            more = self.tr(
                "Found one with a settler. It can then trade with tribes nearby, with your other colonies, "
                "on the market and, once it has a dock, with the mother country."
            )
        self._notice.show_notice(picture_of("post"), self.tr("Trade"), text, more, self._way_to("map"))
        self._bring(self._notice)

    def take_focus(self) -> None:
        for card in (self.form, self._notice, self._toll):
            if card.isVisible():
                card.take_focus()

    def _of_closed(self, view: View, colony: Colony, partner: Partner) -> tuple[str, str, Deed | None]:
        found = obstacle_to(view, colony, partner)
        deed, remedy = self._way_to(found.place) if found.place else None, found.remedy
        if other := better_placed(view, partner):
            remedy += " " + self.tr("{colony} can trade with them now.").format(colony=other.name)
            if found.place != "colony":
                words = self.tr("Trade from there")
                deed = "scales", words, lambda: self.colony_picked.emit(other.id)
        return found.reason, remedy, deed

    def _of_own(self, plan: Plan, partner: Partner, offer: Offer) -> tuple[str, str, Deed]:
        leaving = offer.id in plan.withdrawn
        terms = self.tr("Your offer from {colony}, at {price} gold for {lot}, stands until turn {turn}.")
        held = (
            self.tr("It leaves the market as the turn ends. This turn's answers are still met.")
            if leaving
            else self.tr("The market holds {escrow} for it, and gives back what is not taken up.")
        )

        def switch() -> None:
            self.plan_edited.emit(with_withdrawal(plan, offer.id, withdrawn=not leaving))

        return (
            terms.format(colony=partner.name, price=offer.price, lot=LOT, turn=offer.until),
            held.format(escrow=goods_text(offer.escrow)),
            ("undo", self.tr("Keep it"), switch) if leaving else ("cross", self.tr("Withdraw it"), switch),
        )

    def _way_to(self, place: str) -> Deed:
        icon, words = {
            "colony": ("colony", self.tr("To the colony")),
            "map": ("map", self.tr("To the map")),
            "nations": ("flag", self.tr("To the nations")),
        }[place]
        return icon, words, lambda: self.place_wanted.emit(place)

    def _bring(self, shown: QWidget) -> None:
        for card in (self.form, self._notice, self._toll):
            card.setVisible(card is shown)
