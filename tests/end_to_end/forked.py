"""Starts ``dragons-server`` by a fork of a process that has loaded it, as loading is most of a start."""

import multiprocessing
import os
import subprocess
from multiprocessing.connection import Connection


class ForkedServer:
    """As much of ``subprocess.Popen`` as tests use. It gets this process's environment, but not its umask."""

    stdin = None

    def __init__(self, arguments, stderr):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.end_to_end.preloaded"])
        reading, writing = os.pipe()
        self.stdout = os.fdopen(reading, encoding="utf-8")
        with Connection(writing) as out, Connection(os.dup(stderr.fileno())) as err:
            given = list(map(str, arguments)), dict(os.environ), out, err
            self._process = context.Process(target=_serve, args=given, daemon=True)
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("dragons-server", timeout)
        return self.poll()

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def _serve(*given):
    from tests.end_to_end.preloaded import serve

    serve(*given)
