"""Opens the page's port, beside the game's."""

from pathlib import Path
from typing import Any

from twisted.logger import Logger

from dragons_server.guests.answers import Offer
from dragons_server.guests.cargo import FOLDER, read_cargo
from dragons_server.guests.site import GuestSite
from dragons_server.net.conversation import Server
from dragons_server.net.listening import listen_as_bound
from dragons_server.scheduling.executor import Executor
from shared.mistake import Mistake
from shared.protocol.launch import GATHER
from shared.protocol.messages import GameState
from shared.version import VERSION

_HIGHEST_PORT = 65535

_log = Logger()


def open_page(
    reactor: Any, server: Server, data_dir: Path, bind: str | None, game_port: int, disk: Executor
) -> int:
    """Returns its port: the one after the game's, or else a free one. Raises Mistake."""
    offer, hall = Offer(data_dir / FOLDER, server.name, game_port), server.hall
    if (version := read_cargo(offer.folder).version) != VERSION:
        _log.warn("Guests get version {version}. For this one, run {gather}", version=version, gather=GATHER)
    site = GuestSite(offer, reactor, disk, lambda: any(t.state is GameState.RUNNING for t in hall.tables()))
    try:
        ports = listen_as_bound(reactor, site, bind, min(game_port + 1, _HIGHEST_PORT))
    except Mistake as mistake:
        _log.warn("The page for guests takes another port: {cause}", cause=str(mistake))
        ports = listen_as_bound(reactor, site, bind, 0)
    port: int = ports[0].getHost().port
    _log.info("Guests get the game at http://{host}:{port}", host=_in_url(bind), port=port)
    return port


def _in_url(bind: str | None) -> str:
    if bind is None:
        return "THIS-COMPUTER"
    return f"[{bind}]" if ":" in bind else bind
