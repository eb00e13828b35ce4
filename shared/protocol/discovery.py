"""How a server describes itself on the local network: a DNS-SD service, with its games in the TXT record.

Anyone can announce anything, so what is read here is only a hint. The certificate says who a server is.
"""

from collections.abc import Iterable, Mapping
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
import msgspec

from shared.protocol.limits import LONGEST_GAME_NAME

SERVICE_TYPE = "_dragons._tcp.local."
RESCAN_SECONDS = 2
"""How often both ends look for interfaces that have come or gone."""

_MOST_GAMES = 5
_TEXT_BYTES = 100
"""With these two, the record fits one packet."""
_STATE_ORDER = ("lobby", "running", "paused")


class ListedGame(NamedTuple):
    name: str
    game: str
    state: str
    open_seats: int


class Listing(NamedTuple):
    server_id: str
    name: str
    games: tuple[ListedGame, ...]
    more_games: int


def txt_record(server_id: str, name: str, games: Iterable[ListedGame]) -> dict[str, bytes]:
    """Lobbies come first, and finished games are left out."""
    live = sorted((g for g in games if g.state in _STATE_ORDER), key=lambda g: _STATE_ORDER.index(g.state))
    record = {"id": server_id.encode(), "name": _clipped(name).encode(), "games": b"%d" % len(live)}
    for index, game in enumerate(live[:_MOST_GAMES]):
        record[f"g{index}"] = msgspec.json.encode([_clipped(game.name), *game[1:]])
    return record


def _clipped(text: str) -> str:
    return text.encode()[:_TEXT_BYTES].decode(errors="ignore")


def read_txt_record(record: Mapping[bytes, bytes | None]) -> Listing | None:
    """None if it is not one of ours."""
    try:
        server_id, name = ((record[key] or b"").decode() for key in (b"id", b"name"))
        rows = [record[key] or b"" for index in range(_MOST_GAMES) if (key := b"g%d" % index) in record]
        games = [msgspec.json.decode(row, type=ListedGame) for row in rows]
        more = max(0, int(record[b"games"] or b"") - len(games))
    except (KeyError, ValueError, msgspec.DecodeError):
        return None
    if not (server_id.isascii() and server_id.isalnum()):
        return None
    return Listing(server_id, _one_line(name), tuple(g._replace(name=_one_line(g.name)) for g in games), more)


def _one_line(text: str) -> str:
    return " ".join(text.replace("\0", " ").split())[:LONGEST_GAME_NAME]


def network_addresses() -> list[str]:
    """This computer's addresses that another could dial. A link-local IPv6 one means nothing elsewhere."""
    found = [
        ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for a in ifaddr.get_adapters()
        for ip in a.ips
    ]
    return sorted({str(ip) for ip in found if not (ip.is_loopback or (ip.version == 6 and ip.is_link_local))})
