"""The warning that a server is not who it was."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from dragons_client.net.address import Address
from dragons_client.net.transport import Identity
from dragons_client.shell.wording import grouped
from dragons_client.theme.widgets import Dialog


def warn_of_change(
    page: QWidget, address: Address, expected: Identity, met: Identity, trust: Callable[[], object]
) -> None:
    if expected.server_id == met.server_id:
        title = QCoreApplication.translate("ChangedServer", "This server has changed")
        text = QCoreApplication.translate(
            "ChangedServer",
            "The server at {address} claims to be one that you know, but its fingerprint is different. "
            "Someone may be posing as it to learn your password. Nothing has been sent.\n\n"
            "It was:\n{old}\n\nIt is now:\n{new}\n\n"
            "Trust it only if the host made a new certificate, and reads you the same fingerprint.",
        )
    else:
        title = QCoreApplication.translate("ChangedServer", "Another server is at this address")
        text = QCoreApplication.translate(
            "ChangedServer",
            "The server at {address} is not the one that you met there before. Another friend may have "
            "that address today, or someone may be after your password. Nothing has been sent.\n\n"
            "It was:\n{old}\n\nIt is now:\n{new}\n\n"
            "Trust it only if you expect a new server, and its host reads you the same fingerprint.",
        )
    text = text.format(address=address, old=grouped(expected.fingerprint), new=grouped(met.fingerprint))
    dialog = Dialog(page, title, text, name="changed_server", width=580)
    dialog.add_button(
        QCoreApplication.translate("ChangedServer", "Trust the new one"), trust, name="trust_anew"
    )
    dialog.add_button(
        QCoreApplication.translate("ChangedServer", "Stay away"), name="stay_away", primary=True
    )
    dialog.open()
