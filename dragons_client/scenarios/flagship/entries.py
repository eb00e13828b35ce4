"""Flagship's reports as lines of a turn game's log."""

from collections.abc import Sequence
from dataclasses import replace

from dragons_client.games.turns.entry import Entry, Weight, entry
from dragons_client.scenarios.flagship import news
from shared.scenarios.flagship import events

RANKS, BRIEFING = "ranks", "briefing"
"""The links to those cards."""
_WEIGHTS: dict[news.Gravity, Weight] = {
    "loss": Weight.LOSS,
    "danger": Weight.DANGER,
    "gain": Weight.GAIN,
    "news": Weight.NEWS,
    "routine": Weight.ROUTINE,
}


def _told(report: news.Report, link: object) -> Entry:
    return entry(_WEIGHTS[report.gravity], report.icon, link, report.sentence, **report.values)


def named(event: events.FlagshipNamed) -> Entry:
    return _told(news.named(event), BRIEFING)


def leashed(event: events.FlagshipLeashed) -> Entry:
    return _told(news.leashed(event), event.area)


def fell(event: events.FlagshipFell, seat: int | None, names: Sequence[str]) -> Entry:
    return _told(news.fell(event.fall, seat, names), RANKS)


def ranks(event: events.RanksTold, seat: int | None) -> Entry:
    return replace(_told(news.ranks(event, seat), RANKS), fleeting=not event.changed)
