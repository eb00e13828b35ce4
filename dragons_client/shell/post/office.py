"""Where files come into the window: from the start page, the command line, or a drop.

It is made before the first picture, so it imports a game's pages late.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import TurnTable
from dragons_client.games.registry import TABLES
from dragons_client.net.sense import check_numbers
from dragons_client.net.transport import Clock
from dragons_client.shell.post.file_dialogs import FileDialogs
from dragons_client.shell.refusals import fault_text
from dragons_client.shell.settings.comforts import Comforts
from dragons_client.shell.start.page import StartPage
from dragons_client.shell.wording import sentence
from dragons_client.theme.widgets import Dialog, Label, Role
from shared.games.registry import DECLARATIONS
from shared.mistake import Mistake
from shared.protocol import turn_files
from shared.protocol.codes import Control
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import PROTOCOL
from shared.protocol.turn_files import TURN, TurnFile

if TYPE_CHECKING:
    from dragons_client.shell.post.file_sitting import FileSitting
    from dragons_client.shell.visit import Visit


class PostOffice(QObject):
    page_wanted = Signal(QWidget)
    opening = Signal()
    """A turn file is about to take the window, so any way to a server must be given up."""

    def __init__(
        self, window: QWidget, start: StartPage, comforts: Comforts, data_dir: Path, clock: Clock
    ) -> None:
        super().__init__(window)
        self.sitting: FileSitting | None = None
        self._window, self._start, self._comforts = window, start, comforts
        self._data_dir, self._clock = data_dir, clock
        self._dialogs = FileDialogs(comforts)
        self._visit: Visit | None = None
        start.turn_file_wanted.connect(lambda: self._dialogs.open(window, TURN, self.receive))
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def attend(self, visit: "Visit | None") -> None:
        self._visit = visit
        if visit is not None:
            visit.page_wanted.connect(self._furnish)

    def receive(self, paths: Sequence[Path]) -> None:
        """A host takes them for orders, and anyone else takes the first for a turn file."""
        from dragons_client.shell.post.postmaster import Postmaster

        sitting = self._visit.sitting if self._visit else None
        if sitting and (postmaster := sitting.frame.findChild(Postmaster)):
            postmaster.take(paths)
            return
        path = paths[0]
        try:
            turn = _checked(turn_files.turn_in(turn_files.read(path, TURN)))
            if self._visit is None:
                self._sit_down(path, turn)
            else:
                self._refuse(path, self.tr("Go back to the start page to open a turn file."))
        except (OSError, Refusal) as fault:
            self._refuse(path, fault_text(fault))
        except Mistake as mistake:
            self._refuse(path, sentence(str(mistake)))

    def close(self) -> None:
        """The draft is kept."""
        sitting, self.sitting = self.sitting, None
        if sitting is not None:
            try:
                sitting.save()
            finally:
                sitting.end()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.acceptProposedAction()
            if event.type() == QEvent.Type.Drop:
                self.receive(paths)
        return bool(paths)

    def _sit_down(self, path: Path, turn: TurnFile) -> None:
        from dragons_client.shell.post.drafts import Draft
        from dragons_client.shell.post.file_sitting import FileSitting

        table = TABLES[turn.lobby.game]()
        assert isinstance(table, TurnTable)
        self.close()
        self.opening.emit()
        try:
            draft = Draft(self._data_dir, turn)
            sitting = self.sitting = FileSitting(table, turn, path, draft, self._dialogs, self._clock)
            sitting.frame.leave_wanted.connect(self._confirm_leaving)
            sitting.frame.settings_wanted.connect(self._comforts.open_settings)
            sitting.frame.keys_wanted.connect(self._comforts.open_keys)
            self.page_wanted.emit(sitting.frame)
            sitting.begin()
        except (msgspec.DecodeError, LookupError, RecursionError):
            self._leave()
            raise Refusal(Code.BAD_FILE, turn_files.DAMAGED) from None

    def _confirm_leaving(self) -> None:
        assert self.sitting is not None
        self.sitting.save()
        if not self.sitting.has_unsaved_orders:
            self._leave()
            return
        text = self.tr("You have changed your plan since you saved your orders. That file lacks the changes.")
        dialog = Dialog(self._window, self.tr("Save your orders again?"), text, name="unsaved_orders")
        dialog.add_button(self.tr("Leave"), self._leave, name="leave_unsaved")
        dialog.add_button(
            self.tr("Save orders"), self.sitting.frame.ready.click, name="save_again", primary=True
        )
        dialog.open()

    def _leave(self) -> None:
        self.page_wanted.emit(self._start)
        self.close()

    def _refuse(self, path: Path, cause: str) -> None:
        dialog = Dialog(
            self._window, self.tr("This file was not opened"), cause, name="file_refused", width=620
        )
        dialog.body.addWidget(Label(path.name, Role.DIM, wrap=True))
        dialog.add_button(self.tr("Close"), name="close_file_refused", primary=True)
        dialog.open()

    def _furnish(self, page: QWidget) -> None:
        from dragons_client.shell.frame.turns.frame import TurnFrame
        from dragons_client.shell.lobby.page import LobbyPage
        from dragons_client.shell.post.postmaster import Postmaster

        visit = self._visit
        if visit is None or (lobby := visit.lobby) is None or lobby.your_seat != lobby.host:
            return
        by_file = any(seat.controller == Control.FILE for seat in lobby.seats)
        if isinstance(page, TurnFrame) and by_file and not page.findChild(Postmaster):
            postmaster = Postmaster(page, lobby, visit.ask, self._dialogs)
            visit.heard.connect(postmaster.hear)
        elif isinstance(page, LobbyPage) and visit.place.by_file and not by_file:
            bots = [number for number, seat in enumerate(lobby.seats) if seat.controller == Control.BOT]
            if bots:
                page.seating.name_file_seat(bots[0])


def _checked(turn: TurnFile) -> TurnFile:
    """Raises Refusal."""
    lobby, declaration = turn.lobby, DECLARATIONS.get(turn.lobby.game)
    if turn.protocol > PROTOCOL or declaration is None:
        raise Refusal(Code.BAD_FILE, turn_files.NEWER)
    seats = range(len(lobby.seats))
    try:
        check_numbers(turn)
    except msgspec.ValidationError:
        raise Refusal(Code.BAD_FILE, turn_files.DAMAGED) from None
    is_seated = turn.view.seat == lobby.your_seat != lobby.host and {lobby.your_seat, lobby.host} <= {*seats}
    if declaration.live or len(seats) > declaration.most_seats or not is_seated:
        raise Refusal(Code.BAD_FILE, turn_files.DAMAGED)
    return turn
