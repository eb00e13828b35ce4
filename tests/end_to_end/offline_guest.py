"""A guest with no internet installs the real game from the host's page, and joins in a real window::

    python3 scripts/gather.py
    xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python -m tests.end_to_end.offline_guest

It needs the gathered wheels, root, ``ip`` and ``xdotool``, so it is no part of the suite.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtGui import QGuiApplication

from dragons_server.guests.cargo import FOLDER, read_cargo
from dragons_server.store.folder import chosen_folder
from shared.mistake import Mistake, exit_with
from shared.protocol.launch import LOG_FILE, read_whereabouts
from tests.end_to_end.lan import Lan

PROGRAM = "offline_guest"
PATIENCE = 180
GLANCE = 5
PASSWORD = "open-sesame"

BROWSE = """
import re, sys, urllib.request
page = urllib.request.urlopen(sys.argv[1]).read().decode()
(link,) = re.findall('href="([^"]+)" download', page)
urllib.request.urlretrieve(sys.argv[1] + link, link)
print(link)
"""


class Guest:
    """A computer with Python and a screen: it has neither our packages nor our settings."""

    def __init__(self, lan, host, home):
        self._inside = lan.inside(host)
        settings = {
            name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY") if name in os.environ
        }
        self._at_home = {
            "cwd": home,
            "env": settings | {"HOME": str(home), "LANG": "C.UTF-8"},
            "text": True,
        }
        self._game = None
        home.mkdir()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._game is not None:
            with self._game, suppress(ProcessLookupError):
                os.killpg(self._game.pid, signal.SIGKILL)

    def run(self, *command):
        return subprocess.check_output([*self._inside, *command], timeout=PATIENCE, **self._at_home).strip()

    def start_game(self, *command):
        self._game = subprocess.Popen(
            [*self._inside, *command], stdout=subprocess.PIPE, start_new_session=True, **self._at_home
        )
        for line in self._game.stdout:
            print("  ", line, end="", flush=True)
            if line.startswith("Starting the game"):
                break
        else:
            raise Mistake("the guest's script ended before it started the game")
        window = self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Flight of Dragons")
        self.run("xdotool", "windowfocus", "--sync", window.split()[0])

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def fill(self, text):
        self.press("ctrl+a")
        self.run("xdotool", "type", text)
        self.press("Return")


def try_it(gathered, python, scratch, picture):
    (scratch / "server").mkdir()
    (scratch / "server" / FOLDER).symlink_to(gathered.absolute())
    with Lan() as lan:
        lan.add_host("attic", 1)
        lan.add_host("guest", 1)
        with Guest(lan, "guest", scratch / "guest") as guest:
            routes = [route["dst"] for route in json.loads(guest.run("ip", "-json", "route"))]
            assert routes == ["10.77.1.0/24"], routes
            print("The guest's only route is", *routes, flush=True)

            lan.serve("attic", scratch / "server", "--guest-page")
            page = f"http://{lan.address('attic', 1)}:{read_whereabouts(scratch / 'server').page_port}/"
            script = guest.run(python, "-I", "-c", BROWSE, page)
            print(f"{guest.run(python, '--version')} runs {script} from {page}", flush=True)
            guest.start_game(python, script)

            ann = lan.player("attic", scratch, "Ann")
            ann("me.connect('localhost'), me.register(), me.create('Friday', seats=2)")
            wait(lambda: guest.run("ss", "-Htn", "state", "established"), "connect")
            guest.fill("Bo")
            guest.fill(PASSWORD)
            wait(lambda: "'Bo' has logged in" in (scratch / "server" / LOG_FILE).read_text(), "log in")
            guest.press("shift+Tab", "shift+Tab", "space")
            ann("me.wait(lambda: all(seat.connected for seat in me.lobby.seats)), me.start()")
            print("The game has begun, with", *ann("[seat.name for seat in me.lobby.seats]"), flush=True)
            if picture:
                time.sleep(4 * GLANCE)
                photograph(picture)


def wait(condition, step):
    """And then a little more, as the guest's window cannot be asked whether it has caught up."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise Mistake(f"the guest did not {step}")
        time.sleep(0.5)
    time.sleep(GLANCE)


def photograph(picture):
    application = QGuiApplication(["dragons", "-platform", "xcb"])
    if not application.primaryScreen().grabWindow(0).save(str(picture)):
        raise Mistake(f"cannot write {picture}")


def main():
    parser = ArgumentParser(PROGRAM, description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("--data-dir", type=Path, help="As given to gather.py. It is only read.")
    parser.add_argument("--python", default=Path(sys.executable).resolve(), help="The guest's Python.")
    parser.add_argument("--picture", type=Path, help="Where to save the guest's screen at the end.")
    asked = parser.parse_args()
    gathered = chosen_folder(asked.data_dir) / FOLDER
    try:
        read_cargo(gathered)
        if not (shutil.which("xdotool") and os.environ.get("DISPLAY")):
            raise Mistake("it needs xdotool and an X display of its own (see --help)")
        with TemporaryDirectory() as scratch:
            try_it(gathered, asked.python, Path(scratch), asked.picture)
    except (Mistake, pytest.skip.Exception) as mistake:
        exit_with(PROGRAM, str(mistake))


if __name__ == "__main__":
    main()
