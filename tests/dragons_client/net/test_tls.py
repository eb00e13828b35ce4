import socket
import ssl
import threading
from contextlib import suppress

import pytest
from PySide6.QtCore import QObject, QTimer

from dragons_client.net.address import Address
from dragons_client.net.tls import TlsTransport
from dragons_client.net.transport import Cause, Identity
from dragons_server.net.certificate import identity_in

FLOOD = bytes(range(256)) * 20_000


class Reader:
    def __init__(self):
        self.data, self.most_at_once, self._this_turn = bytearray(), 0, 0
        self.identity, self.causes = None, []

    def secured(self, identity):
        self.identity = identity

    def broken(self, failure):
        self.causes.append(failure.cause)

    def received(self, data):
        self.data += data
        self._this_turn += len(data)
        self.most_at_once = max(self.most_at_once, self._this_turn)

    def turn(self):
        self._this_turn = 0


def test_a_flood_arrives_whole_and_lets_the_event_loop_turn(qtbot, tmp_path):
    identity_in(tmp_path / "key", "flooder")
    context, done = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), threading.Event()
    context.load_cert_chain(tmp_path / "key")

    def flood():
        with context.wrap_socket(listener.accept()[0], server_side=True) as line:
            line.sendall(FLOOD)
            done.wait(60)

    reader, parent, turns = Reader(), QObject(), QTimer(interval=0)
    turns.timeout.connect(reader.turn)
    turns.start()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=flood, daemon=True).start()
        transport = TlsTransport(parent, Address(*listener.getsockname()), reader)
        qtbot.waitUntil(lambda: len(reader.data) == len(FLOOD), timeout=30_000)
    transport.close()
    done.set()
    turns.stop()
    assert reader.data == FLOOD
    assert reader.most_at_once <= 64 * 1024


def part_politely(line):
    with suppress(OSError):
        line.unwrap()


def garble(line):
    socket.socket.sendall(line, b"\x17\x03\x03\x00\x20" + bytes(32))


@pytest.mark.parametrize(
    ("end", "cause"), [(part_politely, Cause.CLOSED), (lambda _: None, Cause.CLOSED), (garble, Cause.NO_TLS)]
)
def test_last_words_arrive_and_the_end_is_told_once(qtbot, tmp_path, end, cause):
    made = identity_in(tmp_path / "key", "roost")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "key")

    def serve():
        with context.wrap_socket(listener.accept()[0], server_side=True) as line:
            line.sendall(b"farewell")
            end(line)

    reader, parent = Reader(), QObject()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        transport = TlsTransport(parent, Address(*listener.getsockname()), reader)
        qtbot.waitUntil(lambda: bool(reader.causes), timeout=30_000)
    transport.write(b"too late")
    with qtbot.waitSignal(transport.destroyed):
        transport.close()
    assert reader.identity == Identity("roost", made.fingerprint)
    assert (reader.data, reader.causes) == (b"farewell", [cause])
