"""A real server in a child process, on a free loopback port::

with ServerProcess(tmp_path / "server") as server:
    ann = server.player("Ann")  # a blocking WireClient; other clients connect to server.port
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from shared.protocol.launch import host_arguments, read_listening, solo_arguments
from tests.end_to_end.forked import ForkedServer
from tests.end_to_end.wire_client import PASSWORD, PATIENCE, WireClient

ADDRESS = "127.0.0.1"
CHECKOUT = Path(__file__).resolve().parents[2]


class ServerProcess:
    def __init__(self, data_dir, *, solo_secret=None, arguments=(), launcher=(), forked=True):
        """Under pytest on Linux a hosted server is a fork, unless ``forked`` is false."""
        self.data_dir = data_dir
        self.port = 0
        self.fingerprint = None
        self.process = None
        self._solo_secret = solo_secret
        self._arguments = list(arguments)
        self._launcher = list(launcher)
        can_fork = sys.platform == "linux" and "tests.conftest" in sys.modules
        self._forked = forked and can_fork and solo_secret is None and not launcher
        self._clients = []
        self._stderr = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._stderr.close()

    def start(self):
        """Returns once the server listens. After ``stop`` or ``kill`` it comes back on the same port."""
        if self._solo_secret is None:
            arguments = host_arguments(self.data_dir, self.port, discovery=False, bind=ADDRESS)
        else:
            arguments = solo_arguments(self.data_dir)
        self.process = self._launched([*arguments, *self._arguments])
        if self._solo_secret is not None:
            print(self._solo_secret, file=self.process.stdin, flush=True)
        listening = read_listening(self.process.stdout.readline() + self.process.stdout.readline())
        if listening is None:
            self.kill()
            raise AssertionError(f"the server did not start:\n{self.log()}")
        self.address, self.port, self.fingerprint = listening
        return self

    def _launched(self, arguments):
        if self._forked:
            return ForkedServer(arguments[arguments.index("serve") :], self._stderr)
        return subprocess.Popen(
            [sys.executable, *self._launcher, *arguments],
            cwd=CHECKOUT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            text=True,
        )

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        status = self.process.wait(PATIENCE)
        self.kill()
        return status

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)
        for pipe in filter(None, (self.process.stdin, self.process.stdout, *self._clients)):
            pipe.close()

    def log(self):
        self._stderr.seek(0)
        return self._stderr.read()

    def peak_megabytes(self):
        """Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1000

    def connect(self, **tls):
        """A client that has sent nothing."""
        self._clients.append(WireClient(ADDRESS, self.port, **tls))
        return self._clients[-1]

    def player(self, name, how="register"):
        """A client that is logged in. For a name that exists, ``how`` is ``login``."""
        client = self.connect()
        client.hello()
        client.ok(how, name=name, password=PASSWORD)
        return client
