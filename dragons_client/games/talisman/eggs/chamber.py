"""The egg chamber: fill the nests and set their heat. Every change counts at once."""

from collections import Counter
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.eggs.money_bar import MoneyBar
from dragons_client.games.talisman.eggs.nest_card import NestCard
from dragons_client.games.talisman.eggs.outlook import Outlook, bills, outlook, racked, safely_cooled
from dragons_client.games.talisman.eggs.rack import Rack
from dragons_client.games.talisman.eggs.treasury import Treasury
from dragons_client.games.talisman.eggs.vault import Hearth, Vault
from dragons_client.games.talisman.eggs.visitors import Visitors
from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.vocabulary import month_name
from dragons_client.theme.widgets import Banner, PictureBorder
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.talisman.edits import with_nest, with_purchase
from shared.games.talisman.formulas.eggs import months_to_hatch
from shared.games.talisman.plan import Nest
from shared.games.talisman.rules import NESTS


class EggChamber(Screen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("egg_chamber")
        self._cards = [NestCard(index) for index in range(NESTS)]
        self._warning = Banner(name="egg_warning")
        set_tooltip(self._warning.button, self.tr("Lower the hottest fires just enough to lose no egg."))
        self._vault = Vault(self._cards, self._warning)
        self._rack, self._treasury, self._money = Rack(), Treasury(), MoneyBar()
        self._visitors = Visitors()
        self._visitors.toggled.connect(self._toggle_purchase)
        self._side = QWidget()
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.setSpacing(8)
        side.addWidget(self._rack, 5)
        side.addWidget(self._visitors)
        side.addWidget(self._treasury, 3)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(PictureBorder(self._vault), 1)
        row.addWidget(self._side)
        for index, card in enumerate(self._cards):
            card.heat_chosen.connect(partial(self._set_heat, index))
            card.egg_wanted.connect(partial(self._fill, index))
            card.put_back.connect(partial(self._put_back, index))
        self._vault.nest_clicked.connect(self._fill)
        self._rack.breed_chosen.connect(self._warm_one)
        self._warning.acted.connect(self._cool)

    def bottom_bar(self) -> QWidget:
        return self._money

    def refresh(self) -> None:
        view, plan = self.view, self.plan
        eggs, cold = {egg.id: egg for egg in view.eggs}, racked(view, plan)
        hearths: list[Hearth | None] = []
        for card, nest in zip(self._cards, plan.nests, strict=True):
            if nest is None:
                card.show_empty(view.rules, len(cold))
                hearths.append(None)
            else:
                egg = eggs[nest.egg]
                card.show_egg(view.rules, egg, nest.heat)
                hearths.append(Hearth(egg.breed, nest.heat, months_to_hatch(view.rules, egg, nest.heat) == 1))
        self._vault.show_hearths(hearths, self.wizards[view.seat].arms)
        self._rack.show_eggs(cold, nest_free=None in plan.nests)
        self._visitors.show_offers(view, plan)
        coming = outlook(view, plan)
        self._treasury.show_outlook(view, coming)
        self._money.show_bills(bills(view, plan), coming.dry_month)
        self._warn(coming)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(max(280, min(self.width() // 5, 380)))

    def _warn(self, coming: Outlook) -> None:
        if coming.dry_month is None or not coming.eggs_lost:
            self._warning.hide()
            return
        headline = plural(
            coming.eggs_lost,
            self.tr("The treasury runs dry in {month}, and an egg would be lost."),
            self.tr("The treasury runs dry in {month}, and {n} eggs would be lost."),
            month=month_name(coming.dry_month),
        )
        if safely_cooled(self.view, self.plan) is None:
            advice = self.tr(
                "Less heat is not enough: raise taxes, spend less, or send dragons out, where they eat less."
            )
            self._warning.warn(headline, advice)
        else:
            reason = self.tr("When a month's bills cannot be paid, every fire goes out.")
            self._warning.warn(headline, reason, self.tr("Lower to a safe heat"))

    def _fill(self, index: int) -> None:
        cold = racked(self.view, self.plan)
        if cold and self.plan.nests[index] is None:
            counts = Counter(egg.breed for egg in cold)
            egg = max(cold, key=lambda egg: counts[egg.breed])
            self._nest(index, egg.id)

    def _warm_one(self, breed: str) -> None:
        if None not in self.plan.nests:
            self.refused.emit(self.tr("Every nest is taken. Wait for an egg to hatch."))
            return
        egg = next(egg for egg in racked(self.view, self.plan) if egg.breed == breed)
        self._nest(self.plan.nests.index(None), egg.id)

    def _nest(self, index: int, egg: int) -> None:
        self.plan_edited.emit(with_nest(self.plan, index, Nest(egg, self.view.rules.start.heat)))

    def _put_back(self, index: int) -> None:
        self.plan_edited.emit(with_nest(self.plan, index, None))

    def _set_heat(self, index: int, heat: int) -> None:
        # The egg may hatch while its slider is still held.
        if nest := self.plan.nests[index]:
            self.plan_edited.emit(with_nest(self.plan, index, Nest(nest.egg, heat)))

    def _toggle_purchase(self, index: int) -> None:
        offer = self.view.offers[index].id
        self.plan_edited.emit(with_purchase(self.plan, offer, offer not in self.plan.purchases))

    def _cool(self) -> None:
        if cooled := safely_cooled(self.view, self.plan):
            self.plan_edited.emit(cooled)
