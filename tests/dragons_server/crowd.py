"""Clients of the rig that come from chosen addresses."""

from twisted.internet.address import IPv4Address

from dragons_server.net.connection import Connection
from tests.dragons_server.rig import FakeClient, FakeSocket
from tests.end_to_end.wire_client import Talker


class Visitor(FakeClient):
    def __init__(self, rig, address="party"):
        Talker.__init__(self)
        self.transport = FakeSocket(peerAddress=IPv4Address("TCP", address, 1))
        self.connection = Connection(rig.server, rig.clock)
        self.connection.makeConnection(self.transport)
        self.clock, self.game_id, self._read = rig.clock, None, 0
        if not self.transport.disconnecting:
            self.hello()

    @property
    def answers(self):
        """The code of each one that has not been taken, or ``ok``."""
        return [each.get("code", "ok") for each in self.heard() if each["type"] in ("ok", "error")]
