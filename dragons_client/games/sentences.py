"""How a translated sentence becomes the coloured spans of a line in the log."""

from collections.abc import Mapping
from string import Formatter

from dragons_client.games.interface import Span, Tone
from dragons_client.theme import palette
from dragons_client.theme.wording import number

TONE_COLOURS = {
    Tone.PLAIN: palette.TEXT,
    Tone.NAME: palette.GOLD_LIGHT,
    Tone.WARNING: palette.WARNING,
    Tone.GOOD: palette.GOOD,
    Tone.MAGIC: palette.TALISMAN,
}


def spans_of(sentence: str, stress: Tone, values: Mapping[str, str | int | Span]) -> tuple[Span, ...]:
    """Words between asterisks are stressed, and a value that is text is a name.

    The sentence is cut up before any value goes in, so no name can stress or fill in anything.
    """
    spans: list[Span] = []
    for index, stretch in enumerate(sentence.split("*")):
        tone = stress if index % 2 else Tone.PLAIN
        for words, field, _, _ in Formatter().parse(stretch):
            if words:
                spans.append(Span(words, tone))
            if field:
                spans.append(_filled(values[field], tone))
    return tuple(spans)


def _filled(value: str | int | Span, tone: Tone) -> Span:
    if isinstance(value, Span):
        return value
    if isinstance(value, int):
        return Span(number(value), tone)
    return Span(value, Tone.NAME if tone is Tone.PLAIN else tone)
