import pytest

from dragons_client.net.address import Address
from dragons_client.net.session import Session
from dragons_client.net.transport import Cause, Failure, Identity
from shared.protocol.messages import Ok
from shared.protocol.requests import Login, TokenLogin
from tests.dragons_client.net.fakes import FakeClock, FakeNetwork, Recorder


@pytest.fixture
def redialled():
    network, owner = FakeNetwork(), Recorder()
    session = Session(owner, network.dial, FakeClock())
    session.connect(Address("attic"))
    network.greet()
    session.log_in(Login(name="Ann", password="secret"))
    network.say(Ok(id=1, name="Ann", token="pass"))
    session.connect(Address("attic"))
    return network, owner


def test_a_reconnection_logs_in_with_the_token(redialled):
    network, _ = redialled
    network.greet()
    assert network.sent[1:] == [TokenLogin(id=1, token="pass")]


def test_the_token_never_goes_to_another_server_at_the_same_address(redialled):
    network, owner = redialled
    network.greet(Identity("server-2", "cd" * 32))
    assert network.sent == []
    assert owner.calls[-1] == ("failed", Failure(Cause.UNTRUSTED))
