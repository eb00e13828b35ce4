"""A plan or command is refused and changes nothing, or else it can be stored and played."""

from functools import cache

from msgspec import json

from dragons_server.hosting.turns.work import checked_upload
from shared.games.rejections import Refused
from shared.protocol.codec import decode_command
from shared.protocol.errors import Refusal
from tests.dragons_server.games.test_conformance import SEATS
from tests.fuzz.picks import Picks, words_of
from tests.fuzz.positions import TABLES, check_storable, plain, position

MOST_CHANGES = 12


@cache
def known(name, table, seat):
    _, match, orders = position(name, table)
    return words_of([[order for _, order in orders], plain(match.views[seat])])


def try_input(data):
    picks = Picks(data)
    table = picks.of(TABLES)
    subject, match, orders = position(*table)
    seat, order = picks.of(orders)
    as_typed = not picks.of(range(8))
    for _ in range(MOST_CHANGES):
        if picks and not as_typed:
            order = picks.changed(order, known(*table, seat))
    raw = picks.rest() if as_typed else json.encode(order)
    game, world = subject.game, subject.copy(match.world)
    try:
        if game.declaration.live:
            game.apply(world, seat, decode_command(json.Decoder(game.command_type), raw))
            game.advance(world)
        else:
            plans = [game.standing_plan(view) for view in match.views]
            plan, dropped = checked_upload(game, match.views[seat], json.encode(plans[seat]), raw)
            json.encode(dropped)
            plans[seat] = json.decode(plan, type=game.plan_type)
            if game.steps:
                view = match.views[seat]
                game.steps.informed(view, game.steps.findings(world, seat, view, plans[seat]))
                assert world == match.world
            game.advance(world, plans)
    except (Refusal, Refused):
        assert world == match.world
    else:
        subject.facts.check_invariants(world)
        check_storable(game, world, SEATS)
