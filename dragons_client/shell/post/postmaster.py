"""The host's side of a game by file: fetches turn files from the server, and hands it orders files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.net.link import Answer, Ask
from dragons_client.private_file import write_private_bytes
from dragons_client.shell.frame.turns.countdown import SIDE
from dragons_client.shell.frame.turns.frame import TurnFrame
from dragons_client.shell.post.file_dialogs import FileDialogs
from dragons_client.shell.post.panel import PostPanel, awaited
from dragons_client.shell.refusals import fault_text, refusal_text
from dragons_client.shell.wording import sentence
from dragons_client.theme.widgets import Dialog, TabButton
from dragons_client.theme.wording import plural, set_tooltip
from shared.mistake import Mistake
from shared.protocol.codes import Control
from shared.protocol.errors import Refusal
from shared.protocol.messages import Error, Lobby, Message
from shared.protocol.requests import ExportTurn, ImportOrders, RunTurn
from shared.protocol.turn_files import ORDERS, TURN, file_name, read, turn_in


class Postmaster(QObject):
    def __init__(self, frame: TurnFrame, lobby: Lobby, ask: Ask, dialogs: FileDialogs) -> None:
        super().__init__(frame)
        self._frame, self._lobby, self._ask, self._dialogs = frame, lobby, ask, dialogs
        self._panel: PostPanel | None = None
        self._exported = (0, set[int]())
        """The turn, and the seats whose files for it this window has written."""
        # Such a game has no countdown, so the button takes its place.
        self._button = TabButton("letter", self.tr("Files"), name="post")
        self._button.setFixedSize(SIDE, SIDE)
        self._button.setCheckable(False)
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(self._button, self.tr("Export turn files and import orders (Ctrl+E)"))
        self._button.clicked.connect(self.open)
        QShortcut(QKeySequence("Ctrl+E"), frame).activated.connect(self.open)
        frame.add_before_countdown(self._button)
        if card := frame.table.findChild(HowToPlay):
            card.remark.setText(
                self.tr("Each turn, send out the turn files under Files, plan your own, and press Ready.")
            )
        self._show()

    def hear(self, news: Message) -> None:
        if isinstance(news, Lobby) and news.game_id == self._lobby.game_id:
            self._lobby = news
            self._show()

    def open(self) -> PostPanel:
        if self._panel is None:
            panel = self._panel = PostPanel(self._frame, self._lobby)
            panel.export_wanted.connect(lambda: self._dialogs.folder(self._frame, self.export))
            panel.import_wanted.connect(lambda: self._dialogs.open(self._frame, ORDERS, self.take))
            panel.run_wanted.connect(self._confirm_run)
            panel.closed.connect(self._forget_panel)
            self._show()
            panel.open()
        return self._panel

    def export(self, folder: Path) -> None:
        for seat in self._file_seats():
            self._ask(ExportTurn(game_id=self._lobby.game_id, seat=seat), partial(self._write, folder, seat))

    def take(self, paths: Sequence[Path]) -> None:
        for path in paths:
            try:
                request = ImportOrders(game_id=self._lobby.game_id, file=read(path, ORDERS))
            except (OSError, Refusal) as fault:
                self.open().note(path.name, fault_text(fault), good=False)
            else:
                self._ask(request, partial(self._taken, path))

    def _file_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self._lobby.seats) if seat.controller == Control.FILE]

    def _show(self) -> None:
        lobby = self._lobby
        owed = {seat for seat in self._file_seats() if not (lobby.seats[seat].ready or lobby.seats[seat].out)}
        turn, written = self._exported
        exported = not owed or (turn == lobby.turn and owed <= written)
        # Once every seat by file is out, the host may set a countdown again.
        self._frame.countdown.setVisible(bool(lobby.options["turn_seconds"]))
        self._button.set_alert(not exported)
        if self._panel is not None:
            self._panel.show_lobby(lobby, exported)

    def _forget_panel(self) -> None:
        self._panel = None

    def _write(self, folder: Path, seat: int, answer: Answer) -> None:
        player = self._lobby.seats[seat].name
        if isinstance(answer, Error):
            self.open().note(player, refusal_text(answer), good=False)
            return
        try:
            turn = turn_in(answer.file or b"").view.turn
            # Named here, so that a server cannot choose where this computer writes.
            path = folder / file_name(TURN, self._lobby.name, player, seat, turn)
            write_private_bytes(path, answer.file or b"")
        except Refusal as refusal:
            self.open().note(player, fault_text(refusal), good=False)
        except Mistake as mistake:
            self.open().note(player, sentence(str(mistake)), good=False)
        else:
            self._exported = (turn, {seat, *(self._exported[1] if self._exported[0] == turn else ())})
            text = self.tr("Send {player} this file, from {folder}").format(player=player, folder=folder)
            self.open().note(path.name, text, good=True)
            self._show()

    def _taken(self, path: Path, answer: Answer) -> None:
        if isinstance(answer, Error):
            text = QCoreApplication.translate("TurnFiles", refusal_text(answer))
            self.open().note(path.name, text, good=False)
        elif receipt := answer.receipt:
            again = self.tr("The orders of {player} for turn {n} were already in.")
            text = again if receipt.repeated else self.tr("The orders of {player} for turn {n} are in.")
            text = text.format(player=self._lobby.seats[receipt.seat].name, n=receipt.turn)
            if receipt.dropped:
                one = self.tr("One was not legal, and was left out.")
                text += " " + plural(receipt.dropped, one, self.tr("{n} were not legal, and were left out."))
            self.open().note(path.name, text, good=True)

    def _confirm_run(self) -> None:
        request = RunTurn(game_id=self._lobby.game_id, turn=self._lobby.turn)
        text = self.tr(
            "Still awaited: {names}. Their standing orders hold, and orders files that come later for this "
            "turn are refused."
        )
        text = text.format(names=", ".join(seat.name for seat in awaited(self._lobby)))
        dialog = Dialog(self._frame, self.tr("Run the turn without them?"), text, name="run_turn_dialog")
        dialog.add_button(self.tr("Run it"), lambda: self._ask(request, self._ran), name="confirm_run_turn")
        dialog.add_button(self.tr("Wait"), name="cancel_run_turn", primary=True)
        dialog.open()

    def _ran(self, answer: Answer) -> None:
        if isinstance(answer, Error):
            self.open().note(self.tr("The turn was not run."), refusal_text(answer), good=False)
