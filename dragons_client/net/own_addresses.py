"""The addresses at which others on the network can reach this computer."""

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from dragons_client.net.address import Address
from shared.protocol.launch import LOOPBACK

_Flag = QNetworkInterface.InterfaceFlag
_VIRTUAL = ("docker", "br-", "virbr", "vmnet", "vboxnet", "vethernet", "tun", "utun")


def own_addresses(port: int, bind: str | None = None) -> list[Address]:
    """The likeliest first. With no network, the one by which another window on this computer can join."""
    if bind is not None:
        return [Address(bind, port)]
    found = [
        (
            each.humanReadableName().lower().startswith(_VIRTUAL),
            entry.ip().isLinkLocal(),
            entry.ip().toString(),
        )
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & _Flag.IsRunning and not each.flags() & _Flag.IsLoopBack
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    return [Address(host, port) for *_, host in sorted(found)] or [Address(LOOPBACK, port)]
