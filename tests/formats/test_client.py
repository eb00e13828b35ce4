"""The window's own files, as the first release wrote them."""

from pathlib import Path
from shutil import copytree

import pytest

from dragons_client.net.address import Address
from dragons_client.net.hosted_server import HostOptions
from dragons_client.net.known_servers import Known, KnownServers
from dragons_client.private_file import read_private
from dragons_client.shell.post.drafts import Kept
from dragons_client.shell.settings.preferences import Preferences, PreferencesFile

FIXTURES = Path(__file__).parent / "fixtures" / "client"


@pytest.fixture
def folder(tmp_path):
    """A copy, as a file that is taken for damaged is renamed."""
    return copytree(FIXTURES, tmp_path / "client")


def test_settings_are_read(folder):
    assert PreferencesFile(folder).load() == Preferences(
        40,
        True,
        True,
        "large",
        "sv",
        b"\x01\x02",
        {"skysiege.left": ("J",)},
        last_name="Zoë",
        last_address="attic:4000",
        last_hot_seat=("Zoë", "Bo"),
        last_opened_from="/in",
        last_exported_to="/out",
    )


def test_known_servers_are_read(folder):
    known = KnownServers(folder / "known-servers.json")
    assert known.get("roost") == Known("11", (Address("attic", 4000),), "Ann", "pass")


def test_the_options_of_hosting_are_read(folder):
    options = read_private(folder / "hosting.json", HostOptions)
    assert options == HostOptions(
        port=4000, server_password="mellon", registration_open=False, guest_page=True
    )


def test_a_draft_is_read(folder):
    kept = read_private(folder / "draft.json", Kept)
    assert kept == Kept({"research": {"gold": 70}}, {"research": {"gold": 50}}, 9)
