"""Flagship's reports in words. A sentence is kept apart from its values, as ``spans_of`` wants them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span, Tone
from dragons_client.games.sentences import spans_of
from shared.scenarios.flagship.events import FlagshipLeashed, FlagshipNamed, RanksTold
from shared.scenarios.flagship.sight import Fall

translate = QCoreApplication.translate
Gravity = Literal["loss", "danger", "gain", "news", "routine"]


@dataclass(frozen=True)
class Report:
    gravity: Gravity
    icon: str
    sentence: str
    values: dict[str, str | int | Span]

    @property
    def text(self) -> str:
        return "".join(span.text for span in spans_of(self.sentence, Tone.PLAIN, self.values))


def named(event: FlagshipNamed) -> Report:
    words = translate("Flagship", "*{name} is your flagship.* Guard it well.")
    return Report("news", "flagship", words, {"name": event.name})


def leashed(event: FlagshipLeashed) -> Report:
    words = translate("Flagship", "*The leash has pulled {name} back,* and its goal is cleared.")
    return Report("danger", "chain", words, {"name": event.name})


def ranks(event: RanksTold, seat: int | None) -> Report:
    """``seat`` is the reader's, or None for a spectator."""
    leaders = event.ranks.count(1)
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
    else:
        words = translate("Flagship", "The ranks are unchanged.")
    values: dict[str, str | int | Span] = {"n": leaders, "rank": rank or 0}
    return Report("news" if event.changed else "routine", "podium", f"{words} {first}", values)


def fell(fall: Fall, seat: int | None, names: Sequence[str]) -> Report:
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
    victor = "" if fall.victor is None else names[fall.victor]
    return Report(
        "loss" if own else "gain" if won else "news",
        "warn" if own else "flagship",
        f"{words} {heir}",
        {"name": fall.name, "owner": names[fall.seat], "victor": victor, "share": fall.share},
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
