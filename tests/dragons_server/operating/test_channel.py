import json

import pytest
from twisted.internet.task import Clock

from dragons_server.operating.channel import KEY_SECONDS, Channel
from dragons_server.operating.orders import Stop
from tests.dragons_server.rig import FakeSocket


def opened(obeyed, clock):
    async def obey(order):
        obeyed.append(order)

    channel = Channel("the key", obey, clock)
    channel.makeConnection(FakeSocket())
    return channel


def test_an_order_after_the_key_is_obeyed_once_however_it_is_cut_up():
    obeyed = []
    channel = opened(obeyed, Clock())
    for byte in b'the key\n{"type": "stop"}\n{"type": "stop"}\n':
        channel.dataReceived(bytes([byte]))
    assert (obeyed, json.loads(channel.transport.value())) == ([Stop()], {"result": None})


@pytest.mark.parametrize("key", [b"", b"\n", b"the\n", b"the keys\n", b"not key\nthe key\n"])
def test_without_the_key_nothing_is_obeyed_or_answered(key):
    obeyed = []
    channel = opened(obeyed, Clock())
    channel.dataReceived(key + b'{"type": "stop"}\n')
    channel.dataReceived(b'the key\n{"type": "stop"}\n')
    assert (obeyed, channel.transport.value(), channel.transport.disconnected) == ([], b"", True)


def test_a_caller_who_says_nothing_is_cut_off():
    channel = opened([], clock := Clock())
    clock.advance(KEY_SECONDS)
    assert channel.transport.disconnected


def test_an_order_from_a_newer_program_is_named():
    channel = opened([], Clock())
    channel.dataReceived(b'the key\n{"type": "dance"}\n')
    assert "dance" in json.loads(channel.transport.value())["mistake"]
