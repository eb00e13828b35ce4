import socket
from contextlib import suppress

import pytest
from twisted.internet import tcp
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.testing import MemoryReactor
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from dragons_server.net import connection
from dragons_server.net.backpressure import STREAM_SEND_BUFFER, Backpressure, shorten_queues

STATE = bytes(2000)


@pytest.mark.parametrize("bounds_unsent", [True, False])
def test_a_reader_that_stops_is_known_to_be_behind_before_much_is_queued(monkeypatch, bounds_unsent):
    if not bounds_unsent:
        monkeypatch.delattr(socket, "TCP_NOTSENT_LOWAT", raising=False)
    with socket.create_server(("127.0.0.1", 0)) as port, socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(port.getsockname())
        accepted, address = port.accept()
        with accepted:
            transport = tcp.Server(accepted, Protocol(), address, None, 1, MemoryReactor())
            wrapped = ProtocolWrapper(WrappingFactory(Factory()), Protocol())
            wrapped.transport = transport
            backpressure, written = Backpressure(lambda: None), 0
            transport.registerProducer(backpressure, True)
            shorten_queues(wrapped)
            while not backpressure.behind:
                transport.write(STATE)
                written += len(STATE)
                with suppress(BlockingIOError):
                    transport.doWrite()
    assert written < 3 * STREAM_SEND_BUFFER


def test_queues_are_shortened_once_and_only_for_a_stream(stream, monkeypatch):
    shortened = []
    monkeypatch.setattr(connection, "shorten_queues", shortened.append)
    stream.player("Bob")
    (ann,) = stream.live_game("Ann")
    stream.play(1)
    assert shortened == [ann.transport]
