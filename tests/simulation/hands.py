"""What a player does in a begun game, through the client's real uploads or commands. A bot has the ideas."""

from msgspec import Raw, json

from dragons_client.net.commands import Commands
from dragons_client.net.uploads import Uploads
from dragons_server.bots.registry import new_bot
from shared.dice import Dice
from shared.protocol.messages import Battle, LastCall, LiveState, Lobby, Revealed, TurnView
from shared.protocol.requests import Fight
from tests.dragons_server.games.test_conformance import facts_of


class _Hands:
    def __init__(self, player):
        self.shown = None
        """The last view or state."""
        self.current = False
        """Whether that came over the present connection."""
        self._player, self._run = player, player.run
        self._bot = new_bot(self._run.setting.name, "random", Dice.seeded(self._run.seed, player.name))

    @property
    def _plays(self):
        lobby = self._player.lobby
        return lobby.outcome is None and lobby.your_seat is not None and not lobby.seats[lobby.your_seat].out


class TurnHands(_Hands):
    def __init__(self, player):
        super().__init__(player)
        self.uploads = Uploads(self._upload, self._run.clock, self)
        self.log = {}
        self.last_edits = {}
        """By turn."""
        self.warned = set()
        """The turns of which the player was told that their last edit may not count."""
        self.findings = []
        """All that has been revealed since the view on show."""
        self.battle = None
        """The last news of the battles that the turn on show waits for."""
        self._sent, self._stale = [], []

    def hear(self, news):
        if isinstance(news, TurnView):
            self._run.audit.soon(self._run.audit.check_view, news, self.shown, self.current)
            with self.uploads.turning(news):
                self.shown, self.current, self.findings = news, True, []
                self.battle = None
                self.log |= {entry.turn: bytes(entry.events) for entry in news.log}
            self._stale += [upload for upload in self._sent if upload.turn < news.turn]
            self._sent = [upload for upload in self._sent if upload.turn == news.turn]
        elif isinstance(news, Revealed):
            self.findings.append(bytes(news.findings))
            self._run.audit.soon(self._run.audit.check_revealed, news, self.shown, tuple(self.findings))
        elif isinstance(news, Battle):
            self._run.audit.soon(self._run.audit.check_battle, news, self.shown.seat)
            self.battle = news
        elif isinstance(news, Lobby):
            self.uploads.follow(news)
        elif isinstance(news, LastCall) and self.current and news.turn == self.shown.turn and self._plays:
            self._run.weather.count("last call")
            self.uploads.uploader.send_final()

    def interrupt(self):
        self.current = False
        self._stale += self._sent
        self._sent = []
        self.uploads.interrupt()

    def move(self):
        random, weather, uploader = self._run.random, self._run.weather, self.uploads.uploader
        if not self._plays:
            return
        if self.battle:
            self._fight(self.battle.own)
            return
        if self._run.setting.at_war and uploader.turn == 1:
            # The standing orders attack, and the storm must not be over before they do.
            uploader.set_ready(True)
            return
        if weather.stormy and random.random() < 0.6:
            view = self._run.audit.fresh_view(uploader.turn, self.shown.seat)
            plan = self._bot.plan(view)
            if self._run.setting.game.steps:
                plan = facts_of(self._run.setting.name).with_a_step(view, self.findings, plan, self._bot.dice)
            self.last_edits[uploader.turn] = json.encode(plan)
            uploader.edit(plan)
            if self._run.setting.game.steps and random.random() < 0.7:
                uploader.flush()
        if random.random() < (0.3 if weather.stormy else 1) and not uploader.ready:
            uploader.set_ready(True)
        elif weather.stormy and random.random() < 0.05:
            uploader.set_ready(False)
        if self._sent and weather.strikes("duplicate upload"):
            self._player.ask(random.choice(self._sent))
        late = [upload for upload in self._stale if upload.turn < uploader.turn]
        if late and weather.strikes("late upload"):
            self._player.ask(random.choice(late))

    def _fight(self, own):
        random, seat = self._run.random, self.shown.seat
        if own is None or own.mover is None or seat not in own.hands:
            return
        gives_up = random.random() < 0.1
        if own.mover == seat or gives_up:
            move = None if gives_up else facts_of(self._run.setting.name).a_battle_move(own.view)
            where = {"game_id": self.shown.game_id, "turn": self.shown.turn, "battle": own.battle}
            request = Fight(**where, step=own.step, move=Raw(json.encode(move)))
            for _ in range(1 + self._run.weather.strikes("duplicate upload")):
                self._player.ask(request)

    def dropped(self, turn, order):
        pass

    def too_late(self, turn):
        self._warn(turn, "too late")

    def unsure(self, turn):
        self._warn(turn, "unsure")

    def refused(self, turn, error):
        self._warn(turn, "not saved")

    def _warn(self, turn, what):
        self._run.weather.count(f"player told: {what}")
        self.warned.add(turn)

    def _upload(self, upload, answered):
        if self._player.session.is_open:
            self._sent.append(upload)
        self._player.ask(upload, answered)


class LiveHands(_Hands):
    def __init__(self, player):
        super().__init__(player)
        self.fates = []
        """For each command, all that the player was told of it."""
        self.place = 0
        """Of the state on show, among the worlds of the process that sent it."""
        self._commands = None

    def hear(self, news):
        if isinstance(news, LiveState):
            player, audit = self._player, self._run.audit
            self._commands = self._commands or Commands(news.game_id, player.ask, lambda error: error.code)
            audit.soon(audit.check_state, self, news, player.line.process, self.current)
            self.shown, self.current = news, True
            self._commands.state_shown()

    def interrupt(self):
        self.current = False
        if self._commands:
            self._commands.cut_off("offline")

    def move(self):
        audit, seat = self._run.audit, self.shown.seat
        if not self._plays:
            return
        view = audit.view_at(self._player.line.process, self.place, seat)
        for _ in range(self._run.random.choice((1, 1, 3))):
            command = self._bot.act(view)
            if command is not None and self._run.setting.streamed and self._run.random.random() < 0.5:
                self._commands.send_quietly(command)
            elif command is not None:
                self.fates.append(told := [])
                self._commands.send(command, lambda fate, c=command, told=told: self._tell(c, told, fate))

    def _tell(self, command, told, fate):
        told.append(fate)
        self._run.audit.soon(self._run.audit.check_fate, self.shown.seat, command, told)
