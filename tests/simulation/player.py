"""A person at the client's real session, who gets into the game and back into it by the usual buttons."""

from dragons_client.net.address import Address
from dragons_client.net.session import Session
from shared.protocol import requests as asked
from shared.protocol.codes import Pause
from shared.protocol.errors import Code
from shared.protocol.messages import Error, GameList, GameState, Lobby
from tests.simulation.hands import LiveHands, TurnHands
from tests.simulation.network import Line
from tests.simulation.setting import SEATS

PASSWORD = "open sesame"
EVENING, SIDE_GAME = "Evening", "Side game"


class Player:
    def __init__(self, run, name, *, founder=False, watches=False, late=False):
        self.run, self.name, self.watches = run, name, watches
        self.session = Session(self, lambda address, caller: Line(run, caller, self), run.clock)
        self.hands = (LiveHands if run.setting.live else TurnHands)(self)
        self.line = self.lobby = self.game_id = None
        self.idle = False
        """An idle player only comes back, and looks."""
        self.away_until = 0
        self._founder, self._late = founder, late
        self._games = None
        self._registered = self._asking = False
        self._connecting = self._joined = False
        self._login = None
        run.clock.after(run.random.random() * (10 if late else 0.3), self._move)

    def ask(self, request, answered=lambda answer: None):
        def hear(answer):
            self.run.weather.note(self.name, "is answered", type(request).__name__, answer)
            self.run.audit.soon(self.run.audit.check_answer, self, request, answer)
            answered(answer)

        if self.session.is_open:
            self.run.weather.note(self.name, "asks", request)
        self.session.ask(request, hear)

    def go_away(self, seconds):
        """Closes the laptop."""
        self.away_until = self.run.clock.time + seconds
        self.line.go_dead()
        self.session.close()
        self.failed("away")

    def on_a_new_machine(self):
        fresh = Player(self.run, self.name, watches=self.watches, late=self._late)
        fresh.idle = fresh._registered = True
        return fresh

    def trusts(self, identity, address):
        return True

    def greeted(self, welcome):
        pass

    def login_needed(self, welcome):
        self._login = asked.Login if self._registered else asked.Register

    def login_refused(self, error):
        self.run.weather.note(self.name, "is not let in", error)
        self.run.audit.soon(self.run.audit.check_login_refusal, self._registered, error)
        self._registered |= error.code == Code.NAME_TAKEN
        self.login_needed(None)

    def admitted(self, name):
        if self.lobby is not None:
            self.run.weather.count("reconnection")
        self._registered = True

    def heard(self, news):
        if isinstance(news, GameList):
            self._games = news.games
            if self.game_id is not None:
                self._join()
        elif news.game_id == self.game_id:
            self.run.weather.note(self.name, "hears", news)
            if isinstance(news, Lobby):
                self.lobby, self._joined = news, True
                self.run.audit.soon(self.run.audit.check_lobby, news)
            self.hands.hear(news)

    def dropped(self, failure):
        if self._games is not None:
            self.run.weather.note(self.name, "is cut off", failure)
        self._games = self._login = None
        self._asking = self._joined = False
        self.hands.interrupt()

    def failed(self, failure):
        self.dropped(failure)
        self._connecting = False

    def _move(self):
        random = self.run.random
        self.run.clock.after(random.random() * (1.2 if self.hands.shown else 0.3), self._move)
        if self.run.clock.time < self.away_until:
            return
        if not self._connecting:
            self._connecting = True
            self.session.connect([Address("server")])
        elif self._login:
            login, self._login = self._login, None
            self.session.log_in(login(name=self.name, password=PASSWORD))
        elif self._games is None:
            return
        elif not self._joined or (self.lobby.state is not GameState.LOBBY and not self.hands.current):
            self._find_the_game()
        elif not self.idle:
            self._keep_the_game_going()
            if self.hands.current and not self.watches:
                self.hands.move()
            if self.run.weather.stormy and random.random() < 0.12:
                random.choice((self._chat, self._pause, self._side_game, self._new_password, self._log_out))()

    def _ask_once(self, request, answered=lambda answer: None):
        """Waits for one answer before pressing the next button."""

        def hear(answer):
            self._asking = False
            if not isinstance(answer, Error):
                answered(answer)

        if not self._asking:
            self._asking = True
            self.ask(request, hear)

    def _find_the_game(self):
        setting = self.run.setting
        self.game_id = next((each.game_id for each in self._games if each.name == EVENING), self.game_id)
        if self.game_id is not None:
            self._joined = False
            self._join()
        elif self._founder:
            self._ask_once(
                asked.CreateGame(
                    game=setting.name, name=EVENING, seats=SEATS, bots=setting.bots, options=setting.options
                ),
                lambda made: setattr(self, "game_id", made.game_id),
            )

    def _join(self):
        listed = next((each for each in self._games if each.game_id == self.game_id), None)
        outside = self._late and listed.your_seat is None
        if not self._joined and not (outside and listed.state is GameState.LOBBY):
            watches = self.watches or (outside and listed.state is GameState.OVER)
            self._ask_once((asked.Watch if watches else asked.Join)(game_id=self.game_id))

    def _keep_the_game_going(self):
        lobby = self.lobby
        hosts = lobby.host == lobby.your_seat
        full = sum(bool(seat.name) for seat in lobby.seats) == self.run.setting.players
        begins = lobby.state is GameState.LOBBY and hosts and full
        if begins or (lobby.pause == Pause.ERROR and not self.watches):
            self._ask_once(asked.Start(game_id=self.game_id))
        elif hosts and (lobby.pause in (Pause.HOST, Pause.SAVED) or self._is_impatient()):
            self._ask_once(asked.ResumeGame(game_id=self.game_id))

    def _is_impatient(self):
        return (
            self.lobby.pause == Pause.DROPPED and self.run.weather.stormy and self.run.random.random() < 0.3
        )

    def _chat(self):
        self.ask(asked.Say(game_id=self.game_id, text=f"It is {self.run.clock.time} by my watch"))

    def _pause(self):
        if self.lobby.host == self.lobby.your_seat:
            self.ask(asked.PauseGame(game_id=self.game_id))

    def _side_game(self):
        self._ask_once(
            asked.CreateGame(game=self.run.setting.name, name=SIDE_GAME, seats=2),
            lambda made: self.ask(asked.DeleteGame(game_id=made.game_id)),
        )

    def _new_password(self):
        """The old token is kept, so the next reconnection must fall back on the password."""
        self._ask_once(asked.ChangePassword(old_password=PASSWORD, new_password=PASSWORD))

    def _log_out(self):
        self.ask(asked.Logout())
        self.session.way_in = None
        self.session.close()
        self.failed("logged out")
