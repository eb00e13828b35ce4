"""A cockpit joined to the real rules by a link with a delay, on a clock that is only counted."""

import random
from collections import deque

from dragons_client.games.skysiege.flying.cockpit import Cockpit
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import view_of, watchers_view
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import Steer

FRAME = 1 / 60


class Sortie:
    def __init__(self, world, one_way=0.05, jitter=0.0, *, seat=0, clock_error=0.0):
        self.world, self.seat = world, seat
        self.one_way, self.jitter, self.clock_error = one_way, jitter, clock_error
        self.cockpit = Cockpit(world.setting, self._moment())
        self.scene = self.cockpit.scene(())
        self.others = {}
        """The keys that other seats hold."""
        self.fired, self.queued, self.starved = [], [], 0
        self.up, self.down = deque(), deque()
        self._dice = random.Random(0)
        self._time, self._tick_at = 0.0, TICK * 0.9

    def fly(self, seconds, keys=0, aim=None):
        """Gives each frame's scene."""
        return [self.frame(keys, aim) for _ in range(round(seconds / FRAME))]

    def frame(self, keys=0, aim=None):
        self.wait(FRAME)
        steers, fired = self.cockpit.advance(FRAME * (1 + self.clock_error), keys, aim)
        self.fired += fired + self.cockpit.hold(keys)
        self.up += [(self._arrival(self._time), steer) for steer in steers]
        self.scene = self.cockpit.scene(())
        return self.scene

    def wait(self, seconds):
        """With no frame drawn."""
        self._time += seconds
        while self._tick_at <= self._time:
            self._tick()
            self._tick_at += TICK
        while self.down and self.down[0][0] <= self._time:
            self.cockpit.hear(self.down.popleft()[1])

    def _tick(self):
        while self.up and self.up[0][0] <= self._tick_at:
            apply(self.world, self.seat, self.up.popleft()[1])
        for seat, keys in self.others.items():
            apply(self.world, seat, Steer(keys))
        queue = self.world.pilots[0].queue
        self.starved += not queue
        advance(self.world)
        self.queued.append(len(queue))
        self.down.append((self._arrival(self._tick_at), self._moment()))

    def _arrival(self, sent):
        return sent + self.one_way + self._dice.uniform(-self.jitter, self.jitter)

    def _moment(self):
        return (
            watchers_view(self.world, True) if self.seat is None else view_of(self.world, self.seat)
        ).moment
