"""What can be given to the chosen player, and this month's gifts, which can still be taken back."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSpinBox

from dragons_client.games.talisman.scenarios.marks import dragon_icon, titled
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Icon, Label, Role, Rule
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.forecast import gold_left
from shared.games.talisman.formulas.dragons import stage
from shared.games.talisman.legality import givable
from shared.games.talisman.plan import Gift, Plan
from shared.games.talisman.view import View

_GOLD_STEP = 50


class Gifts(TitledPanel):
    given = Signal(Gift)
    withdrawn = Signal(int)
    """An index into the plan's gifts."""

    def __init__(self) -> None:
        super().__init__("")
        self._to = 0
        self._gold = QSpinBox(singleStep=_GOLD_STEP, maximum=_GOLD_STEP, value=_GOLD_STEP)
        self._gold.setObjectName("gift_gold")
        self._gold.setAccessibleName(self.tr("Gold to give"))
        self._pay = Button(self.tr("Give gold"), name="give_gold", size=fonts.LABEL)
        self._pay.clicked.connect(lambda: self.given.emit(Gift(self._to, gold=self._gold.value())))
        self._pieces = Listing(
            "gift_pieces", self.tr("What you can give"), self.tr("You have nothing else to give.")
        )
        self._give = Button(self.tr("Give"), name="give_piece", icon="gift", size=fonts.LABEL)
        self._warning = Label("", colour=palette.WARNING, size=14, wrap=True, centred=True)
        self._warning.setObjectName("gift_warning")
        self._endangered: set[object] = set()
        """The dragons that would be among enemies as soon as they were given."""
        self._is_one_leaving = False
        self._given = Listing("gifts", self.tr("This month’s gifts"), self.tr("None yet."))
        self._back = Button(self.tr("Take back"), name="gift_back", icon="cross", size=fonts.LABEL)
        for control, tip in (
            (self._gold, self.tr("Gold to give")),
            (self._pay, self.tr("It is paid as the month ends.")),
            (self._give, self.tr("A cold egg, a dragon with no part, or a city that is not your home.")),
            (self._back, self.tr("A gift can be taken back until the month ends.")),
        ):
            set_tooltip(control, tip)
        self._pieces.chosen.connect(self._warn)
        self._pieces.opened.connect(self._give.click)
        self._give.clicked.connect(self._give_piece)
        self._given.opened.connect(self._back.click)
        self._back.clicked.connect(lambda: self.withdrawn.emit(self._given.currentRow()))
        purse = QHBoxLayout()
        purse.addWidget(Icon("coin", 26))
        purse.addWidget(self._gold, 1)
        purse.addWidget(self._pay, 1)
        self.column.addLayout(purse)
        self.column.addWidget(self._pieces, 3)
        leaving = Label(self.tr("Leaving as the month ends"), Role.SMALL_CAPS, centred=True)
        for widget in (self._give, self._warning, Rule(), leaving):
            self.column.addWidget(widget)
        self.column.addWidget(self._given, 2)
        self.column.addWidget(self._back)

    def show_gifts(self, view: View, plan: Plan, wizards: Sequence[Wizard], to: int) -> None:
        self._to, left = to, gold_left(view, plan)
        self.title.setText(self.tr("Gifts for {wizard}").format(wizard=wizards[to].name))
        possible = view.players[to].out_at is None and not view.is_out
        if left:
            self._gold.setRange(1, left)
        for control in (self._gold, self._pay):
            control.setEnabled(possible and left > 0)
        pieces = self._holdings(view)
        self._pieces.show_entries(self._on_offer(view, plan, pieces))
        self._give.setEnabled(possible and bool(self._pieces.entries))
        entries = []
        for index, gift in enumerate(plan.gifts):
            gold = Entry(None, "coin", self.tr("{gold} gold").format(gold=number(gift.gold)), "")
            what = gold if gift.piece is None else pieces[gift.piece]
            entries.append(
                Entry(
                    index,
                    what.emblem,
                    what.title,
                    self.tr("To {wizard}").format(wizard=wizards[gift.to].name),
                )
            )
        self._given.show_entries(entries)
        self._back.setEnabled(bool(entries))
        makes_peace = view.players[to].truce == "asked" and to in plan.peace
        at_war = possible and view.is_hostile(to) and not makes_peace
        self._endangered = {dragon.id for dragon in view.dragons if at_war}
        self._is_one_leaving = any(gift.to == to and gift.piece in self._endangered for gift in plan.gifts)
        words = self.tr("You have no truce with {wizard}: your own dragons may attack one that you give.")
        self._warning.setText(words.format(wizard=wizards[to].name))
        self._warn()

    def _warn(self) -> None:
        self._warning.setVisible(self._is_one_leaving or self._pieces.choice() in self._endangered)

    def _on_offer(self, view: View, plan: Plan, pieces: dict[int, Entry]) -> list[Entry]:
        """Cold eggs of a breed are alike, and a row for each would bury the dragons and cities."""
        breeds = {egg.id: egg.breed for egg in view.eggs}
        alike: dict[object, list[int]] = {}
        for piece in givable(view, plan):
            alike.setdefault(breeds.get(piece, piece), []).append(piece)
        stock = self.tr("The last in the rack"), self.tr("One of {n} in the rack")
        return [
            replace(pieces[ids[0]], detail=plural(len(ids), *stock)) if ids[0] in breeds else pieces[ids[0]]
            for ids in alike.values()
        ]

    def _holdings(self, view: View) -> dict[int, Entry]:
        eggs, people = self.tr("{breed} egg"), self.tr("Population {n}")
        pieces = {
            egg.id: ("egg", eggs.format(breed=word(egg.breed)), self.tr("From the rack")) for egg in view.eggs
        }
        for dragon in view.dragons:
            pieces[dragon.id] = (
                dragon_icon(view, dragon.id),
                titled(view, dragon.id, dragon.name),
                f"{word(stage(view.rules, dragon))} · {word(dragon.breed)}",
            )
        for city in view.cities:
            pieces[city.id] = "city", city.name, people.format(n=number(city.population))
        return {piece: Entry(piece, *look) for piece, look in pieces.items()}

    def _give_piece(self) -> None:
        if isinstance(piece := self._pieces.choice(), int):
            self.given.emit(Gift(self._to, piece=piece))
