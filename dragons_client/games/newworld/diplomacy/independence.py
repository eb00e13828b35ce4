"""The mother country: what independence needs, brings and costs, and how the war for it stands."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.diplomacy.clauses import Clause, Clauses
from dragons_client.games.newworld.diplomacy.defence import Defence
from dragons_client.games.newworld.diplomacy.embassy import Embassy
from dragons_client.games.newworld.diplomacy.royal_army import own_army, whereabouts
from dragons_client.games.newworld.diplomacy.words import ROYAL_ARMS
from dragons_client.games.newworld.vocabulary import refusal, units_listed
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Dialog, Label, Parchment, PictureBorder, Role
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.newworld.battle.record import Army
from shared.games.newworld.diplomacy.checking import growth_fault, independence_fault
from shared.games.newworld.diplomacy.crown import army_against
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import View


def allegiance(view: View, plan: Plan) -> str:
    if own_army(view):
        return QCoreApplication.translate("Independence", "War of independence")
    if view.is_independent:
        return QCoreApplication.translate("Independence", "You are independent")
    return (
        QCoreApplication.translate("Independence", "Declaring independence")
        if plan.independence
        else QCoreApplication.translate("Independence", "You are loyal")
    )


class Independence(TitledPanel):
    plan_edited = Signal(object)
    map_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.translate("Independence", "The mother country"))
        self._embassy, self._defence = Embassy(), Defence()
        self.state = Label("", Role.HEADING, colour=palette.BANNER, centred=True)
        self.terms = Clauses("independence_terms")
        self.fault = Label("", Role.WARNING, size=fonts.LABEL, wrap=True, centred=True)
        scroll = Parchment()
        words = QVBoxLayout(scroll)
        words.setContentsMargins(18, 10, 18, 12)
        words.addWidget(self.state)
        words.addWidget(self.terms)
        self.declare = Button(name="declare_independence", primary=True, size=18)
        self.declare.clicked.connect(self._ask)
        self._place = Button(self.tr("Show on the map"), name="royal_army_place", icon="map")
        set_tooltip(self._place, self.tr("Move the map to the royal army"))
        self._place.clicked.connect(self._visit)
        buttons = QHBoxLayout()
        buttons.addWidget(self.declare)
        buttons.addWidget(self._place)
        self.column.addWidget(PictureBorder(self._embassy), 1)
        self.column.addWidget(scroll)
        self.column.addWidget(self.fault)
        self.column.addLayout(buttons)

    def present(self, view: View, plan: Plan, seats: Sequence[Seat]) -> None:
        assert view.seat is not None
        self._view, self._plan, army = view, plan, own_army(view)
        self._embassy.present(seats[view.seat].arms, ROYAL_ARMS, war=bool(army) or plan.independence)
        self.state.setText(allegiance(view, plan))
        if army:
            lines = [
                ("ship", whereabouts(view, army)),
                ("infantry", self._muster(army.army)),
                ("sword", self._stakes()),
                ("shield", self._defence.words(view)),
            ]
        elif view.is_independent:
            lines = [
                ("flag", self.tr("The royal army is beaten, and no other will come.")),
                ("star", self._reward()),
            ]
        else:
            ripe = not growth_fault(view.colonies, view.rules.diplomacy.independence)
            last = ("shield", self._defence.words(view)) if ripe else ("colony", self._needs())
            lines = [*self._consequences(), last]
        self.terms.present(lines)
        playing = not view.outcome and view.players[view.seat].out_at is None
        fault = None if view.is_independent else independence_fault(view)
        words = refusal(fault or "")
        if view.turn < view.may_rebel_from:
            words += " " + self.tr("You may declare again in turn {turn}.").format(turn=view.may_rebel_from)
        self.fault.setText(words)
        self.fault.setVisible(bool(fault))
        self.declare.setText(
            self.tr("Take it back") if plan.independence else self.tr("Declare independence")
        )
        set_tooltip(self.declare, words or self._reward())
        self.declare.setVisible(playing and not view.is_independent)
        self.declare.setEnabled(not fault)
        self._place.setVisible(bool(army and army.area))

    def _people(self) -> int:
        return sum(colony.people for colony in self._view.colonies)

    def _needs(self) -> str:
        rules = self._view.rules.diplomacy.independence
        return self.tr(
            "Independence needs a city centre of level {level} (your best: {best}) and "
            "{people} people (you have {have})."
        ).format(
            level=rules.centre_level,
            best=max((colony.level for colony in self._view.colonies), default=0),
            people=number(rules.people),
            have=number(self._people()),
        )

    def _reward(self) -> str:
        words = self.tr("Independence is worth {points} points, and ends all trade with the mother country.")
        if "colonist" in self._view.charter.abilities:
            words += " " + self.tr("As a Colonist you lose your bonus by it.")
        return words.format(points=number(self._view.rules.diplomacy.independence.points))

    def _consequences(self) -> list[Clause]:
        crown = self._view.rules.diplomacy.crown
        sails = plural(
            crown.muster + 1,
            self.tr("A turn after you declare, a royal army is sighted, bound for your greatest colony."),
            self.tr("{n} turns after you declare, a royal army is sighted, bound for your greatest colony."),
        )
        return [
            ("star", self._reward()),
            ("ship", f"{sails} {self._muster(army_against(self._people(), crown))}"),
            ("sword", self._stakes()),
        ]

    def _muster(self, army: Army) -> str:
        return self.tr("It has {soldiers}, of level {level}.").format(
            soldiers=units_listed(each.arm for each in army.fighters),
            level=self._view.rules.diplomacy.crown.level,
        )

    def _stakes(self) -> str:
        army, crown = own_army(self._view), self._view.rules.diplomacy.crown
        freedom = plural(
            army.assaults_left if army and army.assaults_left else crown.assaults,
            self.tr("Destroy it, or beat off one assault, and you are free for good."),
            self.tr("Destroy it, or beat off {n} assaults, and you are free for good."),
        )
        defeat = self.tr(
            "If it wins once, the colony is sacked, and you lose your independence and its points."
        )
        return f"{freedom} {defeat}"

    def _ask(self) -> None:
        if self._plan.independence:
            self._wish(False)
            return
        dialog = Dialog(
            self,
            self.tr("Declare independence"),
            "\n\n".join([*(words for _, words in self._consequences()), self._defence.words(self._view)]),
            name="independence_dialog",
        )
        dialog.add_button(self.tr("Cancel"), name="independence_cancel")
        dialog.add_button(
            self.tr("Declare it"), lambda: self._wish(True), name="independence_confirm", primary=True
        )
        dialog.open()

    def _wish(self, wanted: bool) -> None:
        self.plan_edited.emit(replace(self._plan, independence=wanted))

    def _visit(self) -> None:
        if army := own_army(self._view):
            self.map_wanted.emit(army.area)
