"""The addresses at which others on the network can reach this computer."""

from ipaddress import ip_address

from PySide6.QtNetwork import QNetworkInterface

from dragons_client.net.address import Address
from shared.protocol.launch import LOOPBACK

_Flag = QNetworkInterface.InterfaceFlag
_VIRTUAL = (
    *("docker", "br-", "virbr", "vmnet", "vboxnet", "tun"),
    *("vethernet", "vmware", "virtualbox"),
    *("utun", "bridge"),
)
"""How such interfaces' names begin on Linux, on Windows and on macOS."""


def own_addresses(port: int, bind: str | None = None) -> list[Address]:
    """The likeliest first. With no network, the one by which another window on this computer can join."""
    if bind is not None:
        return [Address(bind, port)]
    found = [
        (interface.humanReadableName(), entry.ip().toString())
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & _Flag.IsRunning
        for entry in interface.addressEntries()
    ]
    return [Address(host, port) for host in worth_telling(found)]


def worth_telling(found: list[tuple[str, str]]) -> list[str]:
    """From ``(interface, address)`` pairs. IPv6 is long to read out, so it is told only as the best."""
    ranked = sorted(
        (interface.lower().startswith(_VIRTUAL), address.is_link_local, address.version, host)
        for interface, host in found
        if not (address := ip_address(host)).is_loopback
        # A link-local IPv6 address needs the name of the friend's own interface.
        and not (address.version == 6 and address.is_link_local)
    )
    ipv4 = [host for *_, version, host in ranked if version == 4]
    best = [host for *_, host in ranked[:1]]
    return list(dict.fromkeys(best + ipv4)) or [LOOPBACK]
