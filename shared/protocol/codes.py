"""The words that the server's news is made of. They travel as plain text, so a newer server may have more."""

from enum import StrEnum


class Pause(StrEnum):
    """Why a game is paused."""

    UNATTENDED = "unattended"
    """No player is connected. It goes on when one joins."""
    ERROR = "error"
    """A turn could not be resolved or stored. ``Start`` tries again."""
    DISK = "disk"
    """The server's disk is full or read-only. It ends by itself once that is mended."""
    HOST = "host"
    """The host or the server's operator paused it. ``ResumeGame`` ends it."""
    DROPPED = "dropped"
    """Half the players have lost their connection. It ends when enough return, or by ``ResumeGame``."""
    SAVED = "saved"
    """It came back from a clean stop, an import, or everyone leaving. ``ResumeGame`` ends it."""


class Control(StrEnum):
    """Who plays a seat."""

    OPEN = "open"
    PLAYER = "player"
    BOT = "bot"
    CARETAKER = "caretaker"
    """A bot plays for a player who is away."""
    FILE = "file"
    """A player who is sent turn files, and never connects."""
    UNCLAIMED = "unclaimed"
    """A player's seat in an imported game, which waits for its claim code."""


class Parting(StrEnum):
    """Why the server closes a connection. A client comes back by itself only after ``STOPPING``."""

    REPLACED = "replaced"
    KICKED = "kicked"
    BANNED = "banned"
    STOPPING = "stopping"


class Happening(StrEnum):
    """What an ``Announcement`` tells. Its ``name`` is that of the player named here."""

    PAUSED = "paused"
    """By this player. The name is empty where the server's operator did it."""
    RESUMED = "resumed"
    """As ``PAUSED``."""
    COUNTDOWN_CHANGED = "countdown_changed"
    """By this player. The ``Lobby`` before it has the new ``turn_seconds``."""
    NEW_HOST = "new_host"
    DROPPED = "dropped"
    LEFT = "left"
    """This player chose to leave a begun game, and keeps the seat."""
    RETURNED = "returned"
    CARETAKER = "caretaker"
    """A caretaker now plays for this player."""
    REPLACED = "replaced"
    """The host gave the seat to this player."""
    TOOK_OVER = "took_over"
    JOINED = "joined"
    """This player has joined a game of fixed sides that is under way."""
    KICKED = "kicked"
    FELL_BACK = "fell_back"
    """Like the next two, it is told once, to this player alone: the stored game was damaged."""
    PLAN_LOST = "plan_lost"
    MENDED = "mended"


class NoticeCode(StrEnum):
    PAUSED_BY_ERROR = "paused_by_error"
    KICKED = "kicked"
    GAME_CLOSED = "game_closed"
    """The game was deleted, or the last player left its lobby."""
