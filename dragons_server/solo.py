"""The server of Play solo, as ``shared.protocol.launch`` describes. Only a window runs it.

It is not a command of ``dragons-server``, because a player would wait for all the others to load.
"""

import os
import sys
from pathlib import Path

from shared.loading import one_numpy_thread, uncollected
from shared.mistake import Mistake, exit_with
from shared.printable import print_in_utf8


def serve_solo(data_dir: Path, rule_file: Path | None = None) -> None:
    """Raises Mistake."""
    print_in_utf8()
    one_numpy_thread()
    with uncollected():
        from dragons_server.games.registry import GAMES
        from dragons_server.process.edited_rules import games_under
        from dragons_server.process.running import run_server
        from dragons_server.process.settings import Settings
        from shared.protocol.launch import LOOPBACK

        games = games_under(rule_file) if rule_file else GAMES
    # Only now, so that a window can have its solo server loaded before the player has asked for one.
    secret = _secret_from_stdin()
    run_server(Settings(bind=LOOPBACK, port=0, discovery=False), games, data_dir, secret)


def _secret_from_stdin() -> str:
    # Unbuffered, because the server goes on to watch the same descriptor for its end.
    line = b""
    while (byte := os.read(sys.stdin.fileno(), 1)) not in (b"", b"\n"):
        line += byte
    if not line.strip():
        raise Mistake("a solo server needs its secret on the first line of standard input")
    return line.decode(errors="replace").strip()


if __name__ == "__main__":
    try:
        serve_solo(*map(Path, sys.argv[1:]))
    except Mistake as mistake:
        exit_with("dragons-server", str(mistake))
