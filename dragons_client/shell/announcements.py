"""The client's own words for what the server announces to everyone at a game."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import LogLine, Span, Tone
from dragons_client.shell.wording import arms_of
from dragons_client.theme.wording import plural
from shared.protocol.codes import Happening
from shared.protocol.messages import Announcement, Lobby
from shared.translatable import QT_TRANSLATE_NOOP

_TOLD: dict[str, tuple[str, str]] = {
    Happening.PAUSED: ("pause", QT_TRANSLATE_NOOP("Announcements", "{name} paused the game.")),
    Happening.RESUMED: ("play", QT_TRANSLATE_NOOP("Announcements", "{name} resumed the game.")),
    Happening.COUNTDOWN_CHANGED: (
        "hourglass",
        QT_TRANSLATE_NOOP("Announcements", "{name} set the countdown to {time}."),
    ),
    Happening.NEW_HOST: ("crown", QT_TRANSLATE_NOOP("Announcements", "{name} is now the host.")),
    Happening.DROPPED: ("moon", QT_TRANSLATE_NOOP("Announcements", "{name} lost the connection.")),
    Happening.LEFT: ("moon", QT_TRANSLATE_NOOP("Announcements", "{name} has left the game.")),
    Happening.RETURNED: ("people", QT_TRANSLATE_NOOP("Announcements", "{name} is back.")),
    Happening.CARETAKER: ("bot", QT_TRANSLATE_NOOP("Announcements", "A caretaker now plays for {name}.")),
    Happening.REPLACED: (
        "people",
        QT_TRANSLATE_NOOP("Announcements", "The host gave the {colour} seat to {name}."),
    ),
    Happening.TOOK_OVER: (
        "people",
        QT_TRANSLATE_NOOP("Announcements", "{name} took the {colour} seat from its bot."),
    ),
    Happening.JOINED: ("people", QT_TRANSLATE_NOOP("Announcements", "{name} joined the {colour} team.")),
    Happening.KICKED: ("cross", QT_TRANSLATE_NOOP("Announcements", "{name} was removed from the game.")),
}
_BY_NOBODY: dict[str, str] = {
    Happening.PAUSED: QT_TRANSLATE_NOOP("Announcements", "The game was paused."),
    Happening.RESUMED: QT_TRANSLATE_NOOP("Announcements", "The game goes on."),
}


def announced(news: Announcement, lobby: Lobby, when: str = "") -> LogLine:
    if news.code not in _TOLD:
        return LogLine("scroll", when, (Span(news.message),))
    icon, text = _TOLD[news.code]
    if not news.name:
        text = _BY_NOBODY.get(news.code, text)
    seated = news.seat is not None and news.seat < len(lobby.seats)
    colour = arms_of(lobby.seats[news.seat or 0]).colour_name if seated else ""
    values = {"colour": colour, "time": _countdown(int(lobby.options.get("turn_seconds", 0)))}
    before, named, after = QCoreApplication.translate("Announcements", text).partition("{name}")
    name = Span(news.name if named else "", Tone.NAME)
    return LogLine(icon, when, (Span(before.format(**values)), name, Span(after.format(**values))))


def _countdown(seconds: int) -> str:
    if not seconds:
        return QCoreApplication.translate("Announcements", "untimed")
    one = QCoreApplication.translate("Announcements", "one second")
    return plural(seconds, one, QCoreApplication.translate("Announcements", "{n} seconds"))
