"""The one way in which a speed benchmark prints."""

from math import ceil
from textwrap import fill

WIDTH = 110
missed = []
"""The measures that have missed their goals so far."""


def heading():
    print(f"\n{'Measure':<56}{'Ours':>12}{'Peer':>12}{'Goal':>14}", flush=True)


def row(measure, figure, unit, goal=None, peer=None):
    """``goal`` is the most that the figure may be."""
    ours, theirs, most = ("" if each is None else f"{number(each)} {unit}" for each in (figure, peer, goal))
    verdict = "" if goal is None else "holds" if figure <= goal else "MISSED"
    if verdict == "MISSED":
        missed.append(measure)
    print(f"{measure:<56}{ours:>12}{theirs:>12}{most and '<= ' + most:>14}  {verdict}".rstrip(), flush=True)


def note(text):
    print(fill(text, WIDTH, initial_indent="    ", subsequent_indent="    "), flush=True)


def number(figure):
    return (
        f"{figure:,.0f}" if abs(figure) >= 100 else f"{figure:.3g}" if abs(figure) >= 1 else f"{figure:.2g}"
    )


def percentile(figures, rank):
    """By nearest rank, so that it is one of the figures."""
    return sorted(figures)[ceil(rank * len(figures) / 100) - 1]
