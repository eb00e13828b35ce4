"""How a seat stands in a begun game, as a mark and in words."""

from enum import IntEnum

from PySide6.QtCore import QCoreApplication

from dragons_client.shell.wording import level_name
from dragons_client.theme.wording import plural
from shared.protocol.codes import Control
from shared.protocol.messages import Lobby, SeatInfo
from shared.translatable import QT_TRANSLATE_NOOP


class Mark(IntEnum):
    """In the order in which they deserve a place in a crowded row."""

    AWAY = 0
    PLANNING = 1
    CARETAKER = 2
    READY = 3
    PLAYING = 4
    OUT = 5


_WORDS = {
    Mark.PLANNING: QT_TRANSLATE_NOOP("Shields", "still planning"),
    Mark.AWAY: QT_TRANSLATE_NOOP("Shields", "away"),
    Mark.CARETAKER: QT_TRANSLATE_NOOP("Shields", "away, with a caretaker"),
    Mark.READY: QT_TRANSLATE_NOOP("Shields", "ready"),
    Mark.PLAYING: QT_TRANSLATE_NOOP("Shields", "playing"),
    Mark.OUT: QT_TRANSLATE_NOOP("Shields", "out of the game"),
}


def mark_of(seat: SeatInfo, live: bool) -> Mark:
    if seat.out:
        return Mark.OUT
    if seat.controller == Control.CARETAKER:
        return Mark.CARETAKER
    if seat.controller not in (Control.BOT, Control.FILE) and not seat.connected:
        return Mark.AWAY
    if live:
        return Mark.PLAYING
    return Mark.READY if seat.ready else Mark.PLANNING


def status_of(seat: SeatInfo, live: bool) -> str:
    mark = mark_of(seat, live)
    if seat.bot and mark in (Mark.READY, Mark.PLAYING):
        return level_name(seat.bot)
    if seat.controller == Control.FILE and mark is Mark.PLANNING:
        return QCoreApplication.translate("Shields", "plays by file")
    if seat.controller == Control.UNCLAIMED and mark is Mark.AWAY:
        return QCoreApplication.translate("Shields", "not yet claimed")
    if seat.missed and mark is Mark.AWAY and not live:
        one = QCoreApplication.translate("Shields", "away for a turn")
        return plural(seat.missed, one, QCoreApplication.translate("Shields", "away for {n} turns"))
    return QCoreApplication.translate("Shields", _WORDS[mark])


def absentees(lobby: Lobby) -> list[str]:
    """The names of the players who are still in, and not here. One who plays by file is never expected."""
    online = [seat for seat in lobby.seats if seat.controller != Control.FILE]
    return [seat.name for seat in online if seat.name and not (seat.connected or seat.out)]
