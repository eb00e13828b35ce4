import errno
import socket

import pytest
from twisted.internet.protocol import Factory
from twisted.internet.selectreactor import SelectReactor

from dragons_server.net.listening import listen_on_both


@pytest.fixture
def listen():
    reactor = SelectReactor()
    yield lambda: listen_on_both(reactor, Factory(), 0, "127.0.0.1", "::1")
    reactor.disconnectAll()
    reactor.waker.connectionLost(None)


def test_both_families_are_served_under_one_number(listen):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    ipv4, ipv6 = listen()
    assert ipv6.socket.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    for address in ("127.0.0.1", "::1"):
        socket.create_connection((address, ipv4.getHost().port)).close()


def test_a_system_without_ipv6_is_served_on_ipv4(listen, monkeypatch):
    class Ipv4Only(socket.socket):
        def __init__(self, family, *rest):
            if family == socket.AF_INET6:
                raise OSError(errno.EAFNOSUPPORT, "Address family not supported by protocol")
            super().__init__(family, *rest)

    monkeypatch.setattr(socket, "socket", Ipv4Only)
    (port,) = listen()
    socket.create_connection(("127.0.0.1", port.getHost().port)).close()
