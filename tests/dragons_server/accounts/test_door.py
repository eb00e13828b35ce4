from dataclasses import replace

import pytest

from dragons_server.accounts.door import Door
from tests.end_to_end.wire_client import PASSWORD


def fit(rig, **door):
    rig.server = replace(rig.server, logins=replace(rig.server.logins, door=Door(**door)))


def test_the_welcome_says_what_the_door_asks(rig):
    welcome = rig.connect().hello()
    assert (welcome["needs_server_password"], welcome["registration_open"]) == (False, True)
    fit(rig, password="sesame", registration_open=False)
    welcome = rig.connect().hello()
    assert (welcome["needs_server_password"], welcome["registration_open"]) == (True, False)


@pytest.mark.parametrize("given", [{}, {"server_password": "guess"}])
@pytest.mark.parametrize("kind", ["register", "login"])
@pytest.mark.parametrize("name", ["Ann", "Nobody"])
def test_without_the_servers_password_nothing_is_learnt_of_its_accounts(rig, kind, name, given):
    rig.player("Ann")
    fit(rig, password="sesame")
    assert rig.greeted().refusal(kind, name=name, password=PASSWORD, **given)["code"] == "server_password"


def test_the_servers_password_works_however_composed_and_a_token_needs_none(rig):
    fit(rig, password="s\u00e9same")
    made = rig.greeted().ok("register", name="Ann", password=PASSWORD, server_password="se\u0301same")
    rig.greeted().ok("token_login", token=made["token"])


def test_a_closed_server_lets_in_only_its_accounts_and_its_owner(rig):
    rig.player("Ann")
    fit(rig, password="sesame", registration_open=False, owners_pass="mine")
    rig.greeted().ok("login", name="Ann", password=PASSWORD, server_password="sesame")
    refusal = rig.greeted().refusal("register", name="Bob", password=PASSWORD, server_password="sesame")
    assert refusal["code"] == "registration_closed"
    rig.greeted().ok("register", name="Bob", password=PASSWORD, server_password="mine")


def test_the_owners_pass_opens_nobodys_account(rig):
    rig.player("Ann")
    fit(rig, owners_pass="mine")
    refusal = rig.greeted().refusal("login", name="Ann", password="mine", server_password="mine")
    assert refusal["code"] == "wrong_password"
