"""One fake clock for the server, the clients and the network. Each call that it makes is one step."""

import heapq
from itertools import count


class Call:
    """What the server's code asks of Twisted's delayed call."""

    __slots__ = ("_clock", "action", "time")

    def __init__(self, clock, action):
        self._clock, self.action = clock, action

    def reset(self, seconds):
        self._clock.place(self, seconds)

    def getTime(self):
        return self.time

    def active(self):
        return self.action is not None

    def cancel(self):
        self.action = None


class Clock:
    def __init__(self):
        self.time = 0.0
        self._calls = []
        self._order = count()

    def now(self):
        return self.time

    def after(self, seconds, action):
        self.place(call := Call(self, action), seconds)
        return call

    def place(self, call, seconds):
        """Any earlier place of the call is passed over when its time comes."""
        call.time = self.time + seconds
        heapq.heappush(self._calls, (call.time, next(self._order), call))

    def call_later(self, seconds, action):
        return self.after(seconds, action).cancel

    @property
    def settled(self):
        """Whether all that is due at this moment has been done."""
        return not self._calls or self._calls[0][0] > self.time

    def step(self):
        while True:
            time, _, call = heapq.heappop(self._calls)
            if (action := call.action) and time == call.time:
                self.time, call.action = time, None
                action()
                return
