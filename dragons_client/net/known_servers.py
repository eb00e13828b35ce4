"""Every server met, by its id: its fingerprint, where it was, and who this player is there."""

from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from dragons_client.net.address import Address
from dragons_client.net.transport import Identity
from dragons_client.private_file import Versioned, read_private, write_private

_ADDRESSES_KEPT = 6


class Known(Struct, frozen=True, omit_defaults=True):
    fingerprint: str
    addresses: tuple[Address, ...] = ()
    """Newest first."""
    account: str = ""
    token: str | None = None


class _File(Versioned, frozen=True):
    servers: dict[str, Known] = field(default_factory=dict)


class KnownServers:
    """Reads its file at each call, because another window may share it. Every call raises Mistake."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, server_id: str) -> Known | None:
        return self._read().get(server_id)

    def contradiction(self, identity: Identity, address: Address) -> Identity | None:
        """The server that was expected in place of this one: its id's, or for a stranger its address's."""
        servers = self._read()
        if known := servers.get(identity.server_id):
            same = known.fingerprint == identity.fingerprint
            return None if same else Identity(identity.server_id, known.fingerprint)
        here = (Identity(key, each.fingerprint) for key, each in servers.items() if address in each.addresses)
        return next(here, None)

    def pin(self, identity: Identity, address: Address) -> None:
        """A token never passes to a new fingerprint."""
        servers = {
            key: replace(each, addresses=tuple(old for old in each.addresses if old != address))
            for key, each in self._read().items()
        }
        known = servers.get(identity.server_id, Known(identity.fingerprint))
        servers[identity.server_id] = Known(
            identity.fingerprint,
            (address, *known.addresses)[:_ADDRESSES_KEPT],
            known.account,
            known.token if known.fingerprint == identity.fingerprint else None,
        )
        write_private(self._path, _File(servers))

    def note_login(self, identity: Identity, account: str, token: str | None) -> None:
        servers = self._read()
        known = servers.get(identity.server_id, Known(identity.fingerprint))
        if known.fingerprint == identity.fingerprint:
            servers[identity.server_id] = replace(known, account=account, token=token)
            write_private(self._path, _File(servers))

    def _read(self) -> dict[str, Known]:
        return read_private(self._path, _File).servers
