"""Nearly all that a server loads. The process that test servers are forked from imports this."""

import gc
import os
import sys

import twisted.internet.default
import twisted.protocols.tls  # noqa: F401

import dragons_server.net.certificate
import dragons_server.net.connection
import dragons_server.net.listening
import dragons_server.operating.channel
import dragons_server.operating.desk
import dragons_server.process.assembly  # noqa: F401
from dragons_server.__main__ import main
from dragons_server.bots.registry import BOT_LEVELS
from dragons_server.games.registry import GAMES

GAMES.load_all()
BOT_LEVELS.load_all()
gc.freeze()
assert "twisted.internet.reactor" not in sys.modules, "all servers would share its file descriptors"


def serve(arguments, environment, stdout, stderr):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(stdout.fileno(), 1)
    os.dup2(stderr.fileno(), 2)
    sys.argv[1:] = arguments
    main()
