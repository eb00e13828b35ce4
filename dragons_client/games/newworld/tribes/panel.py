"""The tribes that the player has met: their temper, and what may change it."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.newworld.vocabulary import attitude_name
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, Label, Parchment, Role
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.newworld.tribes.tribe import TribeSeen, hears, odds_of_conversion
from shared.games.newworld.view import View

_INKS = {"friendly": palette.GOOD, "hostile": palette.WARNING, "converted": palette.MANA}


class Tribes(TitledPanel):
    map_wanted = Signal(object)
    trade_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__("")
        self.title.setText(self.tr("Tribes"))
        self.listing = Listing(
            "tribes", self.tr("The tribes that you have met"), self.tr("You have met no tribe yet.")
        )
        self.listing.chosen.connect(self._tell)
        self.listing.opened.connect(self._visit)
        self.temper = Label("", colour=palette.INK, size=15, wrap=True)
        self.faith = Label("", Role.NOTE, colour=palette.INK_DIM, wrap=True)
        self._scroll = Parchment()
        column = QVBoxLayout(self._scroll)
        column.addWidget(self.temper)
        column.addWidget(self.faith)
        self._place = Button(self.tr("Map"), name="tribe_place", icon="map")
        set_tooltip(self._place, self.tr("Move the map to the tribe’s village"))
        self._place.clicked.connect(self._visit)
        self._trade = Button(self.tr("Trade"), name="tribe_trade", icon="scales")
        set_tooltip(self._trade, self.tr("Trade with the tribe from your nearest colony"))
        self._trade.clicked.connect(lambda: self.trade_wanted.emit(self._chosen()))
        buttons = QHBoxLayout()
        buttons.addWidget(self._place)
        buttons.addWidget(self._trade)
        self.column.addWidget(self.listing, 1)
        self.column.addWidget(self._scroll)
        self.column.addLayout(buttons)

    def present(self, view: View) -> None:
        self._view = view
        one, many = self.tr("One defender when last seen"), self.tr("{n} defenders when last seen")
        self.listing.show_entries(
            [
                Entry(
                    tribe.id,
                    "village",
                    tribe.name,
                    plural(tribe.defenders, one, many),
                    attitude_name(tribe.attitude),
                    _INKS[tribe.attitude],
                )
                for tribe in view.tribes
            ]
        )
        self._scroll.setVisible(bool(view.tribes))
        self._place.setVisible(bool(view.tribes))
        self._trade.setVisible(bool(view.tribes) and any(each.seat == view.seat for each in view.colonies))
        self._tell()

    def _chosen(self) -> TribeSeen | None:
        return next((tribe for tribe in self._view.tribes if tribe.id == self.listing.choice()), None)

    def _visit(self) -> None:
        if tribe := self._chosen():
            self.map_wanted.emit(tribe.area)

    def _tell(self) -> None:
        if tribe := self._chosen():
            words = self.tr(
                "They let your people pass through their range, which reaches {range} squares. Nobody may "
                "build there."
            )
            if tribe.attitude == "hostile":
                words = self.tr(
                    "They defend their range, which reaches {range} squares: soldiers are fought, and the "
                    "unarmed are led out."
                )
            self.temper.setText(words.format(range=tribe.range))
            self.faith.setText(self._faith(tribe))

    def _faith(self, tribe: TribeSeen) -> str:
        if tribe.attitude == "converted":
            return self.tr("They have taken up your faith, and keep it unless you attack them.")
        rules = self._view.rules.tribes
        near = [
            each for each in self._view.colonies if each.levels("church") and hears(tribe, each.area, rules)
        ]
        if not near:
            words = self.tr(
                "A colony with a church within {squares} squares of their village may convert them."
            )
            return words.format(squares=tribe.range + rules.church_reach)
        colony = max(near, key=lambda each: each.levels("church"))
        friendly = tribe.attitude == "friendly"
        chances, among = odds_of_conversion(colony.levels("church"), rules, friendly=friendly)
        words = self.tr(
            "{colony} has a {percent}% chance each turn to convert them, unless they have another’s faith "
            "or you have lately attacked them."
        )
        return words.format(colony=colony.name, percent=QLocale().toString(100 * min(1.0, chances / among)))
