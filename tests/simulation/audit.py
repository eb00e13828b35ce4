"""What must hold after every step, for a game of either kind.

The audit reads the store back after each commit, and holds what the players are told against that.
"""

from msgspec import json, msgpack

from dragons_server.store.accounts import AccountStore
from dragons_server.store.games import GameStore
from shared.protocol import requests as asked
from shared.protocol.errors import Code
from shared.protocol.messages import Error, GameState
from tests.simulation.player import EVENING
from tests.simulation.setting import SEATS


class Broken(Exception):
    """A promise."""


def require(holds, promise):
    if not holds:
        raise Broken(promise)


class Audit:
    def __init__(self, run):
        self.run, self.game = run, run.setting.game
        self.game_id = self.record = self.outcome = None
        self._due = []

    def soon(self, check, *args):
        """After this step, where no handler of the product can swallow a failure."""
        self._due.append((check, args))

    def committed(self, point):
        self.soon(self.read_back, point)

    def write_failed(self, point):
        pass

    def after_step(self):
        if self._due:
            due, self._due = self._due, []
            for check, args in due:
                check(*args)
        process = self.run.process
        if process.alive and not process.jobs and self.run.clock.settled:
            for player in self.run.players:
                if player.hands.current and player.line.sound and not player.line.down.pieces:
                    self.check_up_to_date(player)

    @property
    def store(self):
        return GameStore(self.run.process.disk)

    @property
    def is_over(self):
        return self.outcome is not None

    @property
    def seats_on_show(self):
        return self.record.seats

    def unpacked(self, world):
        return msgpack.decode(world, type=self.game.world_type)

    def seen(self, world, seat):
        return json.encode(self.due_view(world, seat))

    def due_view(self, world, seat):
        """To a seat, or for None to a spectator."""
        game, full_sight = self.game, bool(self.record.options["full_sight"])
        if seat is None or (full_sight and game.is_out(world, seat)):
            return game.watchers_view(world, full_sight)
        return game.view(world, seat)

    def read_back(self, point=None):
        """With no ``point``, after a restart."""
        if point in (None, "add_game", "save_game", "remove_game", "add_turn", "add_frames"):
            evenings = [each for each in self.store.games().items() if each[1].name == EVENING]
            require(len(evenings) <= 1, "a game was made twice")
            require(evenings or not self.record, "a stored game is gone")
            if evenings:
                before, (self.game_id, self.record) = self.record, evenings[0]
                require(not before or before.turn <= self.record.turn, "the stored game went back")
        if self.record and self.record.turn:
            self.read_game(point)

    def read_ending(self, world):
        outcome = self.game.outcome(world)
        require(self.outcome in (None, outcome), "a stored ending changed")
        require((self.record.state is GameState.OVER) == bool(outcome), "the record and the world disagree")
        if outcome:
            players = self.run.setting.players + len(self.record.seats) - SEATS
            require(len(self.store.results(0)) == players, "a result was not counted once")
            require(len(outcome.ranks) == len(self.record.seats), "a seat has no rank")
        self.outcome = outcome

    def check_login_refusal(self, registered, error):
        require(not registered or error.code != Code.UNKNOWN_NAME, "an acknowledged account is gone")

    def check_answer(self, player, request, answer):
        if isinstance(request, asked.Join) and not isinstance(answer, Error) and answer.seat is not None:
            names = [seat.name for seat in self.record.seats]
            require(names[answer.seat : answer.seat + 1] == [player.name], "a given seat is not stored")
        if isinstance(request, asked.Say) and not isinstance(answer, Error):
            account, _ = AccountStore(self.run.process.disk).credentials(player.name)
            said = [line.text for line in self.store.lines(self.game_id, account.id, 1000)]
            require(said.count(request.text) == 1, "an acknowledged line of chat is not stored once")

    def check_lobby(self, lobby):
        if lobby.outcome or lobby.state is GameState.OVER:
            require(self.is_over, "an ending was shown before it was stored")
            require(lobby.outcome == self.outcome, "the ending shown is not the one stored")
        require(lobby.turn <= self.record.turn, "a turn was shown before it was stored")

    def check_up_to_date(self, player):
        """The server is at rest, and the player has heard all that it has said."""
        lobby, record = player.lobby, self.record
        require(lobby.host == record.host and lobby.outcome == self.outcome, "a client's lobby is stale")
        for shown, seat in zip(lobby.seats, self.seats_on_show, strict=True):
            require((shown.out, shown.missed) == (seat.out, seat.missed), "a client's seats are stale")
