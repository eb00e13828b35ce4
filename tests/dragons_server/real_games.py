"""The rig, hosting each registered game: bare, and with all of its scenarios."""

from msgspec import msgpack

from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.games.registry import GAMES
from dragons_server.hosting.services import Bots
from dragons_server.store.games import GameStore
from tests.dragons_server.games.test_conformance import facts_of
from tests.dragons_server.rig import Rig


def _setups():
    for name, game in GAMES.items():
        facts, scenarios = facts_of(name), game.declaration.scenarios
        yield name, (name, facts.OPTIONS)
        if scenarios:
            tables = (facts.OPTIONS | dict(*more) for _, _, *more in facts.TABLES.values())
            stacked = next(each for each in tables if all(each.get(one.name) for one in scenarios))
            yield f"{name}+scenarios", (name, stacked)


SETUPS = dict(_setups())
"""A game's name and options, by a label."""
LIMITS = ("_limit", "last_turn")
"""How the key ends of an option that bounds a game's length."""


class RealRig(Rig):
    def __init__(self, path, setup):
        self.name, self.options = SETUPS[setup]
        self.declaration = GAMES[self.name].declaration
        super().__init__(path, GAMES[self.name], Bots(new_bot, saved_bot, loaded_bot))

    def open(self, host, seats, bots=(), password="", **options):
        """A lobby whose turns wait for the players."""
        untimed = {} if self.declaration.live else {"turn_seconds": 0}
        options = self.options | untimed | options
        made = host.ok(
            "create_game",
            game=self.name,
            name="Evening",
            seats=seats,
            bots=bots,
            options=options,
            password=password,
        )
        host.game_id = made["game_id"]
        return host.game_id

    def step(self, *players):
        """One turn, or some seconds of a live game."""
        if self.declaration.live:
            self.play(8)
        else:
            for player in players:
                player.upload({}, ready=True)
            self.wait(3)

    def world(self, game_id):
        """As last stored."""
        store = GameStore(self.database)
        stored = store.turn(game_id, store.games()[game_id].turn)
        return msgpack.decode(stored.world, type=GAMES[self.name].world_type)
