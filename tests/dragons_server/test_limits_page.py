import re
from pathlib import Path

from dragons_server.exports import game_file, import_check
from dragons_server.net import backpressure, connection, pace
from shared import toml_file
from shared.protocol import limits

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "reliability.md").read_text(encoding="utf-8")
UNITS = {"KiB": 2**10, "MiB": 2**20, "GiB": 2**30, "minutes": 60}


def test_the_table_of_limits_is_true():
    rows = re.findall(
        r"^\| (.+?) \| (.+?) \|", re.search(r"^\| What \| Limit .*?\n\n", PAGE, re.M | re.S)[0], re.M
    )
    figures = [
        [int(n) * UNITS.get(unit, 1) for n, unit in re.findall(r"(\d+) ?(\w*)", cell)] for _, cell in rows
    ]
    assert list(filter(None, figures)) == [
        [limits.LARGEST_FRAME_BEFORE_LOGIN],
        [limits.LARGEST_REQUEST],
        [limits.LARGEST_SERVER_FRAME],
        [limits.DEEPEST_NESTING],
        [limits.MOST_VALUES],
        [limits.LONGEST_NAME, limits.LONGEST_GAME_NAME],
        [limits.LONGEST_PASSWORD],
        [limits.LONGEST_CHAT_LINE],
        [limits.REQUESTS_AT_ONCE, limits.REQUESTS_A_SECOND],
        [*pace.WEIGHTS.values(), 1, limits.BYTES_A_REQUEST],
        [connection.REFUSALS_BEFORE_REST],
        [connection.GREETING_SECONDS],
        [limits.LOGIN_SECONDS],
        [limits.TRIES_AT_ONCE, limits.SECONDS_A_TRY],
        [limits.GUESSES_AT_ONCE, limits.GUESSES_A_SECOND],
        [limits.HASHES_AT_ONCE],
        [limits.REGISTRATIONS_AT_ONCE, limits.SECONDS_A_REGISTRATION],
        [limits.MOST_ACCOUNTS],
        [limits.MOST_CONNECTIONS, limits.MOST_CONNECTIONS_AN_ADDRESS],
        [limits.MOST_GAMES_ENTERED, limits.MOST_SEATS_ENTERED],
        [limits.MOST_GAMES_HOSTED, limits.MOST_UNFINISHED_GAMES_HOSTED],
        [limits.MOST_GAMES],
        [backpressure.MOST_UNREAD_BYTES],
        [game_file.LARGEST_FILE, import_check.LARGEST_UNPACKED, import_check.LARGEST_PART],
        [limits.LARGEST_TURN_FILE, limits.LARGEST_SERVER_FRAME],
        [limits.LARGEST_ORDERS_FILE, limits.LARGEST_REQUEST],
        [toml_file.LARGEST_TOML],
    ]
    assert all(f"`{kind.__struct_config__.tag}` {weight}" in PAGE for kind, weight in pace.WEIGHTS.items())
