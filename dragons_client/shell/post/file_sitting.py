"""A seat at a turn file. The screens are those of any game; the plan goes to a draft, and then to a file."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Raw, json
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.interface import TurnTable
from dragons_client.net.link import Answer
from dragons_client.net.transport import Clock
from dragons_client.private_file import write_private_bytes
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.shell.post.drafts import Draft
from dragons_client.shell.post.file_dialogs import FileDialogs
from dragons_client.shell.wording import seat_name, sentence
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Dialog, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.mistake import Mistake
from shared.protocol.errors import Code
from shared.protocol.messages import Error, Ok
from shared.protocol.requests import Request, UploadPlan
from shared.protocol.turn_files import ORDERS, TurnFile, file_name, written_orders

_NEEDING_A_SERVER = ("ending_charts", "ending_replay", "chat")


class FileSitting(TurnSitting):
    def __init__(
        self, table: TurnTable, turn: TurnFile, path: Path, draft: Draft, dialogs: FileDialogs, clock: Clock
    ) -> None:
        assert turn.view.seat is not None
        self._file, self._draft, self._dialogs = turn, draft, dialogs
        lobby, seat = turn.lobby, turn.view.seat
        player = lobby.seats[seat].name
        self._host_name = seat_name(lobby.seats[lobby.host])
        self._orders_path = path.parent / file_name(ORDERS, lobby.name, player, seat, turn.view.turn)
        super().__init__(table, lobby, Conversation(player), self._answer, clock)
        self.frame.ready.setFont(fonts.font(fonts.SUBHEADING, fonts.BOLD))
        if card := table.findChild(HowToPlay):
            remark = self.tr("Plan at leisure. When done, press Save orders, and send that file to {host}.")
            card.remark.setText(remark.format(host=self._host_name))
        self.frame.leaving_note = self.tr(
            "Your plan is kept on this computer, and is there when you open this turn file again. "
            "The host gets it only if you save your orders and send them."
        )

    @property
    def has_unsaved_orders(self) -> bool:
        """Whether the plan has changed since an orders file was made of it."""
        return self._is_playing and self._draft.was_saved and not self._draft.is_saved

    def begin(self) -> None:
        """Raises ``msgspec.DecodeError`` for a view that the table cannot read."""
        view = self._file.view
        self.hear(replace(view, plan=Raw(self._draft.plan), ready=False, revision=0))
        for name in _NEEDING_A_SERVER:
            for control in self.frame.findChildren(QWidget, name):
                control.setEnabled(False)
        if (latest := self._draft.latest_turn()) > view.turn:
            detail = self.tr("It is for turn {old}, and you have already opened turn {new}.")
            self._warn(
                view.turn, self.tr("This is an old turn file."), detail.format(old=view.turn, new=latest)
            )
        self._keep(self._draft.plan)

    def _answer(self, request: Request, answered: Callable[[Answer], object]) -> None:
        """In the server's place. Like it, it never answers before the asker has returned."""
        answer: Answer = Ok(id=None)
        if not isinstance(request, UploadPlan):
            text = self.tr("That needs the host's server, which a turn file does not reach.")
            answer = Error(id=None, code=Code.NOT_ALLOWED, message=text)
        QTimer.singleShot(0, self, lambda: answered(answer))

    def _edit(self, plan: object) -> None:
        self._keep(json.encode(plan))

    def _keep(self, plan: bytes) -> None:
        try:
            self._draft.edit(plan)
        except Mistake as mistake:
            self.frame.warn(self.tr("Your draft could not be kept."), sentence(str(mistake)))
        self._show_ready()

    def _show_time(self, seconds_left: float | None) -> None:
        super()._show_time(None)
        if self._lobby.outcome is None:
            tip = self.tr("There is no hurry. The turn runs when {host} has everyone's orders.")
            self.frame.countdown.rest("letter", self.tr("by file"), tip.format(host=self._host_name))

    def _show_ready(self) -> None:
        button = self.frame.ready
        button.setEnabled(self._is_playing)
        button.setChecked(self._is_playing and self._draft.is_saved)
        button.setText(self.tr("Saved") if button.isChecked() else self.tr("Save orders"))
        tip = self.tr("Write your plan to a file, to send to {host} (Ctrl+Enter)")
        set_tooltip(button, tip.format(host=self._host_name))

    def _set_ready(self, ready: bool) -> None:
        self.save()
        self._show_ready()
        self._dialogs.save(self.frame, self._orders_path, self._write)

    def _write(self, path: Path) -> None:
        orders = self._draft.orders()
        try:
            write_private_bytes(path, written_orders(orders, self._file.key))
        except Mistake as mistake:
            self.frame.warn(self.tr("Your orders were not saved."), sentence(str(mistake)))
            return
        try:
            self._draft.note_saved(orders)
        except Mistake as mistake:
            self.frame.warn(self.tr("Your draft could not be kept."), sentence(str(mistake)))
        self._orders_path = path
        self._show_ready()
        text = self.tr(
            "Send this file to {host}. If you change your mind before the turn runs, save and send it "
            "again: the newest orders count."
        )
        title = self.tr("Your orders are saved")
        dialog = Dialog(self.frame, title, text.format(host=self._host_name), name="orders_saved", width=680)
        dialog.body.addWidget(Label(path.name, Role.STRONG, wrap=True))
        dialog.body.addWidget(Label(str(path.parent), Role.DIM, wrap=True))
        dialog.add_button(self.tr("Look around"), name="stay_in_file")
        dialog.add_button(self.tr("Done"), self.frame.leave_wanted.emit, name="leave_file", primary=True)
        dialog.open()
