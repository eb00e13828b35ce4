import msgspec
import pytest
from msgspec.structs import replace

from dragons_server.games.newworld.game import GAME
from shared.games.newworld.diplomacy.ladder import ALLIANCE
from shared.games.newworld.glory.charter import Charter
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.battle.field import colony
from tests.dragons_server.games.newworld.builder import play
from tests.dragons_server.games.newworld.glory.contest import contest, stand


def sent(world, seat):
    return msgspec.json.encode([GAME.view(world, seat), GAME.events(world, seat)])


def sent_to_others(world):
    """All that leaves the server for anyone but seat 0."""
    watched = [GAME.watchers_view(world, everything) for everything in (False, True)]
    return [
        *(sent(world, seat) for seat in range(1, len(world.nations))),
        msgspec.json.encode([watched, GAME.public_events(world), GAME.outcome(world)]),
    ]


@pytest.mark.parametrize("rival", [100, 1010], ids=["leading", "leading only by the hidden points"])
def test_rivals_spies_allies_and_watchers_get_the_same_bytes_of_a_trickster_as_of_any_nation(rival):
    sly, plain = worlds = [
        contest((1000, *trick), (rival,), (50, "spy"), (50, "ally"), last_turn=9, winning_score=1100)
        for trick in (["trickster"], [])
    ]
    for world in worlds:
        colony(world, 0, (3, 3))
        stand(world, 0, 3, ALLIANCE)
    for _ in range(4):
        play(sly), play(plain)
        assert GAME.view(sly, 0).points.total == GAME.view(plain, 0).points.total + 50
        assert sent_to_others(sly) == sent_to_others(plain)


def test_nothing_of_a_nation_but_its_public_total_reaches_others_in_a_real_game():
    table = Table(["normal"] * 3, seed=5, width=36, height=32, nation="custom:spy,ally")
    for _ in range(4):
        table.play(3)
        nation, before = table.world.nations[0], sent_to_others(table.world)
        charter = nation.charter
        nation.charter = replace(charter, name="Sly", abilities=(*charter.abilities, "trickster"))
        hidden = GAME.view(table.world, 0).points.abilities["trickster"]
        assert sent_to_others(table.world) == before
        nation.charter = charter
    assert hidden > 0


@pytest.mark.parametrize(("rival", "winners"), [(1049, [0]), (1050, [0, 1]), (1051, [1])])
@pytest.mark.parametrize("terms", [{"last_turn": 2}, {"winning_score": 1040}])
def test_the_hidden_points_count_for_winning_and_for_ties_and_then_all_is_told(rival, winners, terms):
    world = contest((1000, "trickster"), (rival,), **terms)
    assert GAME.view(world, 1).reckonings == ()
    play(world)
    told = GAME.watchers_view(world, False)
    assert (world.outcome.winners, world.outcome.scores) == (winners, [1050, rival])
    assert [player.score for player in told.players] == [1050, rival]
    assert told.reckonings[0].charter == Charter(abilities=("trickster",))
