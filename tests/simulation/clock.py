"""One fake clock for the server, the clients and the network. Each call that it makes is one step."""

import heapq
from itertools import count


class Call:
    """What the server's code asks of Twisted's delayed call."""

    __slots__ = ("action", "time")

    def __init__(self, time, action):
        self.time, self.action = time, action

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
        call = Call(self.time + seconds, action)
        heapq.heappush(self._calls, (call.time, next(self._order), call))
        return call

    def call_later(self, seconds, action):
        return self.after(seconds, action).cancel

    @property
    def settled(self):
        """Whether all that is due at this moment has been done."""
        return not self._calls or self._calls[0][0] > self.time

    def step(self):
        while True:
            time, _, call = heapq.heappop(self._calls)
            if action := call.action:
                self.time, call.action = time, None
                action()
                return
