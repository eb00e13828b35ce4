"""Lays an upload over a stored plan. What is left out keeps its value; a bad order is dropped and named."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from shared.games.declaration import Dropped
from shared.games.talisman import legality
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Cast, Gift, Id, Nest, Plan, Research, Seat
from shared.games.talisman.rules import NESTS
from shared.games.talisman.view import View
from shared.translatable import QT_TRANSLATE_NOOP

Order = TypeVar("Order", bound=Struct)

MOST_NAMED = 50
MOST_ACTIONS = 200


class _Bad(Exception):
    """One order is to be dropped, for this reason."""


def check_plan(view: View, stored: Plan, upload: Mapping[str, Any]) -> tuple[Plan, list[Dropped]]:
    """``upload`` is plain JSON data, and is trusted in no way."""
    check = _Check(view, upload)
    plan = Plan(
        dragons=check.pieces("dragons", view.dragons, stored.dragons, partial(legality.dragon_fault, view)),
        cities=check.pieces("cities", view.cities, stored.cities, partial(legality.city_fault, view)),
        nests=check.nests(stored.nests),
        research=check.research(stored.research),
    )
    plan = check.one_by_one(plan, "casts", Cast, stored.casts, legality.cast_fault)
    plan = check.one_by_one(plan, "purchases", Id, stored.purchases, legality.purchase_fault)
    plan = check.one_by_one(plan, "gifts", Gift, stored.gifts, legality.gift_fault)
    plan = check.one_by_one(plan, "peace", Seat, stored.peace, legality.peace_fault)
    for key in upload:
        if key not in Plan.__struct_fields__:
            check.drop(key, QT_TRANSLATE_NOOP("Orders", "A plan has no such part."))
    return plan, check.dropped


class _Check:
    def __init__(self, view: View, upload: Mapping[str, Any]) -> None:
        self.view, self.upload = view, upload
        self.dropped: list[Dropped] = []

    def drop(self, order: str, reason: object, subject: str = "") -> None:
        if len(self.dropped) < MOST_NAMED:
            self.dropped.append(Dropped(order[:80], str(reason)[:200], subject))

    def pieces(
        self,
        part: str,
        owned: Sequence[Dragon] | Sequence[City],
        stored: dict[int, Order],
        fault: Callable[[Order], str | None],
    ) -> dict[int, Order]:
        given, orders = self.upload.get(part, {}), dict(stored)
        if not isinstance(given, dict):
            self.drop(part, "Expected an object with an entry for each id.")
            return orders
        by_key: dict[str, Dragon | City] = {str(piece.id): piece for piece in owned}
        for key, value in given.items():
            piece = by_key.get(str(key))
            if piece is None:
                self.drop(f"{part}.{key}", QT_TRANSLATE_NOOP("Orders", "You own nothing with that id."))
                continue
            try:
                order = _laid_over(stored[piece.id], value)
                if order != stored[piece.id]:
                    orders[piece.id] = _legal(order, fault(order))
            except _Bad as bad:
                self.drop(f"{part}.{key}", bad, piece.name)
        return orders

    def nests(self, stored: tuple[Nest | None, ...]) -> tuple[Nest | None, ...]:
        given = self._listed("nests", NESTS, QT_TRANSLATE_NOOP("Orders", "There are only four nests.")) or []
        nests: list[Nest | None] = []
        for index, before in enumerate(stored):
            nest = before
            try:
                if index < len(given):
                    value = given[index]
                    wanted = (
                        None if value is None else _laid_over(before, value) if before else _read(Nest, value)
                    )
                    if reason := legality.nest_fault(self.view, index, wanted, nests):
                        raise _Bad(reason)
                    nest = wanted
            except _Bad as bad:
                self.drop(f"nests.{index}", bad)
            # The stored egg may have just moved to an earlier nest.
            nests.append(None if legality.nest_fault(self.view, index, nest, nests) else nest)
        return tuple(nests)

    def research(self, stored: Research) -> Research:
        given = self.upload.get("research", {})
        if not isinstance(given, dict):
            self.drop("research", "Expected an object.")
            return stored
        for key, value in given.items():
            try:
                wanted = _laid_over(stored, {key: value})
                stored = _legal(wanted, legality.research_fault(self.view, wanted))
            except _Bad as bad:
                self.drop(f"research.{key}", bad)
        return stored

    def one_by_one(
        self,
        plan: Plan,
        part: str,
        kind: Any,
        stored: Sequence[object],
        fault: Callable[[View, Plan, Any], str | None],
    ) -> Plan:
        """A list that is sent replaces the stored one. That is checked anew, as its means may be gone."""
        given = self._listed(part, MOST_ACTIONS, "That is too many for one month.")
        for index, value in enumerate(msgspec.to_builtins(stored) if given is None else given):
            subject = ""
            try:
                action = _read(kind, value)
                if isinstance(action, Cast) and (spell := self.view.rules.spells.get(action.spell)):
                    subject = spell.name
                action = _legal(action, fault(self.view, plan, action))
                plan = replace(plan, **{part: (*getattr(plan, part), action)})
            except _Bad as bad:
                self.drop(f"{part}.{index}", bad, subject)
        return plan

    def _listed(self, part: str, most: int, too_many: str) -> Sequence[Any] | None:
        if part not in self.upload:
            return None
        given = self.upload[part]
        if not isinstance(given, list | tuple):
            self.drop(part, "Expected a list.")
            return None
        if len(given) > most:
            self.drop(f"{part}.{most}", too_many)
        return given[:most]


def _legal(order: Order, reason: str | None) -> Order:
    if reason:
        raise _Bad(reason)
    return order


def _laid_over(stored: Order, value: object) -> Order:
    return _read(type(stored), asdict(stored) | value if isinstance(value, dict) else value)


def _read(kind: type[Order], value: object) -> Order:
    if isinstance(value, dict) and isinstance(kind, type):
        for key in value:
            if key not in kind.__struct_fields__:
                raise _Bad(f"There is no field {key!r:.40}.")
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _Bad(str(error).replace("`", "").replace("$.", "") + ".") from None
