"""One seed is one game, on every machine. A change of rules or bots renews these; one for speed must not."""

from hashlib import sha256

import msgspec
import pytest

from tests.dragons_server.games.talisman.played import match

GAMES = {
    "normal": ({"seed": 1, "seats": 4}, "5c5eddc6d7cf877a"),
    "hard": ({"seed": 2, "seats": 3, "level": "hard", "winter": True, "flagship": True}, "c5879efc5554a35b"),
    "random": ({"seed": 3, "seats": 3, "level": "random", "width": 90, "height": 40}, "4eda444229465642"),
}


def story(setup):
    """A digest of every plan, world and view in forty months."""
    game, digest = match(**setup), sha256()
    while game.world.month <= 40 and not game.world.outcome:
        plans = game.plans()
        game.resolve(plans)
        digest.update(msgspec.msgpack.encode([plans, game.world, game.views]))
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_always_gives_the_same_game(name):
    setup, expected = GAMES[name]
    assert story(setup) == expected
