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
        self._now += seconds
        for key, (due, action) in sorted(self._calls.items(), key=lambda call: call[1][0]):
            if due <= self._now and self._calls.pop(key, None):
                action()


class FakeNetwork:
    """Its ``dial`` gives itself as the transport."""

    def dial(self, address, receiver):
        self.receiver, self.sent, self.closed = receiver, [], False
        return self

    def write(self, data):
        self.sent.append(decode_request(data[4:]))

    def close(self):
        self.closed = True

    def say(self, *messages):
        self.receiver.received(b"".join(map(encode, messages)))

    def greet(self, identity=IDENTITY):
        self.receiver.secured(identity)
        self.say(WELCOME)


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
        self.trusts = lambda identity: trusting

    def __getattr__(self, name):
        return lambda *arguments: self.calls.append((name, *arguments))


def turn_view(turn=1, **changes):
    fields = {"game_id": 7, "seat": 0, "seconds_left": 60, "revision": 0, "ready": False, "log": []}
    return TurnView(turn=turn, view=msgspec.Raw(b"{}"), plan=msgspec.Raw(b'{"tax": 0}'), **fields | changes)
