"""The questions that come before leaving a server, where that could stop friends' games or lose an edit."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from dragons_client.net.transport import Cause, Failure
from dragons_client.shell.refusals import failure_text
from dragons_client.theme.widgets import Dialog
from shared.protocol.codes import Parting

_Action = Callable[[], object]


def ask_about_server(window: QWidget, *, stop: _Action, keep: _Action) -> None:
    title = QCoreApplication.translate("Window", "Keep your server running?")
    text = QCoreApplication.translate(
        "Window",
        "If it keeps running, your friends play on without this window, and Host brings you back "
        "to it.\n\nIf it stops, every game is saved, and can be continued when you host again.",
    )
    dialog = Dialog(window, title, text, name="stop_hosting_dialog", width=560)
    dialog.add_button(QCoreApplication.translate("Window", "Stay"), name="keep_hosting")
    dialog.add_button(QCoreApplication.translate("Window", "Save and stop"), stop, name="stop_hosting")
    word = QCoreApplication.translate("Window", "Keep it running")
    dialog.add_button(word, keep, name="keep_running", primary=True)
    dialog.open()


def ask_about_edits(window: QWidget, leave: _Action) -> None:
    title = QCoreApplication.translate("Window", "Leave while offline?")
    text = QCoreApplication.translate(
        "Window", "The server has not got your last changes. If you leave now, they are lost."
    )
    dialog = Dialog(window, title, text, name="unsent_dialog")
    dialog.add_button(QCoreApplication.translate("Window", "Leave"), leave, name="leave_unsent")
    dialog.add_button(QCoreApplication.translate("Window", "Stay"), name="stay", primary=True)
    dialog.open()


def ask_about_loss(window: QWidget, failure: Failure, *, leave: _Action, reconnect: _Action) -> None:
    """Esc is no answer, so the question comes again."""
    title = QCoreApplication.translate("Window", "You are disconnected")
    text = QCoreApplication.translate("Window", "{cause}\n\nAll that the server confirmed is saved.")
    dialog = Dialog(window, title, text.format(cause=failure_text(failure)), name="connection_lost")
    mishap = failure.cause is Cause.MISHAP
    word = QCoreApplication.translate("Window", "Leave")
    dialog.add_button(word, leave, name="give_up", primary=not mishap)
    if failure.code != Parting.BANNED:
        word = QCoreApplication.translate("Window", "Reconnect")
        dialog.add_button(word, reconnect, name="reconnect", primary=mishap)
    dialog.dismissed.connect(lambda: ask_about_loss(window, failure, leave=leave, reconnect=reconnect))
    dialog.open()
