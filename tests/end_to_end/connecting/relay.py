"""A loopback relay to a test's server, which can go silent as a dead network does."""

import select
import socket
import threading
from contextlib import suppress

from tests.end_to_end.server_process import ADDRESS


class Relay:
    def __init__(self, port):
        self._target = port
        self._listener = socket.create_server((ADDRESS, 0))
        self.address = f"{ADDRESS}:{self._listener.getsockname()[1]}"
        self._peers, self._all = {}, [self._listener]
        self._is_cut = self._ended = False
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._ended = True
        self._thread.join()
        for each in self._all:
            each.close()

    def cut(self):
        """Neither end is told, and the connections of this time stay silent for ever."""
        self._is_cut = True
        self._peers = {}

    def mend(self):
        self._is_cut = False

    def _run(self):
        while not self._ended:
            peers = self._peers
            for source in select.select([self._listener, *peers], [], [], 0.02)[0]:
                with suppress(OSError):
                    if source is self._listener:
                        self._accept(peers)
                    elif source in peers and peers is self._peers:
                        self._carry(source, peers)

    def _accept(self, peers):
        self._all.append(near := self._listener.accept()[0])
        if not self._is_cut:
            self._all.append(far := socket.create_connection((ADDRESS, self._target)))
            peers.update({near: far, far: near})

    def _carry(self, source, peers):
        with suppress(OSError):
            if data := source.recv(65536):
                peers[source].sendall(data)
                return
        other = peers.pop(source)
        del peers[other]
        other.shutdown(socket.SHUT_RDWR)
