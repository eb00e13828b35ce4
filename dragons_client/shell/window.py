"""The one window: it shows a page at a time, from the start page to a game, and minds the connection."""

from PySide6.QtCore import QEventLoop, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from dragons_client.net.clock import QtClock
from dragons_client.shell.entrance import Entrance
from dragons_client.shell.settings import Settings
from dragons_client.shell.start_page import StartPage
from dragons_client.shell.visit import Place, Visit
from dragons_client.theme.widgets import Dialog, Table
from shared.protocol.messages import Message

_FAREWELL_MS = 2000
_SMALLEST = QSize(1280, 690)


class Window(Table):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("Flight of Dragons"))
        self.visit: Visit | None = None
        self._clock = QtClock(self)
        self._straight_into = settings.solo
        self._outage: Dialog | None = None
        self._pages = QStackedLayout(self)
        # No page may push the window beyond a small screen.
        self._pages.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumSize(_SMALLEST)
        self._start = StartPage()
        self._start.back_wanted.connect(self._go_home)
        self._show_page(self._start)
        self.entrance = Entrance(self._start, settings, self._clock)
        self.entrance.entered.connect(self._entered)
        self.entrance.news.connect(self._hear)
        self.entrance.lost.connect(self._offer_reconnection)
        QShortcut(QKeySequence(Qt.Key.Key_F11), self).activated.connect(self._toggle_full_screen)
        if settings.solo is not None:
            self.entrance.play_solo()
        elif settings.join is not None:
            self.entrance.join(settings.join)

    def sizeHint(self) -> QSize:
        return QSize(1600, 900)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.visit is not None and self.visit.is_seated and self.entrance.session.is_open:
            # The last edits must be on the server's disk before the connection, or the server, goes.
            farewell = QEventLoop()
            QTimer.singleShot(_FAREWELL_MS, farewell, farewell.quit)
            self.visit.leave_game(farewell.quit)
            farewell.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._go_home()

    def _show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        for dialog in self.findChildren(Dialog):
            if dialog.isVisible():
                dialog.finish()

    def _entered(self, name: str) -> None:
        self._close_outage()
        if self.visit is not None:
            self.visit.resume()
            return
        entrance = self.entrance
        place = Place(entrance.server_name, name, entrance.is_solo, entrance.invitations)
        self.visit = Visit(self, entrance.session, self._clock, place, self._straight_into)
        self._straight_into = None
        self.visit.page_wanted.connect(self._show_page)
        self.visit.exit_wanted.connect(self._confirm_exit)

    def _hear(self, news: Message) -> None:
        if self.visit is not None:
            self.visit.hear(news)

    def _confirm_exit(self) -> None:
        if not self.entrance.invitations:
            self._go_home()
            return
        text = self.tr(
            "Your friends will be disconnected. Every game is saved, and goes on when you host again."
        )
        dialog = Dialog(self, self.tr("Stop hosting?"), text, name="stop_hosting_dialog")
        dialog.add_button(self.tr("Stop hosting"), self._go_home, name="stop_hosting")
        dialog.add_button(self.tr("Keep hosting"), name="keep_hosting", primary=True)
        dialog.open()

    def _go_home(self) -> None:
        self._close_outage()
        self._straight_into = None
        self.entrance.leave()
        self._show_page(self._start)
        if self.visit is not None:
            self.visit.end()
            self.visit = None

    def _offer_reconnection(self, cause: str) -> None:
        if self.visit is not None:
            self.visit.interrupt()
        text = self.tr("{cause}\n\nAll that the server confirmed is saved, and your seat is kept.")
        dialog = self._new_outage(
            self.tr("The connection is lost"), text.format(cause=cause), "connection_lost"
        )
        dialog.add_button(self.tr("Reconnect"), self._reconnect, name="reconnect", primary=True)
        dialog.dismissed.connect(self._reconnect)
        dialog.open()

    def _reconnect(self) -> None:
        dialog = self._new_outage(self.tr("Reconnecting…"), "", "reconnecting")
        # Nothing beneath works without a connection, so Esc does not uncover it.
        dialog.dismissed.connect(self._reconnect)
        dialog.open()
        self.entrance.reconnect()

    def _new_outage(self, title: str, text: str, name: str) -> Dialog:
        self._close_outage()
        self._outage = dialog = Dialog(self, title, text, name=name)
        dialog.closed.connect(self._forget_outage)
        dialog.add_button(self.tr("Leave"), self._go_home, name="give_up")
        return dialog

    def _close_outage(self) -> None:
        if self._outage is not None:
            self._outage.finish()

    def _forget_outage(self) -> None:
        self._outage = None

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
