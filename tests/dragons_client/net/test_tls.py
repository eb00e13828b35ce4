import socket
import ssl
import struct
import threading
from contextlib import contextmanager, suppress
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

from dragons_client.net.address import Address
from dragons_client.net.clock import QtClock
from dragons_client.net.session import Session
from dragons_client.net.tls import TlsTransport
from dragons_client.net.transport import Cause, Identity
from dragons_server.net.certificate import identity_in
from shared.protocol.codec import encode
from shared.protocol.messages import Welcome
from shared.protocol.requests import TokenLogin

FLOOD = bytes(range(256)) * 20_000
WELCOME = encode(Welcome(protocol=1, server="Roost", server_id="roost", version="1"))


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


def test_last_words_outlive_a_write_to_a_line_that_was_reset(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("dragons_client.net.tls._SLICE", 2048)
    identity_in(tmp_path / "key", "roost")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "key")

    def serve():
        with context.wrap_socket(listener.accept()[0], server_side=True) as line:
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for words in (b"news", FLOOD[:4000], b"farewell"):
                line.sendall(words)
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    class Stalled(Reader):
        def secured(self, identity):
            server.join(30)

        def received(self, data):
            super().received(data)
            transport.write(b"ping")

    reader, parent, server = Stalled(), QObject(), threading.Thread(target=serve, daemon=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server.start()
        transport = TlsTransport(parent, Address(*listener.getsockname()), reader)
        qtbot.waitUntil(lambda: bool(reader.causes), timeout=30_000)
    assert reader.data == b"news" + FLOOD[:4000] + b"farewell"


class Guest:
    """A session's owner, with a token that only a trusted server may see."""

    def __init__(self, trusting):
        self.trusting, self.causes = trusting, []

    def trusts(self, identity, address):
        return self.trusting

    def greeted(self, welcome):
        pass

    def failed(self, failure):
        self.causes.append(failure.cause)


@contextmanager
def eavesdropper(tmp_path, enough):
    """Gives its address, and a list that gains what it was sent. It welcomes whoever comes, unasked."""
    identity_in(tmp_path / "key", "roost")
    context, heard = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(tmp_path / "key")

    def serve():
        plain = b""
        with suppress(OSError), context.wrap_socket(listener.accept()[0], server_side=True) as line:
            line.sendall(WELCOME)
            while not enough(plain) and (piece := line.recv(len(FLOOD))):
                plain += piece
        heard.append(plain)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield Address(*listener.getsockname()), heard


@pytest.mark.parametrize("trusting", [False, True])
def test_nothing_is_sent_to_a_server_that_is_not_trusted(qtbot, tmp_path, trusting):
    parent, guest = QObject(), Guest(trusting)
    session = Session(guest, partial(TlsTransport, parent), QtClock(parent))
    session.way_in = TokenLogin(token="mellon")
    with eavesdropper(tmp_path, lambda plain: b"mellon" in plain) as (address, heard):
        session.connect([address])
        qtbot.waitUntil(lambda: bool(heard and guest.causes), timeout=30_000)
    if trusting:
        assert b"mellon" in heard[0]
    else:
        assert (heard, guest.causes) == ([b""], [Cause.UNTRUSTED])


def test_a_receiver_may_see_its_transport_deleted_before_it_returns(qtbot, tmp_path):
    class Leaver(Reader):
        def received(self, data):
            transport.close()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            super().received(data)

    reader, parent = Leaver(), QObject()
    with eavesdropper(tmp_path, lambda _: False) as (address, heard):
        transport = TlsTransport(parent, address, reader)
        qtbot.waitUntil(lambda: bool(heard and reader.data), timeout=30_000)
    assert (parent.children(), reader.causes) == ([], [])


def test_only_what_is_written_while_it_is_secured_and_open_is_sent(qtbot, tmp_path):
    reader, parent = Reader(), QObject()
    with eavesdropper(tmp_path, lambda _: False) as (address, heard):
        transport = TlsTransport(parent, address, reader)
        transport.write(b"early")
        qtbot.waitUntil(lambda: bool(reader.data), timeout=30_000)
        transport.write(FLOOD[:40_000])
        transport.close()
        transport.write(b"late")
        qtbot.waitUntil(lambda: bool(heard), timeout=30_000)
    assert heard == [FLOOD[:40_000]]
