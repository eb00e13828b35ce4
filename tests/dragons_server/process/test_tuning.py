import pytest

from dragons_server.process import tuning
from shared.protocol.limits import MOST_CONNECTIONS


def test_a_server_that_starts_with_as_few_open_files_as_on_macos_makes_room_for_every_connection():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        tuning.allow_enough_sockets()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 2 * MOST_CONNECTIONS
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
