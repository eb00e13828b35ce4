"""Damage to the store's file itself."""

import random
import sqlite3
from contextlib import closing, suppress

import pytest

from dragons_server.operating.offline import obey_offline
from dragons_server.operating.orders import ListGames
from dragons_server.store.backup import rescue
from dragons_server.store.database import Database
from shared.mistake import Mistake
from tests.dragons_server.rig import Rig

PAGE = 4096
FLIPS = 40


@pytest.fixture
def store(rig):
    """Of a stopped server, on which Ann and Bob each have a game at turn 3."""
    for name in ("Ann", "Bob"):
        (player,) = rig.game(name, bots=["normal"])
        player.plan({"step": 1}, ready=True)
        player.plan({}, ready=True)
    rig.database.close()
    return rig.path


def wipe(store, name):
    with closing(sqlite3.connect(store)) as sql:
        (page,) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    with store.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def rescued(store):
    before = store.read_bytes()
    with pytest.raises(Mistake, match=r"is damaged .* backup.* rescue"):
        Database(store)
    lines = rescue(store.parent, store.parent / "new")
    assert store.read_bytes() == before
    return lines, Rig(store.parent / "new" / store.name)


@pytest.mark.parametrize("name", ["games", "sqlite_autoindex_turns_1", "plans", "server", "sqlite_sequence"])
def test_a_file_with_a_bad_page_is_refused_untouched_and_its_games_are_rescued(store, name):
    wipe(store, name)
    lines, rig = rescued(store)
    with closing(rig.database):
        assert lines[0] == "Games rescued: 2. Accounts rescued: 2."
        assert (len(lines) > 1 and name in lines[1]) == (not name.startswith("sqlite"))
        assert [rig.returning(*each).view["turn"] for each in (("Ann", 1), ("Bob", 2))] == [3, 3]


def test_a_file_that_is_cut_short_is_rescued(store):
    store.write_bytes(store.read_bytes()[: -PAGE - 100])
    _, rig = rescued(store)
    with closing(rig.database):
        assert rig.returning("Ann", 1).view["turn"] == 3


def test_a_stranger_does_not_inherit_the_seats_of_a_lost_account(store):
    wipe(store, "accounts")
    _, rig = rescued(store)
    with closing(rig.database):
        assert {game["your_seat"] for game in rig.player("Eve").heard("games")[-1]["games"]} == {None}


def test_a_file_with_no_beginning_points_to_the_backup(store):
    store.write_bytes(bytes(PAGE) + store.read_bytes()[PAGE:])
    with pytest.raises(Mistake, match="serve from a backup"):
        rescued(store)
    assert not (store.parent / "new").exists()


def test_an_emptied_file_is_not_taken_for_a_new_store(store):
    store.write_bytes(b"")
    store.with_name("certificate.pem").touch()
    with pytest.raises(Mistake, match="it is empty"):
        obey_offline(store.parent, ListGames())


def test_whatever_bit_is_flipped_the_games_open_or_the_file_is_refused(store, tmp_path):
    whole, chance, opened = store.read_bytes(), random.Random(1), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for number in range(FLIPS):
        flipped = bytearray(whole)
        flipped[chance.choice(used)] ^= 1 << chance.randrange(8)
        (folder := tmp_path / str(number)).mkdir()
        (folder / store.name).write_bytes(flipped)
        try:
            rig = Rig(folder / store.name)
        except Mistake:
            assert (folder / store.name).read_bytes() == flipped
            with suppress(Mistake):
                rescue(folder, folder / "new")
            continue
        with closing(rig.database):
            for game_id in (1, 2):
                view = rig.spectator(f"Eve {game_id}", game_id).view
                assert view["turn"] in (2, 3)
        opened += 1
    assert 0 < opened < FLIPS
