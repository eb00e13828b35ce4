"""The card under a hearth: its heat and what that will bring, or the offer to fill it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.eggs.breeds import BREED_ICONS, virtue
from dragons_client.games.talisman.eggs.outlook import HEAT_STEP
from dragons_client.games.talisman.eggs.vault import MOONLIGHT
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import (
    Button,
    ElidingLabel,
    Figure,
    HeatSlider,
    Icon,
    IconButton,
    Label,
    Panel,
    Role,
    Rule,
)
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.formulas.eggs import expected_quality, heat_cost, months_to_hatch
from shared.games.talisman.pieces import HATCHED, Egg
from shared.games.talisman.rules import Rules


class NestCard(Panel):
    """Its controls' names end in the nest's index, as in ``heat_0`` and ``add_egg_3``."""

    heat_chosen = Signal(int)
    egg_wanted = Signal()
    put_back = Signal()

    def __init__(self, index: int) -> None:
        super().__init__()
        self.setObjectName(f"nest_{index}")
        self.setAccessibleName(self.tr("Nest {n}").format(n=index + 1))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty_page(index))
        self._pages.addWidget(self._egg_page(index))

    def show_empty(self, rules: Rules, in_rack: int) -> None:
        self._turn_to(0, self._add)
        self.set_edge(MOONLIGHT.darker(140))
        self._add.setEnabled(in_rack > 0)
        cost = self.tr("Warming an egg costs {low} to {high} gold a month.")
        offer = cost.format(low=number(heat_cost(rules, 0)), high=number(heat_cost(rules, 100)))
        self._offer.setText(offer if in_rack else self.tr("No egg is left in the rack."))

    def show_egg(self, rules: Rules, egg: Egg, heat: int) -> None:
        self._turn_to(1, self.slider)
        self.set_edge(palette.GOLD)
        self._badge.set_icon(BREED_ICONS[egg.breed])
        self._title.setText(self.tr("{breed} egg").format(breed=word(egg.breed)))
        set_tooltip(self._title, virtue(egg.breed))
        self._back.setVisible(egg.nest is None)
        self._progress.setVisible(egg.nest is not None)
        self._progress.setText(self.tr("{n}% grown").format(n=100 * egg.warmth // HATCHED))
        self.slider.show_value(heat)
        words = (self.tr("Gentle"), self.tr("Warm"), self.tr("Hot"), self.tr("Searing"))
        self._heat.setText(words[min(heat // 25, len(words) - 1)])
        self._heat.set_colour(palette.mix(palette.GOLD_LIGHT, palette.WARNING, heat / 100))
        months = months_to_hatch(rules, egg, heat)
        self._time.set_value(plural(months, "{n}", self.tr("~{n}")))
        self._time.set_caption(plural(months, self.tr("month\nto hatch"), self.tr("months\nto hatch")))
        self._cost.set_value(number(heat_cost(rules, heat)))
        self._quality.set_value(self.tr("{n}%").format(n=expected_quality(rules, egg, heat)))

    def _turn_to(self, page: int, control: QWidget) -> None:
        """The keyboard stays with this nest when the control that it was on goes away."""
        if page != self._pages.currentIndex():
            focused = self.window().focusWidget()
            self._pages.setCurrentIndex(page)
            if focused is not None and self.isAncestorOf(focused):
                control.setEnabled(True)
                control.setFocus()

    def _empty_page(self, index: int) -> QWidget:
        self._offer = Label("", Role.DIM, wrap=True, centred=True)
        self._add = Button(
            self.tr("Add an egg"), name=f"add_egg_{index}", primary=True, size=fonts.SUBHEADING
        )
        set_tooltip(
            self._add, self.tr("Takes the breed that you have most of. To choose, click an egg in the rack.")
        )
        self._add.clicked.connect(self.egg_wanted)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(22, 6, 22, 14)
        column.setSpacing(2)
        column.addWidget(Label(self.tr("Empty nest"), Role.HEADING, colour=MOONLIGHT, centred=True))
        column.addWidget(self._offer, 1)
        column.addWidget(self._add)
        return page

    def _egg_page(self, index: int) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(8, 6, 8, 8)
        column.setSpacing(2)
        column.addLayout(self._title_row(index))
        column.addLayout(self._heat_row(index))
        column.addWidget(Rule())
        column.addLayout(self._figures(index))
        return page

    def _title_row(self, index: int) -> QHBoxLayout:
        self._badge = Icon("egg", 20)
        self._title = ElidingLabel("", Role.SUBHEADING)
        self._title.setFixedHeight(28)
        self._progress = Label("", Role.NOTE, size=fonts.SMALL)
        self._back = IconButton(
            "cross", self.tr("Put the egg back in the rack"), name=f"put_back_{index}", side=28
        )
        self._back.clicked.connect(self.put_back)
        row = QHBoxLayout()
        row.setSpacing(5)
        row.addWidget(self._badge)
        row.addWidget(self._title, 1)
        row.addWidget(self._progress)
        row.addWidget(self._back)
        return row

    def _heat_row(self, index: int) -> QHBoxLayout:
        self.slider = HeatSlider(name=f"heat_{index}", label=self.tr("Heat of nest {n}").format(n=index + 1))
        self.slider.setSingleStep(HEAT_STEP)
        self.slider.setPageStep(5 * HEAT_STEP)
        set_tooltip(
            self.slider, self.tr("A hotter egg hatches sooner, but costs more and gives a weaker dragon.")
        )
        self.slider.valueChanged.connect(self.heat_chosen)
        self._heat = Label("", Role.STRONG, centred=True)
        self._heat.setFixedWidth(62)
        row = QHBoxLayout()
        row.setSpacing(2)
        row.addWidget(Icon("flame", 20))
        row.addWidget(self.slider, 1)
        row.addWidget(self._heat)
        return row

    def _figures(self, index: int) -> QHBoxLayout:
        size = fonts.HEADING
        self._time = Figure(
            "hourglass", caption=self.tr("months\nto hatch"), name=f"months_{index}", size=size
        )
        self._cost = Figure("coin", caption=self.tr("gold\na month"), name=f"cost_{index}", size=size)
        self._quality = Figure(
            "sword", caption=self.tr("expected\nquality"), name=f"quality_{index}", size=size
        )
        set_tooltip(
            self._quality,
            self.tr("The dragon's health and strength for life, against the usual for its breed."),
        )
        row = QHBoxLayout()
        row.setSpacing(2)
        row.addWidget(self._time, 6)
        row.addWidget(Rule(vertical=True))
        row.addWidget(self._cost, 6)
        row.addWidget(Rule(vertical=True))
        row.addWidget(self._quality, 7)
        return row
