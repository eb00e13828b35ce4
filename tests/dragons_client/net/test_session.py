import pytest

from dragons_client.net.address import Address
from dragons_client.net.session import Session
from dragons_client.net.transport import Cause, Failure, Identity
from shared.protocol.messages import Error, Farewell, Ok
from shared.protocol.requests import Join, Login, TokenLogin
from tests.dragons_client.net.fakes import IDENTITY, FakeClock, FakeNetwork, Recorder

ATTIC, CELLAR = Address("attic"), Address("cellar")
STRANGER = Identity("server-2", "cd" * 32)


class Stay:
    def __init__(self, trusting=True):
        self.network, self.owner, self.clock = FakeNetwork(), Recorder(trusting), FakeClock()
        self.session = Session(self.owner, self.network.dial, self.clock)

    @property
    def line(self):
        return self.network.lines[-1]

    def cut(self):
        self.line.receiver.broken(Failure(Cause.CLOSED))

    def told(self):
        return [call[0] for call in self.owner.calls]


@pytest.fixture
def stay():
    stay = Stay()
    stay.session.connect([ATTIC])
    stay.line.greet()
    stay.session.log_in(Login(name="Ann", password="secret"))
    stay.line.say(Ok(id=1, name="Ann", token="pass"))
    stay.owner.calls.clear()
    return stay


def test_nothing_is_sent_to_a_server_that_is_not_trusted():
    stay = Stay(trusting=False)
    stay.session.way_in = TokenLogin(token="pass")
    stay.session.connect([ATTIC])
    stay.line.greet()
    assert (stay.line.sent, stay.line.closed) == ([], True)
    assert stay.owner.calls == [("failed", Failure(Cause.UNTRUSTED, address=ATTIC))]


def test_all_addresses_are_raced_and_a_stranger_at_one_is_passed_over():
    stay = Stay()
    stay.session.connect([ATTIC, CELLAR, Address("nowhere")], IDENTITY.server_id)
    attic, cellar, _ = stay.network.lines
    attic.greet(STRANGER)
    cellar.greet()
    assert (attic.sent, stay.network.open, stay.session.address) == ([], [cellar], CELLAR)


def test_a_first_connection_to_a_silent_address_is_given_up():
    stay = Stay()
    stay.session.connect([ATTIC])
    stay.clock.advance(60)
    assert stay.owner.calls == [("failed", Failure(Cause.SILENT, address=ATTIC))]


def test_a_dropped_session_logs_in_again_with_its_token_and_sends_nothing_else_before(stay):
    stay.cut()
    stay.line.greet()
    stay.session.ask(Join(game_id=1), print)
    assert stay.line.sent[1:] == [TokenLogin(id=1, token="pass")]
    stay.line.say(Ok(id=1, name="Ann"))
    assert stay.told() == ["dropped", "greeted", "admitted"]


def test_however_long_the_outage_a_fresh_attempt_starts_every_half_second_and_few_are_open(stay):
    stay.cut()
    for _ in range(600):
        before = len(stay.network.lines)
        stay.clock.advance(0.5)
        assert len(stay.network.lines) == before + 1
        assert len(stay.network.open) <= 8
    stay.line.greet()
    assert stay.network.open == [stay.line]


@pytest.mark.parametrize("impostor", [STRANGER, IDENTITY._replace(fingerprint="cd" * 32)])
def test_the_token_never_goes_to_another_server_at_the_same_address(stay, impostor):
    stay.cut()
    line = stay.line
    line.greet(impostor)
    stay.clock.advance(0.5)
    assert (line.sent, line.closed, stay.line.closed) == ([], True, False)


def test_a_server_that_moved_is_dialled_as_soon_as_it_is_heard_of(stay):
    stay.cut()
    stay.session.learn([CELLAR])
    stay.line.greet()
    assert (stay.session.address, stay.line.sent[-1].token) == (CELLAR, "pass")


@pytest.mark.parametrize("code", ["stopping", "replaced", "kicked", "banned", "new"])
def test_after_a_farewell_only_a_stopping_server_is_dialled_again(stay, code):
    stay.line.say(Farewell(code=code, message="Bye."))
    stay.clock.advance(1)
    assert bool(stay.network.open) == (code == "stopping")
    assert stay.told() == ["dropped" if code == "stopping" else "failed"]


def test_a_revoked_token_leads_to_the_login(stay):
    stay.cut()
    stay.line.greet()
    stay.line.say(Error(id=1, code="bad_token", message="No."))
    assert (stay.told()[-2:], stay.session.way_in) == (["login_needed", "login_refused"], None)
