"""What a game says about itself before it starts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from msgspec import convert, structs

from shared.games.options import (
    Choice,
    Option,
    Options,
    OptionValue,
    Switch,
    checked_options,
    option_named,
    seat_key,
)
from shared.mistake import Mistake


@dataclass(frozen=True)
class Preset:
    """Options that go together. ``label`` and ``help`` are translated under the context ``Options``."""

    key: str
    label: str
    help: str
    options: Options


Chooser = Literal["host", "player"]
Choices = dict[str, tuple[tuple[str, str], ...]]
"""By an option's key, each value with its label."""


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """Rules that a host may add to a game. Its options' keys begin with its ``name``.

    ``title`` and ``blurb`` are translated under the context ``Options``.
    """

    name: str
    title: str
    blurb: str
    icon: str = "scroll"
    options: tuple[Option, ...] = ()
    seat_options: tuple[Option, ...] = ()
    """Each has a public value for all, and may have a secret one for any seat: see ``seat_value``."""
    seat_chooser: Callable[[Options], Chooser | None] = lambda options: None
    """Who may give a seat its own values. With None, all have the same."""

    @property
    def switch(self) -> Switch:
        """The option that turns it on."""
        return Switch(key=self.name, label=self.title, help=self.blurb, default=False)

    def chooser(self, options: Options) -> Chooser | None:
        return self.seat_chooser(options) if options.get(self.name) else None


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """Enough to build a lobby. ``title`` and ``blurb`` are translated under the context ``Options``."""

    name: str
    title: str
    blurb: str
    most_seats: int
    default_seats: int
    options: tuple[Option, ...]
    bot_levels: tuple[str, ...]
    check_together: Callable[[Options, int], None]
    """Raises Mistake where options, each legal alone, do not fit each other or the number of seats."""
    presets: tuple[Preset, ...] = ()
    live: bool = False
    """Whether it runs on commands and a fixed tick, and not on plans and turns."""
    sides: tuple[str, ...] = ()
    """The names of a live game's fixed teams, if it has any. Side ``n`` wears colour ``n``."""
    scenarios: tuple[Scenario, ...] = ()
    """In the order that their steps run."""
    online_only: tuple[str, ...] = ()
    """The keys of switches that need a connection, and so are off while any seat is played by file."""
    seat_options: tuple[Option, ...] = ()
    """As a scenario's, but always there, and each player chooses their own."""
    catalogue: Callable[[], dict[str, Any]] = dict
    """The part of the rules that a lobby needs to choose those, and what ``offering`` adds."""
    under_rules: Callable[[Any], "Declaration"] | None = None
    """The same game's declaration under edited rules, where they matter to it."""

    @property
    def least_seats(self) -> int:
        return len(self.sides) or 1

    @property
    def most_a_side(self) -> int:
        return self.most_seats // self.least_seats

    @property
    def options_by_file(self) -> Options:
        """What is fixed while any seat is played by file."""
        return {"turn_seconds": 0, "caretaker_after": 0, **dict.fromkeys(self.online_only, False)}

    def under(self, rules: object) -> "Declaration":
        return self.under_rules(rules) if self.under_rules else self

    def offering(self, choices: Choices) -> "Declaration":
        """With these for its extensible options, and in its catalogue."""
        options = tuple(
            structs.replace(each, choices=choices[each.key])
            if isinstance(each, Choice) and each.extensible and each.key in choices
            else each
            for each in self.options
        )
        return replace(self, options=options, catalogue=lambda: self.catalogue() | {"choices": choices})

    def as_hosted(self, catalogue: Mapping[str, Any]) -> "Declaration":
        """With the choices of the server that sent this catalogue."""
        return self.offering(convert(catalogue.get("choices", {}), Choices))

    def as_played(self, options: Options) -> "Declaration":
        """For a game that has begun, perhaps under a rule file that is not at hand."""
        named = {key: value for key, value in options.items() if isinstance(value, str)}
        return self.offering({key: ((value, value),) for key, value in named.items() if value.isprintable()})

    @property
    def all_options(self) -> tuple[Option, ...]:
        """The game's own, and every scenario's switch, options and seat options."""
        added = [(each.switch, *each.options, *each.seat_options) for each in self.scenarios]
        return (*self.options, *self.seat_options, *(option for options in added for option in options))

    def scenarios_in(self, options: Mapping[str, OptionValue]) -> list[Scenario]:
        return [scenario for scenario in self.scenarios if options.get(scenario.name)]

    def checked(self, given: Mapping[str, object], seats: int) -> Options:
        """Every option's value for a game of ``seats``, and the seats' own where given. Raises Mistake."""
        if not self.least_seats <= seats <= self.most_seats:
            raise Mistake(f"{self.title} takes {self.least_seats} to {self.most_seats} players, not {seats}")
        options = checked_options(self.all_options, {key: given[key] for key in given if "." not in key})
        for key in given:
            if "." in key:
                scenario, option, seat = self._seat_option(key)
                if seat >= seats:
                    raise Mistake(f"there is no seat {seat} for {key}; the seats are 0 to {seats - 1}")
                if scenario and not options[scenario.name]:
                    raise Mistake(f"{key} needs the scenario {scenario.name}")
                options[seat_key(option.key, seat)] = option.checked(given[key])
        self.check_together(options, seats)
        return options

    def option(self, key: str) -> Option:
        """The option that ``KEY`` or ``KEY.SEAT`` sets. Raises Mistake."""
        return self._seat_option(key)[1] if "." in key else option_named(self.all_options, key)

    def _seat_option(self, key: str) -> tuple[Scenario | None, Option, int]:
        name, _, seat = key.partition(".")
        option = option_named(self.all_options, name)
        scenario = next((each for each in self.scenarios if option in each.seat_options), None)
        if scenario is None and option not in self.seat_options:
            raise Mistake(f"the option {name} is the same for every seat")
        if not (seat.isascii() and seat.isdigit() and len(seat) <= 4):
            raise Mistake(f"{key!r:.60} must end with the number of a seat, as in {seat_key(name, 0)}")
        return scenario, option, int(seat)
