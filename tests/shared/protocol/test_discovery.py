import pytest

from shared.protocol.discovery import ListedGame, read_txt_record, txt_record


def carried(record):
    return {key.encode(): value for key, value in record.items()}


def test_lobbies_are_listed_first_finished_games_not_at_all_and_the_rest_are_counted():
    games = [ListedGame(f"Game {n}", "talisman", "running", 0) for n in range(7)]
    games += [ListedGame("Old", "talisman", "over", 0), ListedGame("金曜日", "talisman", "lobby", 3)]
    listing = read_txt_record(carried(txt_record("abc123", "Åsa's attic", games)))
    assert (listing.server_id, listing.name, listing.more_games) == ("abc123", "Åsa's attic", 3)
    assert listing.games == (games[-1], *games[:4])


@pytest.mark.parametrize("letter", ["𝔊", '"'])
def test_the_longest_names_fit_a_txt_record(letter):
    record = txt_record("a" * 32, letter * 60, [ListedGame(letter * 60, "talisman", "lobby", 31)] * 9)
    assert max(len(key) + 1 + len(value) for key, value in record.items()) <= 255
    assert read_txt_record(carried(record)).games[0].name.startswith(letter * 25)


@pytest.mark.parametrize(
    "damage",
    [{"id": b"../x"}, {"id": None}, {"name": b"\xff"}, {"games": b"many"}, {"g0": b"[1]"}, {"g0": None}],
)
def test_a_record_that_is_not_ours_is_passed_over(damage):
    assert read_txt_record(carried(txt_record("abc", "Attic", []) | damage)) is None
    assert read_txt_record({}) is None
