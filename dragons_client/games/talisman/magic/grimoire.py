"""The known spells, school by school, under tabs that turn to each school."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout

from dragons_client.games.talisman.magic.lore import NUMERALS, glyph
from dragons_client.games.talisman.vocabulary import spell_name, word
from dragons_client.theme import palette
from dragons_client.theme.widgets import TabButton
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.rules import SCHOOLS, Spell


class Grimoire(TitledPanel):
    turned = Signal()

    def __init__(self) -> None:
        super().__init__(QCoreApplication.translate("Grimoire", "Grimoire"))
        self._spells: list[tuple[str, Spell]] = []
        self._list = Listing("known_spells", self.tr("Known spells"), self.tr("Its pages are still blank."))
        self._list.chosen.connect(self.turned)
        self._tabs = QButtonGroup(self)
        self._tabs.idClicked.connect(self._turn_to)
        tabs = QGridLayout()
        tabs.setSpacing(3)
        for index, school in enumerate(SCHOOLS):
            tab = TabButton(school, word(school), name=f"school_{school}")
            tab.setFixedHeight(60)
            self._tabs.addButton(tab, index)
            tabs.addWidget(tab, *divmod(index, 3))
        self.column.addLayout(tabs)
        self.column.addWidget(self._list, 1)

    def choice(self) -> tuple[str, Spell] | None:
        return self._spells[self._list.currentRow()] if self._spells else None

    def show_spells(self, spells: dict[str, Spell], mana: int) -> None:
        self._spells = sorted(spells.items(), key=lambda pair: (SCHOOLS.index(pair[1].school), pair[1].level))
        self._list.show_entries([self._entry(key, spell, mana) for key, spell in self._spells])
        choice = self.choice()
        for index, school in enumerate(SCHOOLS):
            tab, known = self._tabs.button(index), sum(spell.school == school for spell in spells.values())
            tab.setEnabled(known > 0)
            set_tooltip(tab, plural(known, self.tr("One spell known"), self.tr("{n} spells known")))
            if choice and choice[1].school == school:
                tab.setChecked(True)

    def _entry(self, key: str, spell: Spell, mana: int) -> Entry:
        rank = f"{word(spell.school)} {NUMERALS[spell.level - 1]}"
        cost = self.tr("{n} mana").format(n=number(spell.mana))
        if spell.mana > mana:
            rank = self.tr("{rank} · too little mana").format(rank=rank)
        ink = palette.WARNING if spell.mana > mana else palette.MANA
        return Entry(key, glyph(key, spell.school), spell_name(spell.name), rank, cost, ink)

    def _turn_to(self, index: int) -> None:
        self._list.choose(next(key for key, spell in self._spells if spell.school == SCHOOLS[index]))
        self._list.scrollToItem(self._list.currentItem(), Listing.ScrollHint.PositionAtTop)
        self.turned.emit()
