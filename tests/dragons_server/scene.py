"""A locked game with someone in every role, beside another game on the same server."""

from contextlib import contextmanager

from shared.games.options import Choice, Number
from tests.dragons_server.real_games import LIMITS, RealRig

KEY = "the game's password"
SEATS, ABSENT_SEAT, BOT_SEAT = 4, 2, 3
"""The last is open until the game begins."""


class Scene:
    """The host has seat 0 and the player seat 1. The neighbour hosts the other game, from its seat 0."""

    def __init__(self, path, setup, state):
        self.rig = rig = RealRig(path, setup)
        self.host, self.player, self.absent, self.spectator, self.neighbour, self.stranger = map(
            rig.player, ("Ann", "Bob", "Cy", "Sue", "Oz", "Stan")
        )
        options = {
            "allow_takeover": True,
            **self._own_choices(),
            **(self._short() if state == "over" else {}),
        }
        self.other_id = rig.open(self.neighbour, 2, ["idle"], "another password")
        self.game_id = rig.open(self.host, SEATS, password=KEY, **options)
        for each in (self.player, self.absent, self.spectator, self.stranger):
            each.game_id = self.game_id
        self.player.do("join", password=KEY)
        self.absent.do("join", password=KEY)
        self.spectator.do("watch", password=KEY)
        if state != "lobby":
            self.neighbour.do("start")
            self.host.do("start")
            rig.play(4)
        while state == "over" and self.host.lobby["state"] != "over":
            rig.step(self.host, self.player, self.absent)
        self.absent.close()
        self.anonymous, self.silent, self.logged_out = rig.greeted(), rig.connect(), rig.player("Lou")
        self.logged_out.ok("logout")

    def _own_choices(self):
        """Options under which players choose their own seats' options, where a scenario has any."""
        found, usual = {}, self.rig.declaration.checked(self.rig.options, SEATS)
        for scenario in self.rig.declaration.scenarios_in(self.rig.options):
            for option in (each for each in scenario.options if isinstance(each, Choice)):
                for value, _ in option.choices:
                    if scenario.chooser(usual | {option.key: value}) == "player":
                        found[option.key] = value
        return found

    def _short(self):
        numbers = (each for each in self.rig.declaration.options if isinstance(each, Number))
        return {each.key: each.low for each in numbers if each.key.endswith(LIMITS)}

    @property
    def seat_option(self):
        """A value other than the usual, or None in a game that has no such options."""
        for scenario in self.rig.declaration.scenarios_in(self.rig.options):
            for option in (each for each in scenario.seat_options if isinstance(each, Choice)):
                return {option.key: next(value for value, _ in option.choices if value != option.default)}
            for option in (each for each in scenario.seat_options if isinstance(each, Number)):
                return {option.key: option.low if option.default != option.low else option.low + 1}
        return None

    def stored(self):
        with self.rig.database.transaction() as sql:
            return list(sql.iterdump())

    @contextmanager
    def untold(self, *clients, but=()):
        """None of these may be sent anything meanwhile, other than messages of the types in ``but``."""
        self.rig.clock.advance(0)
        before = [len(each.heard()) for each in clients]
        yield
        self.rig.clock.advance(0)
        told = [message for each, n in zip(clients, before, strict=True) for message in each.heard()[n:]]
        assert [message for message in told if message["type"] not in but] == []
