"""The shell's sentences for what the wire and the network give as codes."""

from PySide6.QtCore import QCoreApplication

from dragons_client.net.address import Address
from dragons_client.net.transport import Cause, Failure
from dragons_client.theme.heraldry import Arms
from shared.protocol.messages import Control, Lobby, SeatInfo
from shared.translatable import QT_TRANSLATE_NOOP

_CAUSES = {
    Cause.UNKNOWN_HOST: QT_TRANSLATE_NOOP(
        "Shell", "No computer called {host} was found. Check the spelling."
    ),
    Cause.REFUSED: QT_TRANSLATE_NOOP(
        "Shell", "No server is running at {host}, port {port}. Check the address on the host's screen."
    ),
    Cause.UNREACHABLE: QT_TRANSLATE_NOOP("Shell", "The network cannot reach {host}: {detail}"),
    Cause.SILENT: QT_TRANSLATE_NOOP(
        "Shell", "No answer came from {host}, port {port}. Check the address, and the host's firewall."
    ),
    Cause.NO_TLS: QT_TRANSLATE_NOOP("Shell", "No secure connection could be made to {host}: {detail}"),
    Cause.UNTRUSTED: QT_TRANSLATE_NOOP(
        "Shell", "The server at {host} is not the one that you were playing on, so nothing was sent to it."
    ),
    Cause.TURNED_AWAY: QT_TRANSLATE_NOOP("Shell", "The server at {host} turned this program away. {detail}"),
    Cause.MALFORMED: QT_TRANSLATE_NOOP(
        "Shell", "The server at {host} sent something that cannot be read. {detail}"
    ),
    Cause.CLOSED: QT_TRANSLATE_NOOP("Shell", "The server at {host} closed the connection, or was stopped."),
}
_LEVELS = {
    "idle": QT_TRANSLATE_NOOP("Shell", "Idle bot"),
    "random": QT_TRANSLATE_NOOP("Shell", "Random bot"),
    "easy": QT_TRANSLATE_NOOP("Shell", "Easy bot"),
    "normal": QT_TRANSLATE_NOOP("Shell", "Normal bot"),
    "hard": QT_TRANSLATE_NOOP("Shell", "Hard bot"),
}


def failure_text(failure: Failure, address: Address) -> str:
    text = QCoreApplication.translate("Shell", _CAUSES[failure.cause])
    return text.format(host=address.host, port=address.port, detail=failure.detail)


def sentence(line: str) -> str:
    """A mistake's line, with a capital and a full stop."""
    return f"{line[:1].upper()}{line[1:].strip().removesuffix('.')}."


def level_name(level: str) -> str:
    """``hard`` is "Hard bot", and ``hard:seeker`` is "Hard bot, seeker"."""
    skill, _, style = level.partition(":")
    other = QCoreApplication.translate("Shell", "{level} bot").format(level=declared(skill).capitalize())
    name = QCoreApplication.translate("Shell", _LEVELS[skill]) if skill in _LEVELS else other
    styled = QCoreApplication.translate("Shell", "{bot}, {style}")
    return styled.format(bot=name, style=declared(style).replace("_", " ")) if style else name


def team_name(team: int) -> str:
    return QCoreApplication.translate("Shell", "Team {n}").format(n=team + 1)


def declared(text: str) -> str:
    """A title, label or help text from a game's declaration."""
    return QCoreApplication.translate("Options", text)


def arms_of(seat: SeatInfo) -> Arms:
    return Arms(seat.colour, seat.emblem)


def seat_name(seat: SeatInfo) -> str:
    """A player's name. A bot goes by its colour."""
    if seat.name:
        return seat.name
    if seat.controller == Control.OPEN:
        return QCoreApplication.translate("Shell", "Open seat")
    return arms_of(seat).colour_name


def watchers(lobby: Lobby) -> str:
    return QCoreApplication.translate("Shell", "Watching: {names}").format(names=", ".join(lobby.spectators))


def grouped(fingerprint: str) -> str:
    """In two lines of four groups, to be compared by eye."""
    groups = [fingerprint[start : start + 8] for start in range(0, len(fingerprint), 8)]
    return f"{' '.join(groups[:4])}\n{' '.join(groups[4:])}"
