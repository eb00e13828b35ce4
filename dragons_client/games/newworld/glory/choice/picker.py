"""The dialog in which a player picks a nation, or builds one."""

from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QStackedWidget, QWidget

from dragons_client.games.newworld.glory.choice.builder import NationBuilder
from dragons_client.games.newworld.glory.choice.sheet import NationSheet
from dragons_client.games.newworld.glory.choice.tiles import NationTile
from dragons_client.games.newworld.glory.portrait import portrait
from dragons_client.games.newworld.glory.words import abilities_listed, bonuses_listed, gambler_needs
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Dialog, ElidingLabel, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.glory.choice import CUSTOM, check_design, chosen_charter, is_allowed, written
from shared.games.newworld.glory.rules import GloryRules
from shared.games.options import Options
from shared.mistake import Mistake

_COLUMNS = 4


class NationPicker(Dialog):
    """Each legal choice is sent at once, so that a sudden start loses none."""

    chosen = Signal(str)
    """The value of the option ``nation``."""

    def __init__(
        self, owner: QWidget, rules: GloryRules, arms: Arms, options: Options, choice: str, absent: str
    ) -> None:
        """``absent`` names the player by file for whom the host chooses, and is empty for one's own."""
        super().__init__(owner, "", name="nation_picker", width=min(1280, owner.window().width() - 24))
        theirs = self.tr("Choose the nation of {name}").format(name=absent)
        self.title.setText(theirs if absent else self.tr("Choose your nation"))
        self.setAccessibleName(self.title.text())
        self._absent = absent
        self._rules, self._arms, self._options, self._choice = rules, arms, options, choice
        self._design = self._charter() if choice.startswith(CUSTOM) else None
        self._tiles = self._make_tiles()
        self._builder = NationBuilder(rules)
        self._builder.edited.connect(self._redesign)
        self._builder.refused.connect(self._say)
        self._builder.left.connect(self._show_gallery)
        self._sheet = NationSheet(rules)
        self._sheet.setFixedWidth(390)
        self._note = ElidingLabel("", Role.NOTE, centred=True)
        self._note.setObjectName("nation_note")
        self._pages = QStackedWidget()
        self._lay_out()
        done = self.add_button(self.tr("Done"), name="close_nation_picker", primary=True)
        set_tooltip(done, self.tr("Keep this nation"))
        self._show()

    def open(self) -> None:
        super().open()
        if self._design is None:
            self._show_gallery()
        else:
            self._show_builder()

    def show_options(self, options: Options) -> None:
        """The host has changed them, which may rule the Gambler in or out."""
        if options == self._options:
            return
        lost = self._charter()
        self._options = options
        if self._design and not is_allowed(self._design, options):
            kept = tuple(each for each in self._design.abilities if each != "gambler")
            self._design = replace(self._design, abilities=kept)
        if lost and not is_allowed(lost, options):
            self._choose(written(self._design) if self._design and not lost.name else "")
            self._say(gambler_needs())
        else:
            self._show()

    def _make_tiles(self) -> dict[str, NationTile]:
        tiles = {
            key: NationTile(
                f"nation_{key}",
                each.name,
                abilities_listed(each),
                bonuses_listed(each),
                portrait(each, self._arms),
            )
            for key, each in self._rules.nations.items()
        }
        dealt, built = self.tr("Any ready-made nation"), self.tr("Spend points as you like")
        tiles[""] = NationTile(
            "nation_by_dice", self.tr("By the dice"), dealt, dealt, portrait(None, self._arms)
        )
        workshop = portrait(Charter(abilities=("builder", "general", "trader", "colonist")), self._arms)
        tiles[CUSTOM] = NationTile("nation_custom", self.tr("Build your own"), built, built, workshop)
        for key, tile in tiles.items():
            tile.clicked.connect(lambda _=False, each=key: self._pick(each))
        return tiles

    def _lay_out(self) -> None:
        gallery = QWidget()
        grid = QGridLayout(gallery)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, tile in enumerate(self._tiles.values()):
            # The builder's tile fills out the last row.
            span = _COLUMNS - place % _COLUMNS if tile is self._tiles[CUSTOM] else 1
            grid.addWidget(tile, place // _COLUMNS, place % _COLUMNS, 1, span)
            grid.setColumnStretch(place % _COLUMNS, 1)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(gallery)
        area.setFocusPolicy(gallery.focusPolicy())
        self._pages.addWidget(area)
        self._pages.addWidget(self._builder)
        for part in (self._pages, self._sheet):
            part.setFixedHeight(min(640, self.window().height() - 215))
        row = QHBoxLayout()
        row.setSpacing(12)
        row.addWidget(self._pages, 1)
        row.addWidget(self._sheet)
        self.body.addLayout(row)
        self.body.addWidget(self._note)

    def _charter(self) -> Charter | None:
        return chosen_charter(self._choice, self._rules, self._options)

    def _pick(self, key: str) -> None:
        if key == CUSTOM:
            self._redesign(self._design or self._first_design())
            self._show_builder()
        elif key and not is_allowed(self._rules.nations[key], self._options):
            is_one = self.tr("{nation} is a Gambler.").format(nation=self._rules.nations[key].name)
            self._say(f"{is_one} {gambler_needs()}")
        else:
            self._choose(key)

    def _first_design(self) -> Charter:
        """The abilities of the nation that was chosen, if they can be afforded."""
        with suppress(Mistake):
            design = Charter(abilities=(self._charter() or Charter()).abilities)
            check_design(design, self._rules.custom)
            return design
        return Charter()

    def _redesign(self, design: Charter) -> None:
        self._design = design
        self._choose(written(design))

    def _choose(self, choice: str) -> None:
        self._choice = choice
        self.chosen.emit(choice)
        self._show()

    def _show(self) -> None:
        for key, tile in self._tiles.items():
            tile.setChecked(tile is self._chosen_tile())
            allowed = is_allowed(self._rules.nations.get(key, Charter()), self._options)
            tile.set_barred("" if allowed else gambler_needs())
        self._builder.present(self._design or Charter(), self._options)
        self._sheet.present(self._charter(), self._arms)
        self._say("")

    def _chosen_tile(self) -> NationTile:
        return self._tiles.get(self._choice, self._tiles[CUSTOM])

    def _show_gallery(self) -> None:
        self._pages.setCurrentIndex(0)
        self._chosen_tile().setFocus()

    def _show_builder(self) -> None:
        self._pages.setCurrentWidget(self._builder)
        self._builder.setFocus()

    def _say(self, objection: str) -> None:
        secret = self.tr("Nobody else is told your nation until the game is over, not even the host.")
        if self._absent:
            secret = self.tr("A player by file is not here to choose. Ask them which they want.")
        self._note.setText(objection or secret)
        self._note.set_colour(palette.WARNING if objection else None)
