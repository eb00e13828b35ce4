"""The page through its HTTP, on a fake clock and network."""

import os
import re

import pytest
from twisted.internet.address import IPv4Address
from twisted.internet.error import ConnectionDone
from twisted.internet.task import Clock
from twisted.python.failure import Failure

from dragons_server.guests import site
from dragons_server.guests.answers import Offer
from dragons_server.guests.cargo import MANIFEST
from tests.dragons_server.guests.stock import stock
from tests.dragons_server.rig import FakeSocket, HeldExecutor

NAME = '<b onclick="x">Tom & $join'


class Host:
    def __init__(self, data_dir):
        self.folder, self.clock, self.in_play = stock(data_dir), Clock(), False
        self.site = site.GuestSite(
            Offer(self.folder, NAME, 7996), self.clock, HeldExecutor(), lambda: self.in_play
        )

    def connect(self, address="192.0.2.9"):
        peer = IPv4Address("TCP", address, 40000)
        if channel := self.site.buildProtocol(peer):
            channel.makeConnection(FakeSocket(peerAddress=peer))
        return channel

    def ask(self, path, method="GET", host="192.0.2.1:7997"):
        channel = self.connect()
        channel.dataReceived(f"{method} {path} HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        return channel

    def wait(self, seconds):
        self.clock.pump([0.01] * round(seconds * 100))

    def get(self, path, **request):
        channel = self.ask(path, **request)
        self.wait(0.2)
        assert channel.transport.disconnecting
        hang_up(channel)
        head, _, body = channel.transport.value().partition(b"\r\n\r\n")
        return int(head.split()[1]), head.decode(), body


def hang_up(channel):
    channel.connectionLost(Failure(ConnectionDone()))


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


def test_the_page_has_the_address_to_join_what_is_on_offer_and_the_servers_name_as_text(host):
    page = host.get("/")[2].decode()
    assert "<strong>192.0.2.1:7996</strong>" in page
    assert "&lt;b onclick=&quot;x&quot;&gt;Tom &amp; $join" in page
    assert "<b onclick" not in page
    assert re.search("PowerPC.*Not on offer", page)
    assert "apt-get install libxcb-cursor0" in page


def test_the_page_has_no_script_and_all_that_it_names_is_here(host):
    (host.folder / "Python 3 & co #1.exe").write_text("an installer")
    page, style = host.get("/")[2].decode(), host.get("/page.css")[2].decode()
    named = re.findall(r'(?:href|src)="([^"]+)"', page) + re.findall(r"url\((.+?)\)", style)
    assert len(named) == 8
    assert {host.get(f"/{name}")[0] for name in named} == {200}
    assert "<script" not in page
    assert "Python 3 &amp; co #1.exe" in page


@pytest.mark.parametrize("name", ["notes.html", "run.rpy", "run.py"])
def test_a_file_is_sent_as_it_is_and_only_to_be_saved(host, name):
    (host.folder / name).write_text("raise SystemExit")
    status, head, body = host.get(f"/files/{name}")
    assert (status, body) == (200, b"raise SystemExit")
    assert "Content-Disposition: attachment" in head
    assert "application/octet-stream" in head


@pytest.mark.parametrize(
    "path",
    [
        *(
            "/../secret",
            "/files/../secret",
            "/files/..%2Fsecret",
            "/files/..%5Csecret",
            "/files/%2E%2E/secret",
        ),
        *("/files/.hidden", "/files/inner/secret", "/files/inner", "/files/", "/files/%00", "/files/%FF"),
        *("/files/%2E%2E/secret", "/files/{outside}"),
    ],
)
def test_nothing_but_the_folders_plain_files_can_be_had(host, path):
    (host.folder / "inner").mkdir()
    for file in ("../secret", ".hidden", "inner/secret"):
        (host.folder / file).write_text("mellon")
    outside = (host.folder.parent / "secret").as_posix().replace("/", "%2F").replace(" ", "%20")
    assert host.get(path.format(outside=outside))[0] == 404
    assert b"hidden" not in host.get("/")[2]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_and_pipes_are_neither_listed_nor_opened(host):
    (host.folder.parent / "secret").write_text("mellon")
    (host.folder / "shortcut").symlink_to("../secret")
    (host.folder / "upstairs").symlink_to("..")
    os.mkfifo(host.folder / "conduit")
    assert {host.get(f"/files/{path}")[0] for path in ("shortcut", "upstairs/secret", "conduit")} == {404}
    assert not re.search(b"shortcut|upstairs|conduit", host.get("/")[2])


@pytest.mark.parametrize("typed", ["", "a'+quit()+'", "<b>", "a/b", "--solo", "a:b"])
def test_only_an_address_can_get_into_the_page_or_the_script(host, typed):
    assert {host.get(path, host=typed)[0] for path in ("/", "/join-dragons.py")} == {400}


@pytest.mark.parametrize(
    ("typed", "join"), [("[2001:db8::1]:80", "[2001:db8::1]:7996"), ("attic", "attic:7996")]
)
def test_the_script_joins_the_computer_that_it_came_from(host, typed, join):
    script = {"__name__": "script"}
    exec(host.get("/join-dragons.py", host=typed)[2], script)
    assert (script["PARTY"]["join"], script["PARTY"]["files"]) == (join, f"http://{typed}/files/")


def test_it_can_only_be_read(host):
    assert host.get("/files/new", method="PUT")[0] == 405
    status, head, body = host.get("/dragon.jpg", method="HEAD")
    assert (status, body) == (200, b"")
    assert f"Content-Length: {len(host.get('/dragon.jpg')[2])}" in head


def test_a_folder_that_has_been_emptied_is_reported_without_its_path(host):
    (host.folder / MANIFEST).unlink()
    assert host.get("/")[::2] == (503, b"The host's files for guests cannot be read.\n")


def test_connections_are_bounded_for_each_address_and_in_all(host):
    own = [host.connect() for _ in range(site.MOST_CONNECTIONS_AN_ADDRESS)]
    assert host.connect() is None
    others = [host.connect(f"198.51.100.{number}") for number in range(site.MOST_CONNECTIONS)]
    assert len(own) + sum(channel is not None for channel in others) == site.MOST_CONNECTIONS
    hang_up(own[0])
    assert host.connect() is not None


def test_a_request_that_is_too_large_or_never_ends_is_cut_off(host):
    large, slow = host.connect(), host.connect()
    large.dataReceived(b"POST / HTTP/1.1\r\nContent-Length: 999999\r\n\r\n" + bytes(site.LARGEST_REQUEST))
    assert large.transport.disconnected
    for _ in range(site.STALL_SECONDS):
        assert not slow.transport.disconnected
        slow.dataReceived(b"G")
        host.clock.advance(1)
    assert slow.transport.disconnected


def test_downloads_share_one_pace_which_is_slow_while_a_game_is_played(host):
    (host.folder / "big").write_bytes(bytes(4_000_000))
    host.in_play = True
    guests = [host.ask("/files/big").transport for _ in range(3)]
    host.wait(1)
    third = site.BYTES_A_SECOND_IN_PLAY / 3
    assert [len(guest.value()) for guest in guests] == pytest.approx([third] * 3, abs=site.PIECE)
    host.in_play = False
    host.wait(0.5)
    assert all(guest.disconnecting and len(guest.value()) > 4_000_000 for guest in guests)


def test_a_guest_who_does_not_read_is_sent_no_more_and_in_the_end_cut_off(host):
    (host.folder / "big").write_bytes(bytes(4_000_000))
    channel = host.ask("/files/big")
    channel.pauseProducing()
    host.wait(1)
    assert len(channel.transport.value()) < 2 * site.PIECE
    host.clock.advance(site.STALL_SECONDS)
    assert channel.transport.disconnected
    hang_up(channel)
    assert not host.clock.getDelayedCalls()
    assert not host.site.connections
