"""One nation, written out on parchment."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.encyclopedia.pages import Plate
from dragons_client.games.newworld.glory.portrait import portrait
from dragons_client.games.newworld.glory.words import ability_words, activity_words, bonus_text, nation_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Bar, Icon, Label, Parchment, Role
from shared.games.newworld.glory.charter import ACTIVITIES, Charter
from shared.games.newworld.glory.rules import GloryRules


class NationSheet(Parchment):
    def __init__(self, rules: GloryRules) -> None:
        super().__init__()
        self.setObjectName("nation_sheet")
        self._rules = rules
        self._title = Label("", Role.TITLE, colour=palette.BANNER, size=28, centred=True)
        self._page = QWidget()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(14, 6, 14, 12)
        self._column.setSpacing(4)
        self._column.addWidget(self._title)
        self._column.addWidget(self._page, 1)

    def present(self, charter: Charter | None, arms: Arms) -> None:
        self._title.setText(nation_name(charter) if charter else self.tr("By the dice"))
        before, self._page = self._page, QWidget()
        column = QVBoxLayout(self._page)
        column.setContentsMargins(0, 0, 0, 0)
        plate = Plate(portrait(charter, arms))
        plate.setMaximumHeight(230)
        column.addWidget(plate, 100)
        if charter is None:
            words = self.tr(
                "As the game begins you are dealt one of the ready-made nations, as the bots are."
            )
            column.addWidget(Label(words, colour=palette.INK, wrap=True, centred=True))
        else:
            column.addLayout(self._abilities(charter))
        column.addStretch(1)
        if charter is not None:
            column.addLayout(self._bonuses(charter))
        self._column.replaceWidget(before, self._page)
        before.hide()
        before.deleteLater()

    def _abilities(self, charter: Charter) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for place, ability in enumerate(charter.abilities):
            words = ability_words(ability, self._rules.abilities)
            text = Label(f"{words.how} {words.detail}", colour=palette.INK, size=14, wrap=True)
            text.setContentsMargins(0, 0, 0, 4)
            icon = Icon(words.icon, 26, tint=palette.BANNER)
            grid.addWidget(icon, 2 * place, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(words.title, Role.STRONG, colour=palette.BANNER), 2 * place, 1)
            grid.addWidget(text, 2 * place + 1, 1)
        return grid

    def _bonuses(self, charter: Charter) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(1)
        for row, activity in enumerate(ACTIVITIES):
            words, bonus = activity_words(activity), charter.bonus(activity)
            bar = Bar(palette.BANNER.lighter(130), thickness=8)
            bar.set_value(bonus, max([self._rules.custom.most_bonus, *charter.bonuses.values()]))
            parts = (
                Icon(words.icon, 18, tint=palette.INK),
                Label(words.title, colour=palette.INK, size=fonts.LABEL),
                bar,
                Label(bonus_text(bonus), Role.STRONG, colour=palette.BANNER if bonus else palette.INK_DIM),
            )
            for place, part in enumerate(parts):
                grid.addWidget(part, row, place)
        return grid
