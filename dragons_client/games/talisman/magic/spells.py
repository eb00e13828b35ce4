"""The Spells screen: choose a known spell and a valid target, cast it, or withdraw a cast."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dragons_client.games.talisman.magic.aim import Aim
from dragons_client.games.talisman.magic.circle import Circle
from dragons_client.games.talisman.magic.grimoire import Grimoire
from dragons_client.games.talisman.magic.lore import glyph, lasting
from dragons_client.games.talisman.magic.targets import Targets
from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.vocabulary import refusal, spell_name, spell_text
from dragons_client.games.turns.figures import rule_between
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import (
    Button,
    ElidingLabel,
    Figure,
    Label,
    Panel,
    Parchment,
    PictureBorder,
    Role,
)
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural, set_tooltip, signed
from shared.games.talisman.edits import with_cast, without_cast
from shared.games.talisman.forecast import mana_left
from shared.games.talisman.formulas.magic import mana_recovery
from shared.games.talisman.legality import cast_fault
from shared.games.talisman.plan import Cast
from shared.games.talisman.rules import Spell
from shared.games.talisman.targets import in_range, is_valid_area, needs_area, valid_targets


class SpellsScreen(Screen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("spells_screen")
        self._grimoire = Grimoire()
        self._grimoire.turned.connect(self.refresh)
        self._circle, self._aim, self._stage = Circle(), Aim(), QStackedWidget()
        self._aim.aimed.connect(self.refresh)
        self._stage.addWidget(self._circle)
        self._stage.addWidget(self._aim)
        self._targets = Listing("spell_targets", self.tr("Valid targets"))
        self._targets.chosen.connect(self.refresh)
        self._targets.opened.connect(self._cast)
        self._hindrance = Label("", Role.DIM, size=14, centred=True, wrap=True)
        self._hindrance.setObjectName("cast_hindrance")
        self._hindrance.setFixedHeight(2 * self._hindrance.fontMetrics().height())
        self._cast_button = Button(self.tr("Cast"), name="cast", primary=True, icon="spell", size=20)
        set_tooltip(self._cast_button, self.tr("Cast the spell. It can be withdrawn until the month ends."))
        self._cast_button.clicked.connect(self._cast)
        self._casts = Listing("casts", self.tr("Cast this month"), self.tr("Nothing yet."))
        self._withdraw_button = Button(self.tr("Withdraw"), name="withdraw")
        set_tooltip(self._withdraw_button, self.tr("Take the marked cast back, and keep its mana."))
        self._withdraw_button.clicked.connect(self._withdraw)

        self._charms = Label("", Role.NOTE, colour=palette.MANA, centred=True, wrap=True)
        self._charms.setObjectName("realm_charms")

        middle, right = QVBoxLayout(), QVBoxLayout()
        middle.addWidget(PictureBorder(self._stage), 1)
        middle.addWidget(self._build_page())
        right.addWidget(TitledPanel(self.tr("Target"), self._targets, self._hindrance, self._cast_button), 3)
        right.addWidget(
            TitledPanel(self.tr("Cast this month"), self._casts, self._charms, self._withdraw_button), 2
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(self._grimoire, 24)
        row.addLayout(middle, 49)
        row.addLayout(right, 27)
        self._sum = self._build_sum()

    def bottom_bar(self) -> QWidget:
        return self._sum

    def refresh(self) -> None:
        view, plan = self.view, self.plan
        left, targets = mana_left(view, plan), Targets(view, plan, self.wizards)
        self._grimoire.show_spells(view.rules.spells, left)
        choice = self._grimoire.choice()
        self._show_page(choice[1] if choice else None)
        self._circle.show_spell((choice[0], choice[1].school) if choice else None)
        on_map = choice is not None and needs_area(choice[1])
        self._stage.setCurrentWidget(self._aim if on_map else self._circle)
        self._targets.empty_text = self._lack(choice[1]) if choice else ""
        self._targets.show_entries(
            [targets.entry(cast) for cast in (self._offers(*choice) if choice else ())]
        )
        self._show_hindrance()
        self._casts.show_entries([self._cast_entry(cast, targets) for cast in plan.casts])
        self._withdraw_button.setEnabled(bool(plan.casts))
        self._charms.setText("\n".join(lasting(charm.name, charm.months) for charm in view.charms))
        self._charms.setVisible(bool(view.charms))
        self._pool.set_value(number(view.mana))
        self._spent.set_value(signed(left - view.mana))
        self._research.set_value(signed(-min(left, plan.research.mana)))
        self._recovery.set_value(signed(mana_recovery(view.rules, view.cities)), palette.MANA)

    def _offers(self, key: str, spell: Spell) -> list[Cast]:
        if spell.target == "none":
            return [Cast(key)]
        targets = [Cast(key, target.id) for target in valid_targets(self.view, self.plan, spell)]
        if not needs_area(spell):
            return targets
        struck = [cast.area for cast in self.plan.casts if cast.spell == key and cast.area]
        self._aim.show_spell(self.view, self.wizards, spell, struck)
        if spell.target == "area":
            return [Cast(key, area=self._aim.area)] if self._aim.area else []
        return targets

    def _chosen_cast(self) -> Cast | None:
        """The list holds a dragon without its place, so that it stays chosen while the place changes."""
        cast = self._targets.choice()
        if not isinstance(cast, Cast):
            return None
        if needs_area(self.view.rules.spells[cast.spell]):
            return Cast(cast.spell, cast.target, self._aim.area)
        return cast

    def _misaimed(self, cast: Cast) -> str:
        spell = self.view.rules.spells[cast.spell]
        if not needs_area(spell) or (cast.area and is_valid_area(self.view, spell, cast.area)):
            return ""
        if cast.area is None:
            return self.tr("Now click the place on the map that it is to go to.")
        if not in_range(self.view, spell, cast.area):
            return self.tr("That area is out of range: it lies in shadow.")
        if spell.effect == "found":
            return self.tr("A city needs explored land, with no other city beside it.")
        return self.tr("Choose land that you have explored.")

    def _lack(self, spell: Spell) -> str:
        if spell.effect == "lay":
            return self.tr("It needs a dragon that is at your home.")
        if spell.effect == "move":
            return self.tr("It needs a dragon that carries no part of the Talisman.")
        return {
            "dead_dragon": self.tr("No dragon of yours lies slain."),
            "own_piece": self.tr("You have no dragon or city within its range."),
            "egg": self.tr("No egg lies in a nest."),
            "own_dragon": self.tr("You have no dragon within its range."),
            "rival_dragon": self.tr("No rival dragon is in sight and in range."),
            "own_city": self.tr("You have no city within its range."),
            "rival_city": self.tr("You know of no rival city that it can reach."),
            "area": self.tr("Click an area on the map. Drag to move the map, and scroll to zoom."),
        }.get(spell.target, "")

    def _show_hindrance(self) -> None:
        cast = self._chosen_cast()
        fault = cast_fault(self.view, self.plan, cast) if cast else None
        if cast in self.plan.casts:
            text, colour = self.tr("Cast. You can withdraw it until the month ends."), palette.GOOD
        elif cast and (misaimed := self._misaimed(cast)):
            text, colour = misaimed, palette.WARNING
        elif fault:
            text, colour = refusal(fault), palette.WARNING
        else:
            text, colour = self.tr("It takes effect as the month ends.") if cast else "", palette.DIM
        self._hindrance.setText(text)
        self._hindrance.set_colour(colour)
        self._cast_button.setEnabled(cast is not None and not fault)

    def _show_page(self, spell: Spell | None) -> None:
        self._cost.setText(self.tr("{n} mana").format(n=number(spell.mana)) if spell else "")
        if spell is None:
            self._name.setText(self.tr("You know no spell yet"))
            self._text.setText(self.tr("Choose one on the Research screen, and give it a budget."))
            self._range.setText("")
            return
        self._name.setText(spell_name(spell.name))
        self._text.setText(spell_text(spell))
        ranged = (
            self.tr("Reaches one area from your nearest city or dragon."),
            self.tr("Reaches {n} areas from your nearest city or dragon."),
        )
        reach = plural(spell.range, *ranged) if spell.range else self.tr("Reaches any distance.")
        self._range.setText("" if spell.target == "none" else reach)

    def _cast_entry(self, cast: Cast, targets: Targets) -> Entry:
        spell = self.view.rules.spells[cast.spell]
        cost = self.tr("{n} mana").format(n=number(spell.mana))
        return Entry(
            cast,
            glyph(cast.spell, spell.school),
            spell_name(spell.name),
            targets.aim(cast),
            cost,
            palette.MANA,
        )

    def _cast(self) -> None:
        if cast := self._chosen_cast():
            if fault := cast_fault(self.view, self.plan, cast):
                self.refused.emit(self._misaimed(cast) or refusal(fault))
            else:
                self._targets.setFocus()
                self.plan_edited.emit(with_cast(self.plan, cast))
                self._casts.choose(cast)

    def _withdraw(self) -> None:
        if isinstance(cast := self._casts.choice(), Cast):
            self.plan_edited.emit(without_cast(self.plan, cast))

    def _build_page(self) -> Parchment:
        self._name = ElidingLabel("", Role.HEADING, colour=palette.INK, size=26)
        self._cost = Label("", Role.SUBHEADING, colour=palette.MANA.darker(260))
        self._text = Label("", colour=palette.INK, size=fonts.SUBHEADING, wrap=True)
        self._text.setObjectName("spell_text")
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._range = Label("", Role.NOTE, colour=palette.INK_DIM)
        page = Parchment()
        grid = QGridLayout(page)
        grid.setContentsMargins(18, 6, 18, 8)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self._name, 0, 0)
        grid.addWidget(self._cost, 0, 1)
        grid.addWidget(self._text, 1, 0, 1, 2)
        grid.addWidget(self._range, 2, 0, 1, 2)
        return page

    def _build_sum(self) -> Panel:
        self._pool = Figure("mana", title=self.tr("Mana"), size=24)
        self._spent = Figure("spell", title=self.tr("For casts"), name="mana_spent", size=24)
        self._research = Figure("book", title=self.tr("For research"), size=24)
        self._recovery = Figure("moon", title=self.tr("Recovery"), size=24)
        strip = Panel()
        rule_between(QHBoxLayout(strip), (self._pool, self._spent, self._research, self._recovery))
        return strip
