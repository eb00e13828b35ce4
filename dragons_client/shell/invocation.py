"""What one run of the client was asked to do, and where it keeps things."""

from dataclasses import dataclass
from pathlib import Path

from dragons_client.net.address import Address
from shared.protocol.limits import DEFAULT_PORT


@dataclass(frozen=True, kw_only=True)
class Invocation:
    data_dir: Path
    name: str | None = None
    system_name: str = ""
    """The name in a solo game, where the player has never given one."""
    join: Address | None = None
    solo: str | None = None
    """The game to go straight into."""
    turn_file: Path | None = None
    """The one to open at once."""
    discovery: bool = True
    host_port: int = DEFAULT_PORT
    host_bind: str | None = None
