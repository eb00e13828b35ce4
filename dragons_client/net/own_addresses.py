"""The addresses at which others on the network can reach this computer."""

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from dragons_client.net.address import Address
from shared.protocol.launch import Announcement

_EVERYWHERE = "0.0.0.0"


def own_addresses(server: Announcement) -> list[Address]:
    """With no network, the one by which another window on this computer can join."""
    if server.address != _EVERYWHERE:
        return [Address(server.address, server.port)]
    found = [
        Address(address.toString(), server.port)
        for address in QNetworkInterface.allAddresses()
        if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        and not address.isLoopback()
    ]
    return found or [local_address(server)]


def local_address(server: Announcement) -> Address:
    return Address("127.0.0.1" if server.address == _EVERYWHERE else server.address, server.port)
