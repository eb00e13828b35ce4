from shared.games.newworld.land.chart import Chart
from shared.games.newworld.trade.routes import route_between
from shared.games.newworld.trade.seen import Port
from tests.dragons_server.games.newworld.builder import RULES, SIGNS


def route(rows, *docks):
    """From the west end of the top row to its east end."""
    width = len(rows[0])
    chart = Chart(width, len(rows), bytes(SIGNS[sign] for row in rows for sign in row))
    west, east = Port(1, "", (0, 0), 1, docks[:1]), Port(2, "", (width - 1, 0), 1, docks[1:])
    there, back = (route_between(RULES.trade, chart, *ends) for ends in ((west, east), (east, west)))
    assert back == (there and there.back())
    return there


def test_a_land_route_crosses_mountains_and_rivers_and_goes_round_water():
    assert route([".o~?.", "o^rfo"]).way == ((0, 0), (1, 1), (2, 1), (3, 1), (4, 0))


def test_no_route_crosses_unexplored_squares():
    assert route(["..?..", "~~?~~"], (0, 1), (4, 1)) is None


def test_a_sea_route_needs_a_dock_at_both_ends():
    rows = ["..~..", "~~~~~"]
    assert route(rows, (0, 1)) is None
    found = route(rows, (0, 1), (4, 1))
    assert (found.afloat, found.way[0], found.way[-1]) == (True, (0, 1), (4, 1))


def test_the_sea_is_taken_only_when_it_is_quicker():
    for width, afloat, turns in ((9, False, 1), (10, True, 1), (20, True, 2)):
        found = route(["." * width, "~" * width], (0, 1), (width - 1, 1))
        assert (found.afloat, found.turns) == (afloat, turns)
