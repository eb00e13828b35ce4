"""The shell's sentences for what the wire and the network give as codes."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.theme.heraldry import Arms
from shared.games.declaration import Declaration, Scenario
from shared.games.registry import DECLARATIONS
from shared.protocol.codes import Control
from shared.protocol.messages import Lobby, SeatInfo
from shared.translatable import QT_TRANSLATE_NOOP

_LEVELS = {
    "idle": QT_TRANSLATE_NOOP("Shell", "Idle bot"),
    "random": QT_TRANSLATE_NOOP("Shell", "Random bot"),
    "easy": QT_TRANSLATE_NOOP("Shell", "Easy bot"),
    "normal": QT_TRANSLATE_NOOP("Shell", "Normal bot"),
    "hard": QT_TRANSLATE_NOOP("Shell", "Hard bot"),
}


def sentence(line: str) -> str:
    """A mistake's line, with a capital and a full stop."""
    return f"{line[:1].upper()}{line[1:].rstrip().removesuffix('.')}."


def level_name(level: str) -> str:
    """``hard`` is "Hard bot", and ``hard:seeker`` is "Hard bot, seeker"."""
    skill, _, style = level.partition(":")
    other = QCoreApplication.translate("Shell", "{level} bot").format(level=declared(skill).capitalize())
    name = QCoreApplication.translate("Shell", _LEVELS[skill]) if skill in _LEVELS else other
    styled = QCoreApplication.translate("Shell", "{bot}, {style}")
    return styled.format(bot=name, style=declared(style).replace("_", " ")) if style else name


def sides_of(lobby: Lobby) -> tuple[str, ...]:
    """The game's fixed teams, if it has any."""
    return DECLARATIONS[lobby.game].sides if lobby.game in DECLARATIONS else ()


def team_name(team: int, sides: Sequence[str]) -> str:
    if team < len(sides):
        return declared(sides[team])
    return QCoreApplication.translate("Shell", "Team {n}").format(n=team + 1)


def declared(text: str) -> str:
    """A title, label or help text from a game's declaration."""
    return QCoreApplication.translate("Options", text)


def game_title(declaration: Declaration, scenarios: Sequence[Scenario]) -> str:
    title = declared(declaration.title)
    added = QLocale().createSeparatedList([declared(each.title) for each in scenarios])
    with_added = QCoreApplication.translate("Shell", "{game} with {scenarios}")
    return with_added.format(game=title, scenarios=added) if scenarios else title


def arms_of(seat: SeatInfo) -> Arms:
    return Arms(seat.colour, seat.emblem)


def seat_name(seat: SeatInfo, sides: Sequence[str] = ()) -> str:
    """A player's name. A bot goes by its colour, and so does a seat whose player has taken over another.

    A side shares its colour, so there the emblem is added.
    """
    if seat.name:
        return arms_of(seat).colour_name if seat.controller == Control.OPEN else seat.name
    if seat.controller == Control.OPEN:
        return QCoreApplication.translate("Shell", "Open seat")
    arms, both = arms_of(seat), QCoreApplication.translate("Shell", "{colour} {emblem}")
    return both.format(colour=arms.colour_name, emblem=arms.emblem_name) if sides else arms.colour_name


def watchers(lobby: Lobby) -> str:
    return QCoreApplication.translate("Shell", "Watching: {names}").format(names=", ".join(lobby.spectators))


def grouped(fingerprint: str) -> str:
    """In two lines of four groups, to be compared by eye."""
    groups = [fingerprint[start : start + 8] for start in range(0, len(fingerprint), 8)]
    return f"{' '.join(groups[:4])}\n{' '.join(groups[4:])}"
