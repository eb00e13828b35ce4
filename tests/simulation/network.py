"""Connections that keep their bytes in order, as TCP does, and promise nothing else."""

from collections import deque

from dragons_client.net.transport import Cause, Failure, Identity
from dragons_server.net.connection import Connection
from tests.dragons_server.rig import FakeSocket

IDENTITY = Identity("rig", "ab" * 32)
SOCKET_BUFFER = 16 * 1024


class Pipe:
    """One direction. A piece of None is the end of the stream."""

    def __init__(self, run, deliver):
        self.pieces = deque()
        self.size = 0
        self._clock, self._random, self._weather = run.clock, run.random, run.weather
        self._deliver = deliver
        self._call = None
        self._stalled_until = 0
        self._held = self._cut = False

    def write(self, data):
        if self._cut:
            return
        pieces = [data]
        if data and len(data) > 1 and self._weather.strikes("split stream"):
            # As often within a frame's length as anywhere else.
            cut = self._random.randrange(1, self._random.choice((min(5, len(data)), len(data))))
            pieces = [data[:cut], data[cut:]]
        for piece in pieces:
            most = 1.5 if self._weather.strikes("delayed stream") else 0.01
            self.pieces.append((self._clock.time + self._random.random() * most, piece))
        self.size += len(data or b"")
        self._await_next()

    def stall(self, seconds):
        self._stalled_until = self._clock.time + seconds

    def hold(self, held):
        self._held = held
        self._await_next()

    def cut(self):
        """What is on its way is lost, and so is all that follows."""
        self._cut = True
        self.pieces.clear()

    def _await_next(self):
        if self.pieces and self._call is None and not self._held:
            due = max(self.pieces[0][0], self._stalled_until, self._clock.time)
            self._call = self._clock.after(due - self._clock.time, self._arrive)

    def _arrive(self):
        self._call = None
        if self.pieces and not self._held:
            _, piece = self.pieces.popleft()
            self.size -= len(piece or b"")
            self._deliver(piece)
        self._await_next()


class _ServerSocket(FakeSocket):
    def __init__(self, line):
        super().__init__()
        self._line = line
        self._full = False

    def write(self, data):
        down = self._line.down
        if self._line.process.alive and not self.disconnecting:
            down.write(data)
            if down.size > SOCKET_BUFFER and self.producer and not self._full:
                self._full = True
                self._line.weather.count("full socket")
                self.producer.pauseProducing()

    def drained(self):
        if self._full and self.producer:
            self._full = False
            self.producer.resumeProducing()

    def pauseProducing(self):
        self._line.up.hold(True)

    def resumeProducing(self):
        self._line.up.hold(False)

    def loseConnection(self):
        self.disconnecting = True
        self._line.close_from_server()

    def abortConnection(self):
        self.disconnecting = True
        self._line.reset()


class Line:
    """One connection, and the client's transport."""

    def __init__(self, run, caller, player):
        self.process = None
        self.weather = run.weather
        self.up, self.down = Pipe(run, self._reach_server), Pipe(run, self._reach_client)
        self.sound = False
        """Whether both ends still hear each other."""
        self._run, self._caller, self._player = run, caller, player
        self._connection = None
        run.clock.after(run.random.random() * 0.02, self._connect)

    def write(self, data):
        self.up.write(data)

    def close(self):
        self._caller, self.sound = None, False
        self.up.write(None)

    def close_from_server(self):
        self.sound = False
        self.down.write(None)
        self._run.clock.after(0, lambda: self._reach_server(None))

    def go_dead(self):
        """Neither end is told."""
        self.sound = False
        self.up.cut()
        self.down.cut()

    def reset(self):
        """Each end learns of it in its own time."""
        self.go_dead()
        for tell in (self._reach_server, self._reach_client):
            self._run.clock.after(self._run.random.random() * 0.3, lambda tell=tell: tell(None))

    def _connect(self):
        if self._caller is None:
            return
        if not self._run.process.alive:
            self._caller.broken(Failure(Cause.REFUSED))
            return
        self.process, self.sound = self._run.process, True
        self.process.lines.append(self)
        self._socket = _ServerSocket(self)
        self._connection = Connection(self.process.server, self.process)
        self._connection.makeConnection(self._socket)
        self._player.line = self
        self._caller.secured(IDENTITY)

    def _reach_server(self, data):
        if self._connection is None or not self.process.alive:
            return
        if data is None:
            connection, self._connection = self._connection, None
            connection.connectionLost()
        else:
            self._connection.dataReceived(data)

    def _reach_client(self, data):
        if self._caller is not None and data is None:
            self._caller.broken(Failure(Cause.CLOSED))
        elif self._caller is not None:
            self._caller.received(data)
        if not self.down.pieces and self._connection is not None and self.process.alive:
            self._socket.drained()
