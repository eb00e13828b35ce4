"""Where the fixtures lie. A name says which game, scenarios and versions a fixture is of."""

import lzma
from pathlib import Path

from dragons_server.exports.file_upgrades import FORMAT
from dragons_server.games.registry import GAMES
from dragons_server.store.schema import STEPS
from shared.protocol.limits import PROTOCOL
from tests.dragons_server.real_games import SETUPS, RealRig

FIXTURES = Path(__file__).with_name("fixtures")
RUNNING, LOBBY, FINISHED = 1, 2, 3
"""The games in each store."""
REVISION = 7
"""Of Ann's plan in the running game."""


def present(setup):
    """The paths of its store, exported game and conversation, in today's versions."""
    name, options = SETUPS[setup]
    game = GAMES[name]
    rules = "+".join([name, *(each.name for each in game.declaration.scenarios_in(options))])
    return (
        FIXTURES / f"{rules}.state-{game.state_version}.store-{len(STEPS)}.sqlite3.xz",
        FIXTURES / f"{rules}.state-{game.state_version}.file-{FORMAT}.dragons",
        FIXTURES / f"{rules}.protocol-{PROTOCOL}.json.xz",
    )


def game_of(fixture):
    return fixture.name.split(".")[0].split("+")[0]


def serving(store, folder):
    """A rig on a copy of that stored database."""
    (folder / "store").write_bytes(lzma.decompress(store.read_bytes()))
    return RealRig(folder / "store", game_of(store))
