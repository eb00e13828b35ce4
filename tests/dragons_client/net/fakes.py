"""A clock and a network that move only when a test says so."""

import msgspec

from dragons_client.net.transport import Identity
from shared.protocol.codec import decode_request, encode
from shared.protocol.messages import Error, Ok, TurnView, Welcome

IDENTITY = Identity("server-1", "ab" * 32)
WELCOME = Welcome(protocol=1, server="Attic", server_id=IDENTITY.server_id, version="1")


class FakeClock:
    def __init__(self):
        self._now = 0.0
        self._calls = {}

    def now(self):
        return self._now

    def call_later(self, seconds, action):
        key = object()
        self._calls[key] = (self._now + seconds, action)
        return lambda: self._calls.pop(key, None)

    def advance(self, seconds):
        end = self._now + seconds
        while due := [key for key, (when, _) in self._calls.items() if when <= end]:
            when, action = self._calls.pop(min(due, key=lambda key: self._calls[key][0]))
            self._now = max(self._now, when)
            action()
        self._now = end

    def sleep(self, seconds):
        """Time passes with no call made, as under a laptop's closed lid."""
        self._now += seconds


class FakeLine:
    """One connection, seen from the server's end."""

    def __init__(self, address=None, receiver=None):
        self.address, self.receiver, self.sent, self.closed = address, receiver, [], False

    def write(self, data):
        self.sent.append(decode_request(data[4:]))

    def close(self):
        self.closed = True

    def say(self, *messages):
        self.receiver.received(b"".join(map(encode, messages)))

    def greet(self, identity=IDENTITY):
        self.receiver.secured(identity)
        if not self.closed:
            self.say(WELCOME)


class FakeNetwork:
    def __init__(self):
        self.lines = []

    def dial(self, address, receiver):
        self.lines.append(FakeLine(address, receiver))
        return self.lines[-1]

    @property
    def open(self):
        return [line for line in self.lines if not line.closed]


class FakeAsk:
    """Keeps requests, and answers the oldest open one when told to."""

    def __init__(self):
        self.sent, self._waiting = [], []

    def __call__(self, request, answered):
        self.sent.append(request)
        self._waiting.append(answered)

    def accept(self, **fields):
        self._waiting.pop(0)(Ok(id=1, **fields))

    def refuse(self, code, message="No."):
        self._waiting.pop(0)(Error(id=1, code=code, message=message))

    def plans(self):
        return [(each.turn, msgspec.json.decode(each.plan)) for each in self.sent]


class Recorder:
    """Notes every call made to it."""

    def __init__(self, trusting=True):
        self.calls = []
        self.trusts = lambda identity, address: trusting

    def __getattr__(self, name):
        return lambda *arguments: self.calls.append((name, *arguments))


def turn_view(turn=1, **changes):
    fields = {"game_id": 7, "seat": 0, "seconds_left": 60, "revision": 0, "ready": False, "log": []}
    return TurnView(turn=turn, view=msgspec.Raw(b"{}"), plan=msgspec.Raw(b'{"tax": 0}'), **fields | changes)
