"""What the player does with each rival's crates: lets them pass, levies a tariff, or seizes them."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QCoreApplication, Signal

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.trade.fields import Switch
from dragons_client.games.newworld.trade.notice import Notice
from dragons_client.games.newworld.trade.pictures import picture_of
from dragons_client.games.newworld.vocabulary import percent, refusal
from dragons_client.theme import palette
from dragons_client.theme.widgets.listing import Entry
from shared.games.newworld.diplomacy.edits import proposed, with_proposal
from shared.games.newworld.diplomacy.ladder import EMBARGO, may_levy, may_seize
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.edits import with_tariff
from shared.games.newworld.trade.partners import tariff_fault
from shared.games.newworld.view import View

Policy = Literal["pass", "tariff", "seize"]


def policy_towards(view: View, plan: Plan, other: int) -> Policy:
    """A lower standing that is planned counts, as it needs no answer."""
    level, wanted = view.players[other].level, proposed(plan, other)
    if other in plan.war or may_seize(level if wanted is None else min(level, wanted)):
        return "seize"
    return "tariff" if other in plan.tariffs else "pass"


def rival_rows(view: View, plan: Plan, seats: Sequence[Seat]) -> list[Entry]:
    looks = {
        "pass": (QCoreApplication.translate("Trade", "Their crates pass freely"), "", None),
        "tariff": (
            QCoreApplication.translate("Trade", "Their crates pay a tariff"),
            percent(view.rules.trade.tariff),
            palette.GOLD_LIGHT,
        ),
        "seize": (
            QCoreApplication.translate("Trade", "Their crates are seized"),
            QCoreApplication.translate("Trade", "all"),
            palette.WARNING,
        ),
    }
    return [
        Entry(other, seats[other].arms, seats[other].name, *looks[policy_towards(view, plan, other)])
        for other, player in enumerate(view.players)
        if other != view.seat and player.out_at is None
    ]


class TollCard(Notice):
    plan_edited = Signal(object)
    nations_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("trade_toll")
        self._policies: Switch[Policy] = Switch(
            "trade_toll",
            {
                "pass": ("peace", self.tr("Let pass"), self.tr("Take nothing from their crates.")),
                "tariff": ("coin", self.tr("Tariff"), self.tr("Take a share of each crate that passes.")),
                "seize": (
                    "skull",
                    self.tr("Seize"),
                    self.tr("Lay an embargo on them, and take every crate."),
                ),
            },
        )
        self.column.insertWidget(1, self._policies)
        self._policies.picked.connect(self._pick)

    def show_rival(self, view: View, plan: Plan, seats: Sequence[Seat], other: int) -> None:
        self._view, self._plan, self._other = view, plan, other
        policy, level, rules = policy_towards(view, plan, other), view.players[other].level, view.rules.trade
        settled = may_seize(level) or other in plan.war
        if settled:
            text = self.tr("Under an embargo or at war, each of you seizes the other's crates.")
        elif not may_levy(level):
            text = refusal(tariff_fault(view, other) or "")
        elif policy == "seize":
            text = self.tr(
                "An embargo begins as the turn ends. It closes the market between you, lets them seize "
                "yours, and is lifted only if they agree."
            )
        elif policy == "tariff":
            text = self.tr("You take {percent}% of each crate, once. They are told who took it.")
        else:
            text = self.tr("You take nothing. A tariff would take {percent}% of each crate.")
        where = self.tr(
            "You stop crates on the green squares: near your soldiers by land and your ships by sea "
            "(reach {near}), and round a colony with a fort (reach {far})."
        ).format(near=rules.unit_reach, far=rules.fort_reach)
        is_free = may_levy(level) and not settled
        self.show_notice(
            picture_of("toll", seats[other].arms),
            self.tr("The crates of {nation}").format(nation=seats[other].name),
            text.format(percent=rules.tariff),
            where,
            None if is_free else ("flag", self.tr("To the nations"), self.nations_wanted.emit),
            warns=policy == "seize",
        )
        self._policies.show_choice(policy)
        for each, button in self._policies.buttons.items():
            button.setEnabled(is_free or each == policy)

    def _pick(self, policy: Policy) -> None:
        view, plan, other = self._view, self._plan, self._other
        if policy == policy_towards(view, plan, other):
            return
        if policy == "seize":
            self.plan_edited.emit(with_proposal(plan, other, EMBARGO))
            return
        if proposed(plan, other) == EMBARGO:
            plan = with_proposal(plan, other, None)
        self.plan_edited.emit(with_tariff(plan, other, levied=policy == "tariff"))
