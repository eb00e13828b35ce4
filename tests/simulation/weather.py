"""Which faults one seed has, how often, and the count of those that really struck."""

from collections import Counter

COMMIT_POINTS = (
    "add_account",
    "add_token",
    "remove_token",
    "set_password",
    "add_game",
    "save_game",
    "remove_game",
    "add_line",
    "add_turn",
    "save_plans",
    "save_countdown",
    "save_closed_turn",
    "add_frames",
    "probe",
)
"""The store's methods that write on behalf of a player or a game, and its test of a failing disk."""
COMMIT_FAULTS = ("crash before", "crash after", "failed")

RATES = {
    "split stream": 0.3,
    "delayed stream": 0.1,
    "slow work": 0.1,
    "slow disk": 0.08,
    "stuck bot": 0.03,
    "failed read": 0.03,
    "duplicate upload": 0.25,
    "late upload": 0.15,
    "stalled stream": 0.12,
    "reset link": 0.15,
    "dead link": 0.05,
    "long absence": 0.03,
    "full disk": 0.06,
    "killed server": 0.04,
    "power cut": 0.03,
}
"""The chance at each write to a socket, job or move of a player; for the last seven, in each second."""


class Weather:
    """Each seed leaves some faults out, since all at once would keep most games from getting anywhere."""

    def __init__(self, random, clock, trace):
        self.stormy = True
        self.hits = Counter()
        self._random, self._clock, self._trace = random, clock, trace
        self._rates = {fault: rate * random.choice((0, 0, 1, 2)) for fault, rate in RATES.items()}
        self._aims = {point: random.choice(COMMIT_FAULTS) for point in random.sample(COMMIT_POINTS, 4)}

    def aim_at(self, point):
        self._aims[point] = self._random.choice(COMMIT_FAULTS)

    def brings(self, fault):
        """The caller counts it, once it has struck."""
        return self.stormy and self._random.random() < self._rates[fault]

    def strikes(self, fault):
        if struck := self.brings(fault):
            self.count(fault)
        return struck

    def at_commit(self, point):
        """One of ``COMMIT_FAULTS``, or None."""
        if not self.stormy:
            return None
        if point in self._aims and self._random.random() < 0.3:
            return self._aims.pop(point)
        return self._random.choice(COMMIT_FAULTS) if self._random.random() < 0.01 else None

    def count(self, what):
        self.hits[what] += 1
        self.note(what)

    def note(self, *words):
        if self._trace:
            self._trace(" ".join([f"{self._clock.time:8.3f}", *(f"{word!s:.200}" for word in words)]))
