"""The window's own files, as the first release wrote them."""

from pathlib import Path

from dragons_client.net.address import Address
from dragons_client.net.hosted_server import HostOptions
from dragons_client.net.known_servers import Known, KnownServers
from dragons_client.net.private_file import read_private
from dragons_client.shell.post.drafts import Kept
from dragons_client.shell.settings.preferences import Preferences, PreferencesFile

FOLDER = Path(__file__).parent / "fixtures" / "client"


def test_settings_are_read():
    assert PreferencesFile(FOLDER).peek() == Preferences(
        40, True, True, "large", "sv", b"\x01\x02", {"skysiege.left": ("J",)}
    )


def test_known_servers_are_read():
    known = KnownServers(FOLDER / "known-servers.json")
    assert known.get("roost") == Known("11", (Address("attic", 4000),), "Ann", "pass")


def test_the_options_of_hosting_are_read():
    options = read_private(FOLDER / "hosting.json", HostOptions)
    assert options == HostOptions(port=4000, server_password="mellon", registration_open=False)


def test_a_draft_is_read():
    kept = read_private(FOLDER / "draft.json", Kept)
    assert kept == Kept({"research": {"gold": 70}}, {"research": {"gold": 50}}, 9)
