"""A game's options: how they are declared, and how given values are checked.

Labels and help are translated by the client under the context ``Options``.
"""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from msgspec import Struct

from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

OptionValue = bool | int | str
Options = dict[str, OptionValue]


class _Option(Struct, frozen=True, kw_only=True):
    key: str
    label: str
    help: str
    needs: tuple[tuple[str, tuple[OptionValue, ...]], ...] = ()
    """It shows and matters only while each named option has one of these values."""
    unless: tuple[tuple[str, OptionValue], ...] = ()
    """Nor does it while each named option has this value, as where a scenario overrides it."""

    def matters(self, options: Mapping[str, OptionValue]) -> bool:
        overridden = bool(self.unless) and all(options.get(key) == value for key, value in self.unless)
        return not overridden and all(options.get(key) in values for key, values in self.needs)


class Number(_Option, frozen=True, kw_only=True):
    default: int
    low: int
    high: int
    zero: str = ""
    """What 0 means, such as "Untimed". When set, 0 is allowed besides the range."""

    def checked(self, value: object) -> int:
        if type(value) is int and (self.low <= value <= self.high or (value == 0 and self.zero)):
            return value
        or_zero = f", or 0 for {self.zero.lower()}" if self.zero else ""
        raise _wrong(self, value, f"a whole number from {self.low} to {self.high}{or_zero}")

    def parsed(self, text: str) -> int:
        try:
            return self.checked(int(text))
        except ValueError:
            return self.checked(text)


class Switch(_Option, frozen=True, kw_only=True):
    default: bool

    def checked(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        raise _wrong(self, value, "true or false")

    def parsed(self, text: str) -> bool:
        words = {"true": True, "on": True, "yes": True, "1": True}
        words |= {"false": False, "off": False, "no": False, "0": False}
        return self.checked(words.get(text.strip().lower(), text))


class Text(_Option, frozen=True, kw_only=True):
    default: str = ""
    longest: int = 40

    def checked(self, value: object) -> str:
        if isinstance(value, str) and len(value) <= self.longest and value.isprintable():
            return value.strip()
        raise _wrong(self, value, f"text of at most {self.longest} characters")

    def parsed(self, text: str) -> str:
        return self.checked(text)


class Choice(_Option, frozen=True, kw_only=True):
    default: str
    choices: tuple[tuple[str, str], ...]
    """Each value, with its label."""
    extensible: bool = False
    """Whether a rule file may add to them. A game keeps what the value stood for in its world."""

    def checked(self, value: object) -> str:
        values = [known for known, _ in self.choices]
        if isinstance(value, str) and value in values:
            return value
        raise _wrong(self, value, "one of " + ", ".join(values))

    def parsed(self, text: str) -> str:
        return self.checked(text.strip())


Option = Number | Switch | Text | Choice

_TABLE_OPTIONS: tuple[Option, ...] = (
    Switch(
        key="full_sight",
        label=QT_TRANSLATE_NOOP("Options", "Spectators see everything"),
        help=QT_TRANSLATE_NOOP("Options", "Otherwise they see only what is public, or what their team sees."),
        default=False,
    ),
    Switch(
        key="allow_takeover",
        label=QT_TRANSLATE_NOOP("Options", "Players may take over a bot"),
        help=QT_TRANSLATE_NOOP("Options", "A latecomer, or someone who is out, may take a bot's seat, once."),
        default=True,
    ),
)

TURN_OPTIONS: tuple[Option, ...] = (
    Number(
        key="turn_seconds",
        label=QT_TRANSLATE_NOOP("Options", "Seconds a turn"),
        help=QT_TRANSLATE_NOOP("Options", "How long everyone has to plan each turn."),
        default=60,
        low=5,
        high=7 * 24 * 3600,
        zero=QT_TRANSLATE_NOOP("Options", "Untimed"),
    ),
    Switch(
        key="end_when_ready",
        label=QT_TRANSLATE_NOOP("Options", "End the turn when all are ready"),
        help=QT_TRANSLATE_NOOP(
            "Options", "Nobody waits for the countdown. An untimed game always does this."
        ),
        default=True,
    ),
    Number(
        key="caretaker_after",
        label=QT_TRANSLATE_NOOP("Options", "Turns before a caretaker"),
        help=QT_TRANSLATE_NOOP("Options", "A bot minds the seat of a player who has missed this many."),
        default=3,
        low=1,
        high=100,
        zero=QT_TRANSLATE_NOOP("Options", "Never"),
    ),
    Switch(
        key="hot_seat",
        label=QT_TRANSLATE_NOOP("Options", "Players may share a computer"),
        help=QT_TRANSLATE_NOOP("Options", "They plan one after another, within the same countdown."),
        default=True,
    ),
    *_TABLE_OPTIONS,
)
"""The options that the hosting code reads. Every turn game declares them."""

LIVE_OPTIONS: tuple[Option, ...] = (
    Number(
        key="caretaker_seconds",
        label=QT_TRANSLATE_NOOP("Options", "Seconds before a caretaker"),
        help=QT_TRANSLATE_NOOP("Options", "A bot minds the seat of a player who has been away this long."),
        default=15,
        low=1,
        high=3600,
        zero=QT_TRANSLATE_NOOP("Options", "Never"),
    ),
    *_TABLE_OPTIONS,
)
"""The same for every live game."""

SIDED_OPTIONS: tuple[Option, ...] = (
    *(option for option in LIVE_OPTIONS if option.key != "allow_takeover"),
    Switch(
        key="allow_takeover",
        label=QT_TRANSLATE_NOOP("Options", "Players may join late"),
        help=QT_TRANSLATE_NOOP("Options", "A latecomer joins the smaller team, or takes a bot's place."),
        default=True,
    ),
)
"""The same, as worded for a live game of fixed sides."""


def _wrong(option: _Option, value: object, expected: str) -> Mistake:
    return Mistake(f"the option {option.key} must be {expected}, not {value!r:.40}")


def option_named(declared: Sequence[Option], key: str) -> Option:
    by_key = {option.key: option for option in declared}
    if key in by_key:
        return by_key[key]
    near = get_close_matches(key, by_key, n=1)
    hint = f"did you mean {near[0]}?" if near else "the options are " + ", ".join(by_key)
    raise Mistake(f"there is no option {key!r:.40}; {hint}")


def checked_options(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Every declared option, with its given value or its default. Raises Mistake."""
    options: Options = {option.key: option.default for option in declared}
    for key, value in given.items():
        options[key] = option_named(declared, key).checked(value)
    return options


def seat_key(key: str, seat: int) -> str:
    """Where a game's options hold one seat's own value of a seat option."""
    return f"{key}.{seat}"


def for_seat(values: Mapping[str, OptionValue], seat: int) -> Options:
    return {seat_key(key, seat): value for key, value in values.items()}


def seat_value(options: Mapping[str, OptionValue], key: str, seat: int) -> OptionValue:
    """A seat's own value of a seat option, or else the value for all."""
    return options.get(seat_key(key, seat), options[key])
