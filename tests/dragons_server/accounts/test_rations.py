from dataclasses import replace

import pytest

from dragons_server.accounts.door import Door
from dragons_server.scheduling.allowance import Allowances
from shared.protocol import limits
from shared.protocol.limits import GUESSES_A_SECOND, GUESSES_AT_ONCE, SECONDS_A_TRY, TRIES_AT_ONCE
from tests.dragons_server.crowd import Visitor
from tests.end_to_end.wire_client import PASSWORD


@pytest.fixture(params=["wrong_password", "server_password", "game_password", "bad_claim", "old_password"])
def secret(request, rig):
    """The code of a wrong guess, and how a new connection makes one."""
    rig.player("Ann").ok("create_game", game="toy", name="Evening", seats=4, password=PASSWORD)
    token = rig.greeted().ok("register", name="Eve", password=PASSWORD)["token"]
    if request.param == "server_password":
        rig.server = replace(rig.server, logins=replace(rig.server.logins, door=Door(password="sesame")))
    kind, fields = {
        "wrong_password": ("login", {"name": "ANN", "password": "guess"}),
        "server_password": ("register", {"name": "Bob", "password": "x", "server_password": "guess"}),
        "game_password": ("watch", {"game_id": 1, "password": "guess"}),
        "bad_claim": ("claim_seat", {"game_id": 1, "code": "guess"}),
        "old_password": ("change_password", {"old_password": "guess", "new_password": "x"}),
    }[request.param]

    def guesser():
        visitor = Visitor(rig)
        if kind not in ("login", "register"):
            visitor.ok("token_login", token=token)
        return visitor, lambda: visitor.send(kind, **fields)

    return request.param.replace("old_", "wrong_"), guesser


def test_a_connection_that_guesses_too_often_is_refused_at_once_until_it_has_waited(rig, secret):
    code, guesser = secret
    visitor, guess = guesser()
    for _ in range(TRIES_AT_ONCE + 1):
        guess()
    rig.wait(SECONDS_A_TRY)
    guess(), guess()
    assert visitor.answers == [code] * TRIES_AT_ONCE + ["over_limit", code, "over_limit"]


def test_a_new_connection_for_each_guess_gains_only_a_wait(rig, secret):
    code, guesser = secret
    for number in range(GUESSES_AT_ONCE + 3):
        visitor, guess = guesser()
        guess()
        if number >= GUESSES_AT_ONCE:
            assert visitor.answers == []
            rig.clock.advance(1 / GUESSES_A_SECOND)
        assert visitor.answers == [code]


def use_up_guesses(rig, kind, **fields):
    for _ in range(GUESSES_AT_ONCE):
        Visitor(rig).refusal(kind, **fields)


def test_guesses_at_a_name_lock_out_neither_its_owner_nor_the_party(rig):
    token = rig.greeted().ok("register", name="Ann", password=PASSWORD)["token"]
    rig.player("Bob")
    use_up_guesses(rig, "login", name="Ann", password="guess")
    Visitor(rig).ok("login", name="Bob", password=PASSWORD)
    Visitor(rig).ok("token_login", token=token)
    Visitor(rig, "elsewhere").ok("login", name="Ann", password=PASSWORD)
    beside_the_guesser = Visitor(rig)
    beside_the_guesser.send("login", name="Ann", password=PASSWORD)
    rig.clock.advance(1 / GUESSES_A_SECOND)
    assert beside_the_guesser.answers == ["ok"]


def test_guesses_at_the_servers_password_do_not_lock_out_the_party(rig):
    rig.server = replace(rig.server, logins=replace(rig.server.logins, door=Door(password="sesame")))
    use_up_guesses(rig, "login", name="Eve", password="x", server_password="guess")
    party = [Visitor(rig) for _ in range(8)]
    for number, guest in enumerate(party):
        guest.send("register", name=f"Guest {number}", password=PASSWORD, server_password="sesame")
    rig.play(len(party) / GUESSES_A_SECOND)
    assert [guest.answers for guest in party] == [["ok"]] * len(party)


def test_one_who_has_guessed_too_often_still_returns_to_their_own_locked_game(rig):
    ann = rig.player("Ann")
    ann.ok("create_game", game="toy", name="Evening", seats=2, password=PASSWORD)
    for _ in range(TRIES_AT_ONCE):
        ann.refusal("change_password", old_password="guess", new_password="x")
    ann.ok("join", game_id=1, password=PASSWORD)


def test_an_address_hashes_one_password_at_a_time_and_those_who_left_cost_nothing(rig):
    rig.player("Ann")
    hashing = rig.server.logins.hashing
    hashing.hold()
    flood = [Visitor(rig) for _ in range(30)]
    for visitor in flood:
        visitor.send("login", name="Ann", password="guess")
    assert len(hashing.waiting) == 1
    ann = Visitor(rig, "elsewhere")
    ann.send("login", name="Ann", password=PASSWORD)
    assert len(hashing.waiting) == 2
    for visitor in flood[1:]:
        visitor.close()
    assert rig.server.rations.hashing_by_address["party"].waiting == []
    hashing.release()
    assert ann.answers == ["ok"]


def test_games_passwords_never_take_all_the_workers_that_check_plans(rig):
    hosts = [Visitor(rig, f"address {number}") for number in range(5)]
    for number, host in enumerate(hosts):
        host.ok("register", name=f"Host {number}", password=PASSWORD)
    rig.uploads.hold()
    for host in hosts:
        host.send("create_game", game="toy", name="Evening", seats=2, password=PASSWORD)
    assert len(rig.uploads.waiting) == limits.HASHES_AT_ONCE
    rig.uploads.release()
    assert [host.answers for host in hosts] == [["ok"]] * 5


def test_new_accounts_are_limited_for_an_address_and_in_all(rig, monkeypatch):
    def register(name, address="party"):
        return Visitor(rig, address).ask("register", name=name, password=PASSWORD).get("code", "ok")

    rig.server.rations.registrations.of("party", rig.clock).spend(limits.REGISTRATIONS_AT_ONCE - 2)
    assert list(map(register, ["Ann", "Ann", "Bob", "Cat"])) == ["ok", "name_taken", "ok", "over_limit"]
    assert register("Dan", "elsewhere") == "ok"
    rig.clock.advance(limits.SECONDS_A_REGISTRATION)
    assert register("Cat") == "ok"
    monkeypatch.setattr("dragons_server.accounts.logins.MOST_ACCOUNTS", 4)
    assert register("Eve", "elsewhere") == "over_limit"


def test_old_keys_are_forgotten_but_never_a_debt(rig):
    allowances = Allowances(1, 1)
    allowances.of("debtor", rig.clock).spend(10_000)
    for key in range(5000):
        allowances.of(key, rig.clock).spend(1)
        rig.clock.advance(1)
    assert len(allowances) <= 1000
    assert allowances.of("debtor", rig.clock).seconds_owed == 4999
