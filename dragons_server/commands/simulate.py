"""``dragons-server simulate``: reads the command line, plays the games and prints what came of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent import futures
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import msgspec
import typer

from dragons_server.author_bots.loading import made_bot, method_for, names_a_class
from dragons_server.bots.registry import new_bot
from dragons_server.commands.asking import say
from dragons_server.games.registry import game_named
from dragons_server.simulation import Result, Setup, play
from shared.dice import Dice
from shared.games.declaration import Declaration
from shared.games.options import Options
from shared.mistake import Mistake


def simulate(
    game: Annotated[str, typer.Option(metavar="NAME", help="The game to play.")] = "talisman",
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOTS",
            help="Levels, or module:Class for your own, with commas between, repeated to fill the seats.",
        ),
    ] = "normal",
    players: Annotated[
        int | None, typer.Option(metavar="N", help="By default one for each bot named, or the game's usual.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Game k uses this seed plus k.")] = 1,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 1,
    max_turns: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop a game after this many turns or ticks.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="OPTION=VALUE", help="Set a host's option, or with OPTION.SEAT one seat's."
        ),
    ] = None,
    scenarios: Annotated[
        list[str] | None,
        typer.Option(
            "--scenario", metavar="NAME", help="Add a scenario that the game offers. Repeat it for more."
        ),
    ] = None,
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="An edited rule file.")] = None,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=61, help="Games to play at once.")] = 1,
    host_log: Annotated[bool, typer.Option("--host-log", help="Print each game's host log too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each game.")] = False,
) -> None:
    """Let bots play whole games, with no network or screen."""
    chosen = game_named(game)
    loaded = chosen.load_rules(rules)
    given = _given(chosen.declaration.under(loaded), scenarios or [], settings or [])
    named = [level.strip() for level in bots.split(",")]
    for level in named:
        if names_a_class(level):
            made_bot(level, method_for(chosen.declaration))
        else:
            new_bot(game, level, Dice.seeded())
    if players is None:
        players = len(named) if len(named) > 1 else chosen.declaration.default_seats
    options = chosen.declaration.under(loaded).checked(given, players)
    if host_log and not (chosen.host_log and chosen.declaration.scenarios_in(options)):
        raise Mistake("a game with no scenario has no host log; give --scenario")
    if len(named) > players:
        raise Mistake(f"--bots names {len(named)} bots, and there are only {players} players")
    if chosen.declaration.live and players == 1 and not max_turns:
        raise Mistake(f"{game} never ends with one player; give --max-turns")
    levels = [named[seat % len(named)] for seat in range(players)]
    setup = Setup(game, levels, options, loaded, max_turns, host_log)
    results = _played(setup, seed, games, jobs)
    if as_json:
        for result in results:
            print(msgspec.json.format(msgspec.json.encode(result), indent=0).decode(), flush=True)
    else:
        _summarise(_awaited(results, games))


def parsed_options(declaration: Declaration, settings: Sequence[str]) -> Options:
    options = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        if not equals:
            raise Mistake(f"--set takes OPTION=VALUE, not {setting!r:.40}")
        options[key.strip()] = declaration.option(key.strip()).parsed(text)
    return options


def _given(declaration: Declaration, scenarios: Sequence[str], settings: Sequence[str]) -> Options:
    """Refuses an option of a scenario that is off, which would be ignored in silence."""
    offered = [each.name for each in declaration.scenarios]
    options = parsed_options(declaration, settings)
    for name in scenarios:
        if name not in offered:
            hint = "it offers " + ", ".join(offered) if offered else "it has none"
            raise Mistake(f"{declaration.name} offers no scenario {name!r:.40}; {hint}")
        if not options.setdefault(name, True):
            raise Mistake(f"--scenario {name} turns on what --set {name} turns off")
    for scenario in declaration.scenarios:
        for key in options:
            its_own = declaration.option(key) in (*scenario.options, *scenario.seat_options)
            if its_own and not options.get(scenario.name):
                raise Mistake(f"the option {key} needs --scenario {scenario.name}")
    return options


def _played(setup: Setup, seed: int, games: int, jobs: int) -> Iterator[Result]:
    seeds = range(seed, seed + games)
    if jobs == 1:
        yield from map(partial(play, setup), seeds)
        return
    pool = futures.ProcessPoolExecutor(min(jobs, games))
    try:
        yield from pool.map(partial(play, setup), seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def _awaited(results: Iterator[Result], games: int) -> list[Result]:
    # Imported late, as every command loads this module, and a solo game waits for its server's start.
    from rich.console import Console
    from rich.progress import track

    return list(track(results, "Playing", total=games, console=Console(stderr=True), transient=True))


def _summarise(results: Sequence[Result]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    for result in results:
        if result.host_log is not None:
            for line in (f"Host log of seed {result.seed}", *result.host_log, ""):
                say(line)
    table = Table("Seat", "Bot", "Wins", "Mean rank", "Knocked out")
    for seat, first in enumerate(results[0].seats):
        wins = sum(seat in result.winners for result in results)
        rank = sum(result.seats[seat].rank for result in results) / len(results)
        out = sum(result.seats[seat].out_at is not None for result in results)
        table.add_row(
            str(seat), Text(first.bot), f"{wins} ({wins / len(results):.0%})", f"{rank:.1f}", str(out)
        )
    endings = Counter(result.ended_by for result in results).most_common()
    turns = [result.turns for result in results]
    Console().print(table)
    print("Ended by:", ", ".join(f"{ending} {count}" for ending, count in endings))
    print(f"Turns: median {median(turns):g}, from {min(turns)} to {max(turns)}")
    turn, resolve = median(r.turn_ms.median for r in results), median(r.resolve_ms.median for r in results)
    print(f"A turn takes {turn:.1f} ms, of which resolution and views take {resolve:.1f} ms (medians)")
