"""A small LAN of network namespaces on bridges, with no way out. It needs Linux, root and ``ip``."""

import json
import secrets
import select
import shutil
import subprocess
import sys

import pytest

from tests.end_to_end.server_process import CHECKOUT

PATIENCE = 120


class Lan:
    def __init__(self):
        self._prefix = f"dragons-{secrets.token_hex(3)}-"
        self._spaces, self._bridges, self._processes = [], set(), []

    def __enter__(self):
        if not shutil.which("ip"):
            pytest.skip("network namespaces need Linux and iproute2")
        try:
            self._add_space("switch")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"no network namespace can be made here: {error.stderr.strip()}")
        return self

    def __exit__(self, *_):
        for process in self._processes:
            with process:
                process.kill()
        for space in self._spaces:
            _ip("netns", "delete", space)

    def add_host(self, host, *networks):
        """With an interface on each numbered network."""
        self._add_space(host)
        self.ip(host, "link", "set", "lo", "up")
        for network in networks:
            self.connect(host, network)

    def connect(self, host, network):
        bridge, port, card = f"net{network}", f"{host}{network}", f"eth{network}"
        if bridge not in self._bridges:
            self._bridges.add(bridge)
            self.ip("switch", "link", "add", bridge, "up", "type", "bridge", "mcast_snooping", "0")
        self.ip("switch", "link", "add", port, "type", "veth", "peer", card, "netns", self._prefix + host)
        self.ip("switch", "link", "set", port, "master", bridge, "up")
        self.ip(host, "address", "add", f"{self.address(host, network)}/24", "dev", card)
        self.ip(host, "link", "set", card, "up")

    def address(self, host, network):
        return f"10.77.{network}.{self._spaces.index(self._prefix + host)}"

    def cut(self, host, network):
        """Its packets vanish, as on bad Wi-Fi: neither end is told."""
        self.ip("switch", "link", "set", f"{host}{network}", "nomaster")

    def mend(self, host, network):
        self.ip("switch", "link", "set", f"{host}{network}", "master", f"net{network}")

    def ip(self, host, *arguments):
        _ip("-n", self._prefix + host, *arguments)

    def inside(self, host):
        """What to put before a command, for it to run on that host."""
        return ["ip", "netns", "exec", self._prefix + host]

    def run(self, host, module, *arguments):
        """Starts a Python module on a host. ``ip`` becomes it, so the process is the module's own."""
        command = [*self.inside(host), sys.executable, "-m", module, *map(str, arguments)]
        pipe = subprocess.PIPE
        self._processes.append(subprocess.Popen(command, cwd=CHECKOUT, stdin=pipe, stdout=pipe, text=True))
        return self._processes[-1]

    def serve(self, host, folder, *arguments):
        server = self.run(host, "dragons_server", "serve", "--data-dir", folder, *arguments)
        assert server.stdout.readline().startswith("listening on")
        return server

    def player(self, host, folder, name):
        """A function that evaluates an expression on the host, where ``me`` is its window's ``Player``."""
        process = self.run(host, "tests.end_to_end.remote_player", folder, name)

        def do(expression):
            print(expression, file=process.stdin, flush=True)
            assert select.select([process.stdout], [], [], PATIENCE)[0], f"{name} hangs in {expression}"
            worked, answer = json.loads(process.stdout.readline())
            assert worked, answer
            return answer

        return do

    def _add_space(self, host):
        _ip("netns", "add", self._prefix + host)
        self._spaces.append(self._prefix + host)


def _ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True, text=True, timeout=PATIENCE)
