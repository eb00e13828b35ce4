"""The real server code on a fake clock, network and executors, hosting a toy game."""

from argon2 import PasswordHasher, profiles
from twisted.internet.defer import Deferred, execute
from twisted.internet.interfaces import ITCPTransport
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport
from twisted.python.failure import Failure
from zope.interface import implementer

from dragons_server.accounts.logins import Logins
from dragons_server.hosting.live.play import COUNT_IN_SECONDS
from dragons_server.hosting.services import Services
from dragons_server.net.connection import Connection
from dragons_server.net.conversation import Server
from dragons_server.process.assembly import opened_hall
from dragons_server.store.accounts import AccountStore
from dragons_server.store.database import Database, StoreFault
from dragons_server.store.games import GameStore
from tests.dragons_server.toy_game import TOY, TOY_BOTS
from tests.end_to_end.wire_client import PASSWORD, Talker


class HeldExecutor:
    """Works at once, except between ``hold`` and ``release``, or while it is told to fail."""

    def __init__(self):
        self.waiting = None
        self.failing = False
        self._hung = []

    def run(self, work, /, *args):
        if self.failing:
            raise StoreFault("database or disk is full")
        if self.waiting is None:
            return execute(work, *args)
        self.waiting.append(Deferred().addCallback(lambda _: work(*args)))
        return self.waiting[-1]

    def hold(self):
        self.waiting = []

    def hang(self):
        """What is held never ends. It is kept, as a thread keeps its job: else its caller is collected."""
        self._hung += self.waiting
        self.waiting = None

    def release(self):
        waiting, self.waiting = self.waiting, None
        for job in waiting:
            job.callback(None)


@implementer(ITCPTransport)
class FakeSocket(StringTransport):
    no_delay = False

    def setTcpNoDelay(self, enabled):
        self.no_delay = enabled

    def setTcpKeepAlive(self, enabled):
        pass


class FakeClient(Talker):
    def __init__(self, rig):
        super().__init__()
        self.transport = FakeSocket()
        self.connection = Connection(rig.server, rig.clock)
        self.connection.makeConnection(self.transport)
        self.clock = rig.clock
        self.game_id = None
        self._read = 0

    def write(self, data):
        self.connection.dataReceived(data)

    def read(self, size):
        data = self.transport.value()[self._read : self._read + size]
        assert len(data) == size, f"the server has said no more than {self.news}"
        self._read += size
        return data

    def close(self):
        self.connection.connectionLost()

    def heard(self, kind=None):
        """All that has arrived and has not been taken by ``wait_for``."""
        while self._read < len(self.transport.value()):
            self.news.append(self.receive())
        return [message for message in self.news if kind in (None, message["type"])]

    @property
    def view(self):
        return self.heard("view")[-1]

    @property
    def state(self):
        self.clock.advance(0)
        return self.heard("state")[-1]

    @property
    def events(self):
        """Of every state so far."""
        self.clock.advance(0)
        return [event for state in self.heard("state") for event in state["events"]]

    def command(self, do, **fields):
        return self.ask("command", game_id=self.game_id, command={"do": do, **fields})

    @property
    def lobby(self):
        return self.heard("lobby")[-1]

    def column(self, field):
        """Of the lobby's seats."""
        return [seat[field] for seat in self.lobby["seats"]]

    def join(self, game_id):
        self.game_id = game_id
        return self.ok("join", game_id=game_id)

    def do(self, kind, **fields):
        """A request about this client's game, which must succeed."""
        return self.ok(kind, game_id=self.game_id, **fields)

    def cannot(self, kind, **fields):
        """The code with which a request about this client's game is refused."""
        return self.refusal(kind, game_id=self.game_id, **fields)["code"]

    @property
    def listed(self):
        return self.heard("games")[-1]["games"][0]

    @property
    def announced(self):
        return [(each["code"], each["name"]) for each in self.heard("announcement")]

    def upload(self, plan, **fields):
        """Sends a plan for the turn in view, and returns the request's id."""
        return self.send("plan", **{"game_id": self.game_id, "turn": self.view["turn"], **fields}, plan=plan)

    def plan(self, plan, **fields):
        return self.wait_for(id=self.upload(plan, **fields))


def server_on(database, *, hashing, solo_secret=None, **services):
    """With the cheapest password hashes."""
    hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)
    services = Services(store=GameStore(database), hasher=hasher, **services)
    logins = Logins(
        store=AccountStore(database),
        disk=services.disk,
        hashing=hashing,
        hasher=hasher,
        solo_secret=solo_secret,
    )
    return Server(id="rig", name="Rig", logins=logins, hall=opened_hall(services))


class Rig:
    def __init__(self, path, game=TOY, bots=TOY_BOTS):
        self.path = path
        self._game, self._bots = game, bots
        self.database = None
        self.time_of_day = 1_000_000
        self.restart()

    def restart(self, game=None, solo_secret=None):
        """Like a crash: nothing is told, and work in hand is lost."""
        if self.database:
            self.database.close()
        self.database = Database(self.path)
        self.clock = Clock()
        self.disk, self.uploads, self.turns = HeldExecutor(), HeldExecutor(), HeldExecutor()
        self.thinking = HeldExecutor()
        self.server = server_on(
            self.database,
            hashing=HeldExecutor(),
            solo_secret=solo_secret,
            games={self._game.declaration.name: game or self._game},
            bots=self._bots,
            new_seed=lambda: b"seed",
            clock=self.clock,
            disk=self.disk,
            uploads=self.uploads,
            turns=self.turns,
            thinking=self.thinking,
            time_of_day=lambda: self.time_of_day,
        )

    def operate(self, task):
        """The result of one of the hall's coroutines."""
        results = []
        Deferred.fromCoroutine(task).addBoth(results.append)
        (result,) = results
        if isinstance(result, Failure):
            result.raiseException()
        return result

    def wait(self, seconds):
        """A second at a time, so that one timer can set off the next."""
        self.clock.pump([1] * seconds)

    def play(self, seconds):
        """In steps finer than a live game's beat."""
        self.clock.pump([0.25] * int(seconds * 4))

    def connect(self):
        return FakeClient(self)

    def greeted(self):
        client = self.connect()
        client.hello()
        return client

    def player(self, name, how="register"):
        client = self.greeted()
        client.ok(how, name=name, password=PASSWORD)
        return client

    def returning(self, name, game_id):
        client = self.player(name, "login")
        client.join(game_id)
        return client

    def spectator(self, name, game_id):
        client = self.player(name)
        client.game_id = game_id
        client.do("watch")
        return client

    def lobby(self, *names, bots=(), seats=None, **options):
        host, *others = clients = [self.player(name) for name in names]
        seats = seats or len(names) + len(bots)
        made = host.ok("create_game", game="toy", name="Evening", seats=seats, bots=bots, options=options)
        host.game_id = made["game_id"]
        for other in others:
            other.join(host.game_id)
        return clients

    def game(self, *names, **setup):
        clients = self.lobby(*names, **setup)
        clients[0].ok("start", game_id=clients[0].game_id)
        return clients

    def live_game(self, *names, **setup):
        """At tick 1, as the count-in ends."""
        clients = self.game(*names, **setup)
        self.play(COUNT_IN_SECONDS)
        return clients
