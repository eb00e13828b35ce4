"""A hosted game whose armies already face each other."""

import dataclasses

from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.games.newworld.game import GAME
from dragons_server.hosting.services import Bots
from tests.dragons_server.games.newworld.battle.front import front
from tests.dragons_server.real_games import RealRig
from tests.dragons_server.rig import Rig


class FrontRig(RealRig):
    def __init__(self, path):
        self.name, self.options, self.declaration = "newworld", {}, GAME.declaration

        def setup(rules, options, teams, seed):
            return front(seats=len(teams), battle_seconds=options["battle_seconds"], **self._front)

        Rig.__init__(self, path, dataclasses.replace(GAME, setup=setup), Bots(new_bot, saved_bot, loaded_bot))

    def begun(self, *names, bots=(), battles=1, enemies=(1,), **options):
        self._front = {"battles": battles, "enemies": enemies}
        host, *others = players = [self.player(name) for name in names]
        game_id = self.open(host, len(names) + len(bots), bots, **{"battle_seconds": 30} | options)
        for other in others:
            other.join(game_id)
        host.do("start")
        return players
