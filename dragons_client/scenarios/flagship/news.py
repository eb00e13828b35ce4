"""Flagship's reports as entries of a turn game's log."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.scenarios.flagship.events import (
    FlagshipFell,
    FlagshipLeashed,
    FlagshipNamed,
    RanksTold,
    SpoilsGained,
)
from shared.scenarios.flagship.sight import Fall

translate = QCoreApplication.translate
RANKS, BRIEFING = "ranks", "briefing"
"""The links to those cards."""


class _Seated(Protocol):
    @property
    def seat(self) -> int | None: ...


class Reader(Protocol):
    @property
    def view(self) -> _Seated: ...

    def name(self, seat: int) -> str: ...


def named(event: FlagshipNamed, reader: Reader) -> Entry:
    return own_named(event.name)


def own_named(name: str) -> Entry:
    words = translate("Flagship", "*{name} is your flagship.* Guard it well.")
    return entry(Weight.NEWS, "flagship", BRIEFING, words, name=name)


def leashed(event: FlagshipLeashed, reader: Reader) -> Entry:
    words = translate("Flagship", "*The leash has pulled {name} back,* and its goal is cleared.")
    return entry(Weight.DANGER, "chain", event.area, words, name=event.name)


def spoils(event: SpoilsGained, reader: Reader, gains: str) -> Entry:
    """``gains`` are in the game's own words."""
    words = translate("Log", "*Your spoils from {wizard}:* {gains}.")
    return entry(Weight.GAIN, "gift", RANKS, words, wizard=reader.name(event.seat), gains=Span(gains))


def ranks(event: RanksTold, reader: Reader) -> Entry:
    seat, leaders = reader.view.seat, event.ranks.count(1)
    rank = None if seat is None or seat >= len(event.ranks) else event.ranks[seat]
    if leaders == 1:
        first = (
            translate("Flagship", "You alone rank first.")
            if rank == 1
            else translate("Flagship", "One player ranks first.")
        )
    else:
        first = translate("Flagship", "{n} share first place.")
    if rank and rank > 1:
        first += " " + translate("Flagship", "Your rank is {rank}.")
    if event.changed:
        words = translate("Flagship", "*The ranks have changed.*")
    elif leaders == len(event.ranks):
        words = translate("Flagship", "The ranks are level.")
    else:
        words = translate("Flagship", "The ranks are unchanged.")
    weight = Weight.NEWS if event.changed else Weight.ROUTINE
    told = entry(weight, "podium", RANKS, f"{words} {first}", n=leaders, rank=rank or 0)
    return replace(told, fleeting=not event.changed)


def fell(event: FlagshipFell, reader: Reader) -> Entry:
    return fall_told(event.fall, reader.view.seat, reader.name)


def fall_told(fall: Fall, seat: int | None, name_of: Callable[[int], str]) -> Entry:
    """``seat`` is the reader's, or None for a spectator."""
    own, won = fall.seat == seat, fall.victor is not None and fall.victor == seat
    if won:
        words = {
            "captured": translate("Flagship", "*You have captured {name},* the flagship of {owner}."),
            "home_lost": translate("Flagship", "*You have overthrown {owner},* whose flagship was {name}."),
        }.get(fall.fate, translate("Flagship", "*You have destroyed {name},* the flagship of {owner}."))
    else:
        words = _own_fate(fall) if own else _others_fate(fall)
    if not fall.share:
        heir = translate("Flagship", "Nothing is passed on.")
    elif won:
        heir = translate("Flagship", "You inherit {share}%.")
    else:
        heir = translate("Flagship", "{victor} inherits {share}%.")
    return entry(
        Weight.LOSS if own else Weight.GAIN if won else Weight.ELIMINATION,
        "warn" if own else "flagship",
        RANKS,
        f"{words} {heir}",
        name=fall.name,
        owner=name_of(fall.seat),
        victor="" if fall.victor is None else name_of(fall.victor),
        share=fall.share,
    )


def _own_fate(fall: Fall) -> str:
    if fall.fate == "destroyed" and fall.victor is not None:
        return translate("Flagship", "*{victor} has destroyed your flagship,* {name}.")
    if fall.fate == "captured" and fall.victor is not None:
        return translate("Flagship", "*{victor} has captured your flagship,* {name}.")
    return {
        "given": translate("Flagship", "*You have given away your flagship,* {name}."),
        "deserted": translate("Flagship", "*Your flagship has deserted you:* {name} is gone."),
        "home_lost": translate("Flagship", "*Your flagship is lost with your home:* {name} is gone."),
    }.get(fall.fate, translate("Flagship", "*Your flagship has been destroyed:* {name} is no more."))


def _others_fate(fall: Fall) -> str:
    if fall.fate == "destroyed" and fall.victor is not None:
        return translate("Flagship", "*{owner} is out:* {victor} destroyed the flagship {name}.")
    if fall.fate == "captured" and fall.victor is not None:
        return translate("Flagship", "*{owner} is out:* {victor} captured the flagship {name}.")
    if fall.fate == "home_lost" and fall.victor is not None:
        return translate("Flagship", "*{owner} is out:* {victor} took their home, and {name} fell with it.")
    return {
        "given": translate("Flagship", "*{owner} is out,* having given away the flagship {name}."),
        "deserted": translate("Flagship", "*{owner} is out:* the flagship {name} deserted."),
        "home_lost": translate("Flagship", "*{owner} is out:* the flagship {name} fell with their home."),
    }.get(fall.fate, translate("Flagship", "*{owner} is out:* the flagship {name} was destroyed."))
