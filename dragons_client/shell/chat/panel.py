"""The chat's transcript, newest last, over a choice of audience and the field to type in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QTextEdit, QVBoxLayout, QWidget

from dragons_client.games.interface import Span
from dragons_client.games.sentences import TONE_COLOURS
from dragons_client.net.link import Answer, Ask
from dragons_client.shell.chat.conversation import MOST_LINES, Conversation, spoken
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.widgets.fields import Dropdown, name_field
from dragons_client.shell.wording import sentence
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import IconButton, Label, Role
from shared.protocol.limits import LONGEST_CHAT_LINE
from shared.protocol.messages import ChatLine, Error, Lobby
from shared.protocol.requests import Audience, Say

_Hearer = tuple[str, Audience, int | None]
"""An entry of the choice of audience: its words, its kind and its seat."""


class _Transcript(QTextEdit):
    """Stays at its newest line, unless the player has scrolled back."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.document().setMaximumBlockCount(MOST_LINES)
        self._end = 0
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def _follow(self, _start: int, end: int) -> None:
        bar = self.verticalScrollBar()
        if bar.value() >= min(self._end, end):
            bar.setValue(end)
        self._end = end


class ChatPanel(QWidget):
    spoke = Signal()
    """The server has taken a line of the player's."""

    def __init__(self, conversation: Conversation, lobby: Lobby, ask: Ask) -> None:
        super().__init__()
        self._player, self.lobby, self._ask = conversation.player, lobby, ask
        self._hearers: list[_Hearer] = []
        self._unanswered: list[str] = []
        self._transcript = _Transcript()
        self._transcript.setPlaceholderText(self.tr("Nobody has spoken yet."))
        self._transcript.setFont(fonts.font(fonts.LABEL))
        self._transcript.setMinimumHeight(60)
        self._audience = Dropdown()
        self._audience.setPlaceholderText(self.tr("Choose who hears you"))
        self.field = QLineEdit(maxLength=LONGEST_CHAT_LINE, placeholderText=self.tr("Say something…"))
        self.field.returnPressed.connect(self._say)
        self._problem = Label("", Role.WARNING, size=fonts.SMALL, wrap=True)
        self._problem.hide()
        name_field(self._transcript, "chat_lines", self.tr("What has been said"))
        name_field(self._audience, "chat_to", self.tr("Who hears you"))
        name_field(self.field, "chat_field", self.tr("What you say. Enter sends it"))
        self._lay_out()
        self.show_lobby(lobby)
        for line in conversation.lines:
            self._add(line)
        conversation.heard.connect(self._add)
        conversation.heard.connect(self._aim_reply)

    def show_lobby(self, lobby: Lobby) -> None:
        self.lobby = lobby
        hearers = self._hearers_in(lobby)
        if hearers == self._hearers:
            return
        index = self._audience.currentIndex()
        chosen = self._hearers[index] if index >= 0 else None if self._hearers else hearers[0]
        self._hearers = hearers
        self._audience.clear()
        self._audience.addItems([words for words, _, _ in hearers])
        # If the chosen hearer has gone, a secret must not go to everyone instead.
        self._audience.setCurrentIndex(hearers.index(chosen) if chosen in hearers else -1)

    def note(self, text: str) -> None:
        """A line that nobody spoke."""
        self._write([Span(text)], dim=True)

    def interrupt(self) -> None:
        """The connection is lost: what the server did not confirm goes back into the field."""
        if self._unanswered:
            self._give_back(" ".join(self._unanswered), self.tr("This may not have arrived."))
            self._unanswered = []

    def _lay_out(self) -> None:
        send = IconButton("next", self.tr("Send (Enter)"), name="chat_send", side=34)
        send.clicked.connect(self._say)
        row = QHBoxLayout()
        row.addWidget(self.field, 1)
        row.addWidget(send)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(self._transcript, 1)
        column.addWidget(self._problem)
        column.addWidget(self._audience)
        column.addLayout(row)

    def _hearers_in(self, lobby: Lobby) -> list[_Hearer]:
        hearers: list[_Hearer] = [(self.tr("To everyone"), Audience.ALL, None)]
        if lobby.your_seat is None:
            return hearers
        others = {n: seat for n, seat in enumerate(lobby.seats) if seat.name and n != lobby.your_seat}
        if any(seat.team == lobby.seats[lobby.your_seat].team for seat in others.values()):
            hearers.append((self.tr("To your team"), Audience.TEAM, None))
        only = self.tr("Only to {name}")
        return hearers + [(only.format(name=seat.name), Audience.SEAT, n) for n, seat in others.items()]

    def _say(self) -> None:
        text, index = self.field.text().strip(), self._audience.currentIndex()
        if not text:
            return
        self.field.clear()
        if index < 0:
            self._give_back(text, self.tr("Choose who is to hear this."))
            return
        _, to, seat = self._hearers[index]
        self._problem.hide()
        self._unanswered.append(text)
        self._ask(Say(game_id=self.lobby.game_id, text=text, to=to, seat=seat), partial(self._said, text))

    def _said(self, text: str, answer: Answer) -> None:
        self._unanswered = self._unanswered[1:]
        if isinstance(answer, Error):
            self._give_back(text, sentence(refusal_text(answer)))
        elif not self.field.text():
            self.spoke.emit()

    def _give_back(self, text: str, why: str) -> None:
        self.field.setText(f"{text} {self.field.text()}".strip())
        self._problem.setText(why)
        self._problem.show()

    def _add(self, line: ChatLine) -> None:
        self._write(spoken(line, self.lobby, self._player))

    def _aim_reply(self, line: ChatLine) -> None:
        """The answer to a whisper must not go to everyone. A line begun, or a hearer chosen, is left be."""
        is_whisper = line.to is Audience.SEAT and line.name != self._player and line.turn >= self.lobby.turn
        if is_whisper and self._audience.currentIndex() == 0 and not self.field.text():
            for index, (_, to, seat) in enumerate(self._hearers):
                if (to, seat) == (Audience.SEAT, line.seat):
                    self._audience.setCurrentIndex(index)

    def _write(self, spans: Sequence[Span], *, dim: bool = False) -> None:
        cursor = QTextCursor(self._transcript.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        # A name in a right-to-left script must not turn its whole line round.
        block = cursor.blockFormat()
        block.setLayoutDirection(self.layoutDirection())
        cursor.setBlockFormat(block)
        for span in spans:
            ink = QTextCharFormat()
            ink.setForeground(palette.DIM if dim else TONE_COLOURS[span.tone])
            ink.setFontItalic(dim)
            cursor.insertText(span.text, ink)
