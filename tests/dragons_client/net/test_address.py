import pytest

from dragons_client.net.address import Address
from shared.mistake import Mistake
from shared.protocol.limits import DEFAULT_PORT


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" attic.local ", "attic.local", DEFAULT_PORT),
        ("192.168.1.20 : 81", "192.168.1.20", 81),
        ("fe80::1%eth0", "fe80::1%eth0", DEFAULT_PORT),
        ("[::1]", "::1", DEFAULT_PORT),
        ("[::1]:65535", "::1", 65535),
    ],
)
def test_an_address_is_read_as_people_type_it_and_as_it_is_shown(typed, host, port):
    assert Address.parsed(typed) == (host, port)
    assert Address.parsed(str(Address(host, port))) == (host, port)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "needs"), (":80", "needs"), ("a b", "not a"), ("a:b:c", "not a")]
    + [(f"attic:{port}", "port") for port in ("", "0", "65536", "²", "-1")],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Mistake, match=cause):
        Address.parsed(typed)
