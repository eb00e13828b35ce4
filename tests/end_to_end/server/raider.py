"""The example bot, as a process that plays on a test's server."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.end_to_end.server_process import ADDRESS, CHECKOUT
from tests.end_to_end.wire_client import PATIENCE


@contextmanager
def raider(server, *arguments):
    home = str(server.data_dir.parent)
    folders = {"HOME": home, "XDG_DATA_HOME": home, "WIN_PD_OVERRIDE_LOCAL_APPDATA": home}
    command = [sys.executable, "-m", "dragons_server", "bot", "examples.raider:Raider", "--name", "Raider"]
    with subprocess.Popen(
        [*command, "--server", f"{ADDRESS}:{server.port}", *map(str, arguments)],
        cwd=CHECKOUT,
        env={**os.environ, **folders, "DRAGONS_BOT_PASSWORD": "sesame"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def finished(server, *arguments):
    with raider(server, *arguments) as process:
        out, err = process.communicate(timeout=PATIENCE)
        return process.returncode, out, err
