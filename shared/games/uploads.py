"""Reading an uploaded plan, which is plain JSON data and is trusted in no way."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from shared.games.rejections import Dropped
from shared.translatable import QT_TRANSLATE_NOOP

MOST_NAMED = 50


class _Piece(Protocol):
    @property
    def id(self) -> int: ...


Order = TypeVar("Order", bound=Struct)
Owned = TypeVar("Owned", bound=_Piece)


class Bad(Exception):
    """One order is to be dropped, for this reason."""


class Upload:
    def __init__(self, upload: Mapping[str, Any]) -> None:
        self.upload = upload
        self.dropped: list[Dropped] = []

    def drop(self, order: str, reason: object, subject: str = "") -> None:
        if len(self.dropped) < MOST_NAMED:
            self.dropped.append(Dropped(order[:80], str(reason)[:200], subject))

    def drop_other_parts(self, plan: type[Struct]) -> None:
        for key in self.upload:
            if key not in plan.__struct_fields__:
                self.drop(key, QT_TRANSLATE_NOOP("Orders", "A plan has no such part."))

    def pieces(
        self,
        part: str,
        owned: Sequence[Owned],
        stored: dict[int, Order],
        fault: Callable[[Owned, Order], str | None],
    ) -> dict[int, Order]:
        given, orders = self.upload.get(part, {}), dict(stored)
        if not isinstance(given, dict):
            self.drop(part, "Expected an object with an entry for each id.")
            return orders
        by_key = {str(piece.id): piece for piece in owned}
        for key, value in given.items():
            piece = by_key.get(str(key))
            if piece is None:
                self.drop(f"{part}.{key}", QT_TRANSLATE_NOOP("Orders", "You own nothing with that id."))
                continue
            try:
                order = laid_over(before := stored[piece.id], value)
                if order != before:
                    orders[piece.id] = legal(order, fault(piece, order))
            except Bad as bad:
                self.drop(f"{part}.{key}", bad, getattr(piece, "name", ""))
        return orders

    def listed(self, part: str, most: int, too_many: str) -> Sequence[Any] | None:
        if part not in self.upload:
            return None
        given = self.upload[part]
        if not isinstance(given, list | tuple):
            self.drop(part, "Expected a list.")
            return None
        if len(given) > most:
            self.drop(f"{part}.{most}", too_many)
        return given[:most]


def legal(order: Order, reason: str | None) -> Order:
    if reason:
        raise Bad(reason)
    return order


def laid_over(stored: Order, value: object) -> Order:
    kind = type(stored)
    if isinstance(value, dict) and tuple(value) != kind.__struct_fields__:
        return read(kind, asdict(stored) | value)
    return _converted(kind, value)


def read(kind: type[Order], value: object) -> Order:
    if isinstance(value, dict) and isinstance(kind, type):
        for key in value:
            if key not in kind.__struct_fields__:
                raise Bad(f"There is no field {key!r:.40}.")
    return _converted(kind, value)


def _converted(kind: type[Order], value: object) -> Order:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Bad(str(error).replace("`", "").replace("$.", "") + ".") from None


def name_fault(name: str) -> str | None:
    if not name:
        return None
    # Some scripts and emoji need the two joiners, which Python counts as unprintable.
    visible = name.replace("\u200c", "").replace("\u200d", "")
    if not (visible.isprintable() and visible.strip()):
        return QT_TRANSLATE_NOOP("Orders", "A name must be visible text on one line.")
    return None
