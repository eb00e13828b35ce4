"""The notice of a lost connection. It lies over the log, which has no news then, and takes no focus."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import HEADER_HEIGHT, SIDE_WIDTH
from dragons_client.net.transport import Cause, Failure
from dragons_client.shell.refusals import failure_text
from dragons_client.theme.widgets import Banner

_LEFT, _TOP = 65, 8
_HEADER_WIDTH = 720
_EDGE = 8


class Outage(Banner):
    """Its button, where it has one, asks for this window's own server to be started again."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, name="outage")
        self._window = window
        self.in_live_game = False
        """Whose log is at the foot of the side column."""
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def report(self, failure: Failure, *, planning: bool, own_server: bool) -> None:
        """Of the failures that follow the first, only one that waiting may not mend is worth a word."""
        if failure.cause is Cause.STOPPED:
            detail = self.tr("Every game is saved. You will be back in when it starts again.")
            self._say(self.tr("The server has stopped"), detail, self.tr("Start it") if own_server else "")
        elif failure.cause in (Cause.UNTRUSTED, Cause.TURNED_AWAY):
            self._say(self.tr("The connection is lost. Reconnecting…"), failure_text(failure))
        elif self.isHidden():
            kept = self.tr("Go on planning: your changes are sent when you are back.")
            waiting = self.tr("You will be back in as soon as the server can be reached.")
            self._say(self.tr("The connection is lost. Reconnecting…"), kept if planning else waiting)

    def report_no_restart(self, cause: str) -> None:
        self._say(self.tr("Your server could not start again"), cause, self.tr("Try again"))

    def place(self) -> None:
        if self.in_live_game:
            height = max(HEADER_HEIGHT, self.heightForWidth(SIDE_WIDTH))
            left, top = self._window.width() - _EDGE - SIDE_WIDTH, self._window.height() - _EDGE - height
            self.setGeometry(left, top, SIDE_WIDTH, height)
        else:
            room = self._window.width() - _LEFT
            width = min(room // 2 - 10, room - _HEADER_WIDTH)
            self.setGeometry(_LEFT, _TOP, width, max(HEADER_HEIGHT, self.heightForWidth(width)))
        self.raise_()

    def _say(self, headline: str, detail: str, action: str = "") -> None:
        self.warn(headline, detail, action)
        self.place()
