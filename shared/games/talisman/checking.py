"""Lays an upload over a stored plan. What is left out keeps its value; a bad order is dropped and named."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from shared.games.rejections import Dropped
from shared.games.talisman import legality
from shared.games.talisman.plan import Cast, Gift, Id, Nest, Plan, Research, Seat
from shared.games.talisman.rules import NESTS
from shared.games.talisman.view import View
from shared.games.uploads import Bad, Upload, laid_over, legal, read
from shared.translatable import QT_TRANSLATE_NOOP

MOST_ACTIONS = 200


def check_plan(view: View, stored: Plan, upload: Mapping[str, Any]) -> tuple[Plan, list[Dropped]]:
    """``upload`` is plain JSON data, and is trusted in no way."""
    check = _Check(view, upload)
    plan = Plan(
        dragons=check.pieces(
            "dragons", view.dragons, stored.dragons, lambda _, order: legality.dragon_fault(view, order)
        ),
        cities=check.pieces(
            "cities", view.cities, stored.cities, lambda _, order: legality.city_fault(view, order)
        ),
        nests=check.nests(stored.nests),
        research=check.research(stored.research),
    )
    plan = check.one_by_one(plan, "casts", Cast, stored.casts, legality.cast_fault)
    plan = check.one_by_one(plan, "purchases", Id, stored.purchases, legality.purchase_fault)
    plan = check.one_by_one(plan, "gifts", Gift, stored.gifts, legality.gift_fault)
    plan = check.one_by_one(plan, "peace", Seat, stored.peace, legality.peace_fault)
    check.drop_other_parts(Plan)
    return plan, check.dropped


class _Check(Upload):
    def __init__(self, view: View, upload: Mapping[str, Any]) -> None:
        super().__init__(upload)
        self.view = view

    def nests(self, stored: tuple[Nest | None, ...]) -> tuple[Nest | None, ...]:
        given = self.listed("nests", NESTS, QT_TRANSLATE_NOOP("Orders", "There are only four nests.")) or []
        nests: list[Nest | None] = []
        for index, before in enumerate(stored):
            try:
                if index < len(given):
                    value = given[index]
                    wanted = (
                        None if value is None else laid_over(before, value) if before else read(Nest, value)
                    )
                    if reason := legality.nest_fault(self.view, index, wanted, nests):
                        raise Bad(reason)
                    nests.append(wanted)
                    continue
            except Bad as bad:
                self.drop(f"nests.{index}", bad)
            # The stored egg may have just moved to an earlier nest.
            nests.append(None if legality.nest_fault(self.view, index, before, nests) else before)
        return tuple(nests)

    def research(self, stored: Research) -> Research:
        given = self.upload.get("research", {})
        if not isinstance(given, dict):
            self.drop("research", "Expected an object.")
            return stored
        try:
            return self._with_research(stored, given)
        except Bad:
            # Only what is at fault is dropped.
            for key, value in given.items():
                try:
                    stored = self._with_research(stored, {key: value})
                except Bad as bad:
                    self.drop(f"research.{key}", bad)
            return stored

    def _with_research(self, stored: Research, given: dict[str, Any]) -> Research:
        wanted = laid_over(stored, given)
        return stored if wanted == stored else legal(wanted, legality.research_fault(self.view, wanted))

    def one_by_one(
        self,
        plan: Plan,
        part: str,
        kind: Any,
        stored: Sequence[object],
        fault: Callable[[View, Plan, Any], str | None],
    ) -> Plan:
        """A list that is sent replaces the stored one. That is checked anew, as its means may be gone."""
        given = self.listed(part, MOST_ACTIONS, "That is too many for one month.")
        if not (given or stored):
            return plan
        for index, value in enumerate(msgspec.to_builtins(stored) if given is None else given):
            subject = ""
            try:
                action = read(kind, value)
                if isinstance(action, Cast) and (spell := self.view.rules.spells.get(action.spell)):
                    subject = spell.name
                action = legal(action, fault(self.view, plan, action))
                plan = replace(plan, **{part: (*getattr(plan, part), action)})
            except Bad as bad:
                self.drop(f"{part}.{index}", bad, subject)
        return plan
