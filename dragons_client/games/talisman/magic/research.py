"""The Research screen: which spells to study, and on what budget. Changes count at once."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.dial import Dial
from dragons_client.games.talisman.magic.laboratory import Laboratory
from dragons_client.games.talisman.magic.projects import Projects
from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.vocabulary import refusal, spell_name
from dragons_client.games.turns.figures import rule_between
from dragons_client.theme import palette
from dragons_client.theme.widgets import Banner, Figure, Panel, PictureBorder
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural, set_tooltip, signed
from shared.games.talisman.edits import with_research
from shared.games.talisman.forecast import ledgers, mana_left, research_energy
from shared.games.talisman.formulas.magic import mana_recovery
from shared.games.talisman.legality import research_fault
from shared.games.talisman.plan import Research
from shared.games.talisman.view import Study

_MONTHS_FOR_A_FIRST_SPELL = 3


class ResearchScreen(Screen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("research_screen")
        self._laboratory = Laboratory()
        self._laboratory.picked.connect(self._pick)
        self._warning = Banner(name="research_warning")
        set_tooltip(self._warning.button, self.tr("Change the monthly budget."))
        self._warning.acted.connect(self._remedy)
        self._gold = Dial("coin", self.tr("Gold"), "research_gold", step=10)
        self._gold.turned.connect(self._budget_gold)
        self._mana = Dial("mana", self.tr("Mana"), "research_mana", step=1)
        self._mana.turned.connect(self._budget_mana)
        self._projects = Projects()

        # The warning hangs over the shelves, so that it never moves a drawer.
        over = QVBoxLayout()
        over.setContentsMargins(30, 12, 30, 0)
        over.addWidget(self._warning, 0, Qt.AlignmentFlag.AlignTop)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        grid.addWidget(PictureBorder(self._laboratory), 0, 0, 2, 1)
        grid.addLayout(over, 0, 0)
        grid.addWidget(TitledPanel(self.tr("Monthly budget"), self._gold, self._mana), 0, 1)
        grid.addWidget(TitledPanel(self.tr("On the bench"), self._projects), 1, 1)
        grid.setColumnStretch(0, 10)
        grid.setColumnStretch(1, 3)
        grid.setRowStretch(1, 1)
        self._warning.raise_()
        self._sum = self._build_sum()

    def _build_sum(self) -> QWidget:
        self._from_gold = Figure("coin", title=self.tr("Gold"), size=24)
        self._from_mana = Figure("mana", title=self.tr("Mana"), size=24)
        self._shares = Figure("book", title=self.tr("Spells chosen"), size=24)
        self._each = Figure("spell", title=self.tr("Energy for each"), name="energy_each", size=24)
        strip = Panel()
        rule_between(QHBoxLayout(strip), (self._from_gold, self._from_mana, self._shares, self._each))
        return strip

    def bottom_bar(self) -> QWidget:
        return self._sum

    def refresh(self) -> None:
        view, research = self.view, self.plan.research
        energy = research_energy(view, self.plan)
        self._laboratory.show_studies(view, research.spells)
        studies = {study.spell: study for study in view.studies}
        chosen = [studies[key] for key in research.spells if key in studies]
        self._projects.show_studies(chosen, energy, all(study.known for study in view.studies), view.grimoire)
        self._show_gold()
        self._show_mana()
        self._from_gold.set_value(number(research.gold))
        self._from_mana.set_value(number(research.mana))
        self._shares.set_value(number(len(research.spells)))
        self._each.set_value(signed(energy), palette.GOLD_LIGHT)
        self._warn()
        self.setEnabled(not view.is_out)

    def _show_gold(self) -> None:
        gold, ledger = self.plan.research.gold, ledgers(self.view, self.plan)[0]
        # The slider ends near what the realm could pay, so that its useful part is not a sliver.
        means = max(gold, ledger.taxes + self.view.gold // 4)
        self._gold.show_value(
            gold, number(gold), min(self.view.rules.magic.most_gold, means // 100 * 100 + 100)
        )
        if ledger.unpaid:
            text = self.tr("The treasury cannot pay this month's bills. Any warm eggs will be lost.")
        else:
            text = self.tr("A gold is one energy. After all bills the treasury changes by {gold} a month.")
        self._gold.explain(text.format(gold=signed(ledger.balance)), harmful=bool(ledger.unpaid))

    def _show_mana(self) -> None:
        view, mana, magic = self.view, self.plan.research.mana, self.view.rules.magic
        recovery, pool = mana_recovery(view.rules, view.cities), mana_left(view, self.plan)
        # The whole legal range would leave the few points that matter a pixel each.
        most = min(magic.most_mana, max(view.mana + recovery, view.research.mana, mana))
        self._mana.show_value(mana, number(mana), most)
        if mana > pool:
            text = self.tr("Only {pool} mana is left to spend this month. You recover {recovery} a month.")
        else:
            text = self.tr("A mana is {energy} energy. You have {pool}, and recover {recovery} a month.")
        self._mana.explain(text.format(energy=magic.gold_a_mana, pool=pool, recovery=recovery), mana > pool)

    def _warn(self) -> None:
        research = self.plan.research
        funded = research.gold or research.mana
        if funded and not research.spells:
            self._warning.warn(
                self.tr("Your budget is being spent on nothing."),
                self.tr("It is paid every month, even with no spell chosen. Choose one, or stop it."),
                self.tr("Stop spending"),
            )
        elif research.spells and not funded:
            self._warning.warn(
                self.tr("Nothing will be learnt without a budget."),
                plural(
                    len(research.spells),
                    self.tr("Your chosen spell needs gold or mana every month."),
                    self.tr("Your {n} chosen spells need gold or mana every month."),
                ),
                self.tr("Spend {gold} gold a month").format(gold=number(self._first_budget())),
            )
        else:
            self._warning.hide()

    def _first_budget(self) -> int:
        magic = self.view.rules.magic
        return min(magic.most_gold, -(-magic.energy[0] // _MONTHS_FOR_A_FIRST_SPELL))

    def _remedy(self) -> None:
        research = self.plan.research
        self._order(replace(research, gold=self._first_budget()) if research.spells else Research())

    def _budget_gold(self, gold: int) -> None:
        self._order(replace(self.plan.research, gold=gold))

    def _budget_mana(self, mana: int) -> None:
        self._order(replace(self.plan.research, mana=mana))

    def _pick(self, study: Study) -> None:
        chosen = self.plan.research.spells
        if study.known:
            text = self.tr("You know {spell} already. Cast it from the Spells screen.")
            self.refused.emit(text.format(spell=spell_name(study.name)))
        elif study.spell in chosen:
            self._order(
                replace(self.plan.research, spells=tuple(key for key in chosen if key != study.spell))
            )
        else:
            self._order(replace(self.plan.research, spells=(*chosen, study.spell)))

    def _order(self, research: Research) -> None:
        if fault := research_fault(self.view, research):
            self.refused.emit(refusal(fault))
        elif research != self.plan.research:
            self.plan_edited.emit(with_research(self.plan, research))
