import socket
from contextlib import suppress

import pytest
from twisted.internet import tcp
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.testing import MemoryReactor
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from dragons_server.net import connection
from dragons_server.net.backpressure import STREAM_SEND_BUFFER, Backpressure, send_now, shorten_queues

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


@pytest.mark.parametrize("closing", [False, True])
def test_a_write_can_go_out_at_once_but_a_close_is_left_to_the_reactor(closing):
    ours, reader = socket.socketpair()
    with ours, reader:
        transport = tcp.Server(ours, Protocol(), ("127.0.0.1", 1), None, 1, reactor := MemoryReactor())
        transport.write(b"view")
        if closing:
            transport.loseConnection()
        send_now(transport)
        assert reactor.getWriters() == [transport] * closing
        ours.close()
        assert reader.recv(10) == (b"" if closing else b"view")


def test_each_player_is_sent_the_new_turn_before_the_next_ones_is_packed(rig, monkeypatch):
    players, turns = rig.game("Ann", "Bob", "Cy", turn_seconds=0), []
    monkeypatch.setattr(connection, "send_now", lambda _: turns.append([p.lobby["turn"] for p in players]))
    rig.turns.hold()
    for player in players:
        player.plan({}, ready=True)
    rig.turns.release()
    assert turns == [[2, 1, 1], [2, 2, 1], [2, 2, 2]]
