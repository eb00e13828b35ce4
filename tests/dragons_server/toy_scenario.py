"""The toy game with a scenario in which each seat has a secret ``handicap_lead`` to start from."""

from dataclasses import replace

from shared.games.declaration import Scenario
from shared.games.options import Choice, Number, seat_value
from shared.mistake import Mistake
from tests.dragons_server.toy_game import TOY, World

HANDICAP = Scenario(
    name="handicap",
    title="Handicap",
    blurb="",
    options=(
        Choice(
            key="handicap_by",
            label="Set by",
            help="",
            default="all",
            choices=(("all", "All alike"), ("host", "The host"), ("player", "Each player")),
        ),
        Number(
            key="handicap_most",
            label="Most",
            help="",
            default=50,
            low=0,
            high=90,
            needs=(("handicap_by", ("player",)),),
        ),
    ),
    seat_options=(Number(key="handicap_lead", label="Lead", help="", default=1, low=0, high=90),),
    seat_chooser=lambda options: None if options["handicap_by"] == "all" else options["handicap_by"],
)


def leads(options, seats):
    return [seat_value(options, "handicap_lead", seat) for seat in range(seats)]


def check_together(options, seats):
    if options["handicap_by"] == "player" and max(leads(options, seats)) > options["handicap_most"]:
        raise Mistake("that lead is too long")


def setup(rules, options, teams, seed):
    return World(leads(options, len(teams)), [0] * len(teams), [False] * len(teams))


HANDICAPPED = replace(
    TOY,
    declaration=replace(TOY.declaration, scenarios=(HANDICAP,), check_together=check_together),
    setup=setup,
    host_log=lambda world: [f"Turn {world.turn}: {world.totals}"],
)
