"""What has been said at one game. It outlives the lobby's page, so that the talk goes on in the frame."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QObject, Signal

from dragons_client.games.interface import Span, Tone
from shared.protocol.messages import ChatLine, Lobby
from shared.protocol.requests import Audience

MOST_LINES = 500


class Conversation(QObject):
    heard = Signal(object)
    """A ``ChatLine``, once, however often the server sends it."""

    def __init__(self, player: str) -> None:
        super().__init__()
        self.player = player
        self.lines: list[ChatLine] = []

    def hear(self, lines: Sequence[ChatLine]) -> None:
        for line in lines:
            if not self.lines or line.number > self.lines[-1].number:
                self.lines = [*self.lines, line][-MOST_LINES:]
                self.heard.emit(line)


def spoken(line: ChatLine, lobby: Lobby, player: str) -> tuple[Span, ...]:
    """Who spoke, to whom, and what."""
    aside = _aside(line, lobby, player)
    return (
        Span(line.name, Tone.NAME),
        *([Span(f" {aside}", Tone.MAGIC)] if aside else []),
        Span(f": {line.text}"),
    )


def _aside(line: ChatLine, lobby: Lobby, player: str) -> str:
    if line.to is Audience.TEAM:
        return QCoreApplication.translate("Chat", "to the team")
    if line.to is Audience.ALL:
        return QCoreApplication.translate("Chat", "(watching)") if line.seat is None else ""
    if line.name != player:
        return QCoreApplication.translate("Chat", "to you")
    if line.to_seat is None or line.to_seat >= len(lobby.seats) or not lobby.seats[line.to_seat].name:
        return QCoreApplication.translate("Chat", "in private")
    return QCoreApplication.translate("Chat", "to {name}").format(name=lobby.seats[line.to_seat].name)
