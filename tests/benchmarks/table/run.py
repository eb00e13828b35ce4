"""What one run of the table was asked for."""

from dataclasses import dataclass

from tests.benchmarks.table.peer import Peer

SMALL, GREAT = (6, 36), (32, 255)
"""Seats, and the side of the map."""
SMALL_MONTHS, GREAT_MONTHS = 100, 60


@dataclass(frozen=True)
class Run:
    peer: Peer
    length: float = 1

    def shortened(self, count, least=1):
        return max(least, round(count * self.length))

    def small_peer(self, *, saving):
        return self.peer.game(*SMALL, self.shortened(SMALL_MONTHS, 10), saving)

    def great_peer(self):
        return self.peer.game(*GREAT, self.shortened(GREAT_MONTHS, 3), False)
