"""The one window: it shows a page at a time, from the start page to a game, and minds the connection.

The pages beyond the first are imported late, so that they do not hold up the first picture.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from dragons_client.net.child_server import ChildServer
from dragons_client.net.clock import QtClock
from dragons_client.net.transport import Cause, Failure
from dragons_client.shell.invocation import Invocation
from dragons_client.shell.leaving import ask_about_edits, ask_about_loss, ask_about_server
from dragons_client.shell.outage import Outage
from dragons_client.shell.post.office import PostOffice
from dragons_client.shell.settings.comforts import NOTICE, Comforts
from dragons_client.shell.settings.preferences import PreferencesFile
from dragons_client.shell.settings.text_size import SMALLEST_WINDOW
from dragons_client.shell.start.entrance import Entrance
from dragons_client.shell.start.page import StartPage
from dragons_client.shell.widgets.invitation import Invitation
from dragons_client.shell.wording import sentence
from dragons_client.theme.widgets import Dialog, Tabletop
from dragons_client.theme.widgets.dialog import tell
from dragons_client.theme.widgets.focus import tab_within
from shared.mistake import Mistake
from shared.protocol.messages import Message

if TYPE_CHECKING:
    from dragons_client.shell.visit import Visit

_FAREWELL_MS = 2000
_AFTER_PAINTING_MS = 10
_ADDRESS_POLL_MS = 2000


class Window(Tabletop):
    first_painted = Signal()
    """Soon after the first picture is on the screen."""

    def __init__(self, invocation: Invocation, spare: ChildServer | None = None) -> None:
        """``spare`` is a solo server that may be loaded ahead."""
        super().__init__()
        self.setWindowTitle(self.tr("Flight of Dragons"))
        self.visit: Visit | None = None
        self._clock = QtClock(self)
        self._straight_into = invocation.solo
        self._mishap: str | None = None
        self._pages = QStackedLayout(self)
        # No page may push the window beyond a small screen.
        self._pages.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumSize(SMALLEST_WINDOW)
        self._outage = Outage(self)
        self.comforts = Comforts(self, PreferencesFile(invocation.data_dir))
        self._start = StartPage(looking=invocation.discovery)
        self._start.back_wanted.connect(self._confirm_exit)
        self._page_under_login: QWidget | None = None
        self._show_page(self._start)
        self.entrance = entrance = Entrance(self._start, invocation, self.comforts, self._clock)
        entrance.own.spare = spare
        entrance.entered.connect(self._entered)
        entrance.news.connect(self._hear)
        entrance.interrupted.connect(self._interrupted)
        entrance.lost.connect(self._lost)
        entrance.login_wanted.connect(self._show_login)
        entrance.troubled.connect(self._troubled)
        self._outage.acted.connect(entrance.own.revive)
        self._is_painted = False
        self._after_painting = QTimer(self, singleShot=True, interval=_AFTER_PAINTING_MS)
        self._after_painting.timeout.connect(self.first_painted)
        if invocation.discovery:
            self.first_painted.connect(entrance.lookout.start)
        # The host's cable may be plugged in only after the server has started.
        poll = QTimer(self, interval=_ADDRESS_POLL_MS)
        poll.timeout.connect(self._show_own_addresses)
        poll.start()
        QShortcut(QKeySequence(Qt.Key.Key_F11), self).activated.connect(self._toggle_full_screen)
        self._start.choices.settings.clicked.connect(self.comforts.open_settings)
        self._start.choices.keys.clicked.connect(self.comforts.open_keys)
        self.post = PostOffice(self, self._start, self.comforts, invocation.data_dir, self._clock)
        self.post.page_wanted.connect(self._show_page)
        self.post.opening.connect(entrance.leave)
        if (turn_file := invocation.turn_file) is not None:
            QTimer.singleShot(0, self, lambda: self.post.receive([turn_file]))
        elif invocation.solo is not None:
            entrance.play_solo()
        elif invocation.join is not None:
            entrance.join(invocation.join)

    def sizeHint(self) -> QSize:
        return QSize(1600, 900)

    def quit(self, *, stop_server: bool = False) -> None:
        """Closes with no question."""
        if self._exit(stop_server=stop_server):
            self.close()

    def break_off(self, cause: str) -> None:
        """Soon drops the connection and every page built on what it brought, and tells the player."""
        if self._mishap is None:
            self._mishap = cause
            QTimer.singleShot(0, self, self._recover)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._must_ask(self.close):
            event.ignore()
        else:
            self._exit()
            self.comforts.keep(geometry=bytes(self.saveGeometry().data()))
            self._after_painting.stop()
            self.entrance.lookout.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._is_painted:
            self._is_painted = True
            self._after_painting.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._outage.place()

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_within(self, forward)
        return True

    def _show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self._outage.raise_()
        self._close_dialogs()
        self.comforts.keep_notice_on_top()

    def _show_own_addresses(self) -> None:
        """In the title as well, where a latecomer can be told one in the middle of a game."""
        title = self.tr("Flight of Dragons")
        if addresses := self.entrance.invitations:
            title = self.tr("Flight of Dragons, hosting at {address}").format(
                address=addresses[0].with_port()
            )
            for invitation in self.findChildren(Invitation):
                invitation.show_addresses(addresses, self.entrance.own.page_port)
        self.setWindowTitle(title)

    def _close_dialogs(self) -> None:
        for dialog in self.findChildren(Dialog):
            if dialog.isVisible() and dialog.objectName() != NOTICE:
                dialog.finish()

    def _show_login(self) -> None:
        """The game stays beneath, with its unsent edits."""
        if self._pages.currentWidget() is not self._start:
            self._page_under_login = self._pages.currentWidget()
            self._outage.hide()
            self._show_page(self._start)

    def _entered(self, name: str) -> None:
        self._outage.hide()
        beneath, self._page_under_login = self._page_under_login, None
        if self.visit is None or not (name == self.visit.place.player or self.visit.place.solo):
            self._begin_visit()
            return
        if beneath is not None:
            self._show_page(beneath)
        self.visit.resume()

    def _begin_visit(self) -> None:
        from dragons_client.shell.cues import Cues
        from dragons_client.shell.game_list.account import Account
        from dragons_client.shell.visit import Visit

        self._end_visit()
        entrance, place = self.entrance, self.entrance.place
        visit = self.visit = Visit(self, entrance.session, self._clock, place, self._straight_into)
        self._straight_into = None
        visit.page_wanted.connect(self._show_page)
        visit.exit_wanted.connect(self._confirm_exit)
        self.post.attend(visit)
        Cues(self, visit, self.comforts)
        if not place.solo:
            account = Account(visit.games_page, place.player, visit.ask)
            visit.games_page.buttons.insertWidget(1, account.button)
            account.token_changed.connect(entrance.keep_token)
            account.logged_out.connect(self._logged_out)

    def _logged_out(self) -> None:
        self._show_page(self._start)
        self._end_visit()
        self.entrance.session.reconnect()

    def _recover(self) -> None:
        try:
            self._page_under_login = None
            self._start.show_card(self._start.choices)
            self._show_page(self._start)
            with suppress(Exception):
                self.post.close()
            if self.visit is not None:
                self.visit.abandon_pages()
            self.entrance.session.give_up(Failure(Cause.MISHAP, self._mishap or ""))
        finally:
            self._mishap = None

    def _hear(self, news: Message) -> None:
        if self.visit is not None and self._mishap is None:
            self.visit.hear(news)
            self.comforts.keep_notice_on_top()

    def _interrupted(self, failure: Failure) -> None:
        from dragons_client.shell.frame.turns.sitting import TurnSitting

        own, visit = self.entrance.own, self.visit
        is_news = self._outage.isHidden()
        if visit is not None and is_news:
            visit.interrupt()
        sitting = visit.sitting if visit else None
        planning = isinstance(sitting, TurnSitting) and sitting.may_edit_plan
        self._outage.in_live_game = sitting is not None and not isinstance(sitting, TurnSitting)
        self._outage.report(failure, planning=planning, own_server=own.is_hosting)
        if is_news and failure.cause is not Cause.STOPPED:
            own.revive()

    def _troubled(self, cause: str) -> None:
        if self._outage.isHidden():
            tell(self, self.tr("Your login could not be stored"), cause, name="trouble")
        else:
            self._outage.report_no_restart(cause)

    def _lost(self, failure: Failure) -> None:
        self._outage.hide()
        self._close_dialogs()
        if self.visit is not None:
            self.visit.interrupt()
        # Leaving keeps a hosted server running: this account's other window may be playing on it.
        ask_about_loss(self, failure, leave=self._exit, reconnect=self.entrance.session.reconnect)

    def _confirm_exit(self) -> None:
        if not self._must_ask(lambda: None):
            self._exit()

    def _must_ask(self, then: Callable[[], object]) -> bool:
        """Where leaving could stop friends' games or lose an edit, asks first, and leaves if told to."""

        def leave(*, stop_server: bool = False) -> None:
            if self._exit(stop_server=stop_server):
                then()

        visit, is_open = self.visit, self.entrance.session.is_open
        if self.entrance.own.is_hosting:
            self._close_dialogs()
            ask_about_server(self, stop=partial(leave, stop_server=True), keep=leave)
        elif visit is not None and not is_open and visit.has_unsent_edits:
            self._close_dialogs()
            ask_about_edits(self, leave)
        else:
            return False
        return True

    def _exit(self, *, stop_server: bool = False) -> bool:
        """Goes back to the start page. False if the server would not stop."""
        entrance = self.entrance
        self.post.close()
        stopping = stop_server and entrance.own.is_hosting
        if self.visit is not None and self.visit.is_seated and entrance.session.is_open:
            # The last edits must be on the server's disk before the connection, or the server, goes.
            farewell = QEventLoop()
            QTimer.singleShot(_FAREWELL_MS, farewell, farewell.quit)
            (self.visit.save if stopping else self.visit.leave_game)(farewell.quit)
            farewell.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if stopping:
            try:
                entrance.own.hosted.stop()
            except Mistake as mistake:
                tell(self, self.tr("The server did not stop"), sentence(str(mistake)), name="trouble")
                return False
        self._outage.hide()
        self._straight_into = self._page_under_login = None
        entrance.leave()
        self._show_page(self._start)
        self._end_visit()
        return True

    def _end_visit(self) -> None:
        if self.visit is not None:
            self.visit.end()
            self.visit = None
            self.post.attend(None)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
