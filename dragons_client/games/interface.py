"""The contract between the shell's frames and a game's own screens.

A frame owns the log, the clock, the shields, the chat and the connection. It makes one table for each seat
that the player holds, and calls ``show_seats`` before the first turn or state.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.keymap import Binding
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Panel
from shared.games.outcome import Outcome
from shared.protocol.messages import Battle, LiveState, Lobby, PastTurn, Revealed, TurnView

HEADER_HEIGHT = 96
STRIP_HEIGHT = 88
SIDE_WIDTH = 400
PANEL_HEIGHT = 420


class Tone(Enum):
    PLAIN = auto()
    NAME = auto()
    WARNING = auto()
    GOOD = auto()
    MAGIC = auto()


@dataclass(frozen=True)
class Span:
    text: str
    """Always shown as plain text."""
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, order=True)
class Topic:
    rank: int
    """The lowest comes first in a report."""
    title: str
    icon: str


@dataclass(frozen=True)
class LogLine:
    icon: str
    """A name for ``theme.art``. A line whose icon is ``warn`` is backed in red."""
    when: str
    """A few letters, such as the short month."""
    spans: tuple[Span, ...]
    follow: Callable[[], object] | None = None
    """Called when the line is clicked: goes to the place, or opens the report."""
    turn: int | None = None
    """For news, the turn at whose beginning it was told."""
    topics: tuple[Topic, ...] = ()
    """The log can be filtered by any of them. A report puts the line under the first."""
    pattern: str = ""
    """Lines with the same one are repeats, which a report folds."""
    fleeting: bool = False
    """It says that nothing has happened, and the log keeps only the latest such line."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Tab:
    key: str
    """Its button's object name is ``tab_<key>``. The first tab's shortcut is F1, and so on."""
    icon: str
    title: str


@dataclass(frozen=True)
class KeyGroup:
    title: str
    keys: tuple[tuple[str, str], ...]
    """Each key as it is printed, and what it does."""


@dataclass(frozen=True)
class Seat:
    name: str
    """A user's text, or the translated name of a bot."""
    arms: Arms
    controller: str
    """One of ``codes.Control``."""
    out: bool
    shares_screen: bool = False
    bot: str | None = None
    """The level of the bot that plays it."""


@dataclass(frozen=True)
class Lesson:
    """A guided first game: the solo game that is set up for it."""

    game: str
    icon: str
    promise: str
    """What it teaches, in a few words, marked for translation under the context ``Lesson``."""
    rules: Path
    bots: tuple[str, ...]
    options: dict[str, object]


@dataclass(frozen=True)
class Measure:
    """One of the figures that the server counts for a game's charts."""

    key: str
    icon: str
    title: str


class ReplayStage(QWidget):
    """A finished game's board, to look at only."""

    step_ms: int | None = None
    """How long each turn is on show while the replay plays, if not the usual time."""

    def show_past(self, past: PastTurn, seats: Sequence[Seat]) -> list[LogLine]:
        """Returns that turn's news. Raises ``msgspec.DecodeError`` as ``TurnTable.show_turn`` does."""
        raise NotImplementedError


class GameTable(QWidget):
    """What both kinds of game share. The widget is the middle of the frame, and is made with no arguments."""

    logged = Signal(object)
    """A list of ``LogLine``, which goes on top of the log in the order given."""
    charts_wanted = Signal()
    replay_wanted = Signal()
    """Like ``charts_wanted``, only after ``show_outcome``."""
    leave_wanted = Signal()
    take_over_wanted = Signal(int)
    """A living bot's seat. If the server agrees, the frame replaces this table with a new one."""

    def keys(self) -> Sequence[KeyGroup]:
        """The game's own, for the sheet of keys."""
        return ()

    def bindings(self) -> Sequence[Binding]:
        """The actions whose keys the player may change."""
        return ()

    def show_seats(self, seats: Sequence[Seat], may_take_over: bool) -> None:
        """Called first of all, and whenever either changes."""
        raise NotImplementedError

    def show_outcome(self, outcome: Outcome) -> None:
        """The game is over. Called after the last turn or state."""
        raise NotImplementedError

    def open_encyclopedia(self) -> None:
        """Lays the game's rules over the screen; see ``dragons_client.encyclopedia``."""
        raise NotImplementedError

    def teach(self) -> None:
        """The game is its ``Lesson``, if it has one. Called once in the frame, before any turn or state."""
        raise NotImplementedError

    def measures(self) -> Sequence[Measure]:
        raise NotImplementedError

    def replay_stage(self) -> ReplayStage:
        """A new one."""
        raise NotImplementedError


class TurnTable(GameTable):
    """Its frame adds the countdown, Ready and the tabs' buttons."""

    plan_edited = Signal(object)
    """The whole plan, as anything that msgspec encodes. It is for the turn last shown."""
    stepped = Signal()
    """Emit it after a ``plan_edited`` that adds steps, and the plan is sent without delay."""
    tab_changed = Signal(str)
    """The key of the tab to light, or "" for none. Emit it in the first ``show_turn`` too."""
    alert_changed = Signal(str, bool)
    """A tab's key, and whether it wears the badge."""
    fought = Signal()
    """Emit it in ``show_turn`` if the turn just resolved had a battle that the player hears of."""
    battle_moved = Signal(int, int, object)
    """An ``OwnBattle``'s ``battle`` and ``step``, and a move, or None to let the computer finish."""
    sounded = Signal(str)
    """A ``theme.speaker.Sound`` to play now."""

    def tabs(self) -> Sequence[Tab]:
        """Asked for once, like ``header`` and ``strip``, before anything is shown."""
        raise NotImplementedError

    def header(self) -> QWidget:
        """Top right, ``HEADER_HEIGHT`` high and at least 700 px wide. It paints its own panel."""
        raise NotImplementedError

    def strip(self) -> QWidget:
        """Bottom right, ``STRIP_HEIGHT`` high; about 700 px wide in the smallest window, with five tabs."""
        raise NotImplementedError

    def open_tab(self, key: str) -> None:
        """The player pressed a tab, which may be the one already lit."""
        raise NotImplementedError

    def show_turn(self, message: TurnView) -> None:
        """A new turn, or the same one after a reconnection. Edits still held back must be discarded.

        ``message.log`` holds only turns that this table has not been given: emit ``logged`` once for each.
        Raises ``msgspec.DecodeError`` if the game's own parts cannot be read.
        """
        raise NotImplementedError

    def show_revealed(self, message: Revealed) -> None:
        """What stored steps have shown, to add to the turn last shown. Only a game with steps gets any.

        Raises ``msgspec.DecodeError`` as ``show_turn`` does.
        """
        raise NotImplementedError

    def show_battle(self, message: Battle) -> None:
        """The turn on show has closed, and takes no more edits. Only a game with battles by hand gets any.

        Raises ``msgspec.DecodeError`` as ``show_turn`` does.
        """
        raise NotImplementedError

    def show_battle_running(self, running: bool) -> None:
        """Follows each ``show_battle``, pause and refused move. False while no move can be made."""
        raise NotImplementedError

    def open_battle(self) -> None:
        """Brings the player's battle back into sight."""
        raise NotImplementedError

    def turn_label(self, turn: int) -> str:
        """``LogLine.when`` for the frame's own lines."""
        raise NotImplementedError

    def news_title(self, turn: int) -> str:
        """The heading over what was told as this turn began."""
        return QCoreApplication.translate("GameTable", "Turn {n}").format(n=turn)

    def commit(self) -> None:
        """Emits edits that were being held back. Called on Ready, on leaving and as the countdown ends."""
        raise NotImplementedError


class LiveTable(GameTable):
    """It has the window's whole height, left of one side column. The frame asks before ``leave_wanted``."""

    commanded = Signal(object, object)
    """A command, and a callback that is given None when it is done, or the translated reason why not.

    The callback is called once, also when the link is down, and then perhaps before ``emit`` returns. The
    state that shows a command's result has been shown by then. The table tells the player of a refusal.
    """
    steered = Signal(object)
    """A command that the next will replace. It has no answer, and is dropped while the game stands."""
    sounded = Signal(str)
    """A ``theme.speaker.Sound`` to play now."""
    talk_wanted = Signal()
    """The frame puts the cursor in the chat."""
    join_wanted = Signal()

    def show_room(self, may_join: bool) -> None:
        """Whether a spectator may ask for a place on one of the game's sides."""

    def panel(self) -> QWidget:
        """The game's part of the side column, ``SIDE_WIDTH`` wide and at most ``PANEL_HEIGHT`` at its least.

        Asked for once, before anything is shown. It paints its own panel.
        """
        raise NotImplementedError

    def show_state(self, message: LiveState) -> None:
        """Raises ``msgspec.DecodeError`` if the game's own parts cannot be read."""
        raise NotImplementedError

    def show_running(self, running: bool) -> None:
        """False while the game is paused, cut off or over. Called after the first state, and on changes."""
        raise NotImplementedError

    def is_covered(self) -> bool:
        """Whether something to read lies over the board. A game against bots alone waits meanwhile."""
        return False


class SeatChoice(Panel):
    """A game's card in the lobby, on which a player chooses the game's own seat options."""

    chosen = Signal(int, object)
    """A seat, and all of those options."""

    def choose_for(self, seat: int) -> None:
        """Asks for the choices of the player's own seat, or of one by file for which they are the host."""
        raise NotImplementedError

    def show_lobby(self, lobby: Lobby, *, overlooked: bool) -> None:
        """A card that is ``overlooked`` by other players at the same screen must show no secret."""
        raise NotImplementedError
