"""Why a request is refused. A code is for programs; the message beside it names the cause in English."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from shared.mistake import Mistake


class Code(StrEnum):
    FRAME_TOO_LARGE = "frame_too_large"
    """The connection is closed after this one."""
    MALFORMED = "malformed"
    UNKNOWN_TYPE = "unknown_type"
    WRONG_PROTOCOL = "wrong_protocol"
    HELLO_FIRST = "hello_first"

    NOT_LOGGED_IN = "not_logged_in"
    ALREADY_LOGGED_IN = "already_logged_in"
    BAD_NAME = "bad_name"
    BAD_PASSWORD = "bad_password"
    """A new password is empty or too long."""
    NAME_TAKEN = "name_taken"
    UNKNOWN_NAME = "unknown_name"
    WRONG_PASSWORD = "wrong_password"
    BAD_TOKEN = "bad_token"
    SERVER_PASSWORD = "server_password"
    """The server's password is missing or wrong."""
    REGISTRATION_CLOSED = "registration_closed"
    BANNED = "banned"

    NO_SUCH_GAME = "no_such_game"
    BAD_SETUP = "bad_setup"
    """An unknown game, option or bot level, or a value or number of seats out of range."""
    GAME_FULL = "game_full"
    GAME_PASSWORD = "game_password"
    """The game's password is missing or wrong."""
    BAD_CLAIM = "bad_claim"
    NOT_HOST = "not_host"
    NOT_YOUR_SEAT = "not_your_seat"
    WRONG_STATE = "wrong_state"
    NOT_ALLOWED = "not_allowed"

    TURN_OVER = "turn_over"
    WRONG_TURN = "wrong_turn"
    """That turn has not begun."""
    OLD_REVISION = "old_revision"
    BAD_PLAN = "bad_plan"

    BAD_FILE = "bad_file"
    """An orders file is of another kind, damaged, too large, or from a newer version."""
    WRONG_GAME = "wrong_game"
    BAD_SIGNATURE = "bad_signature"
    BAD_MOVE = "bad_move"
    STALE_MOVE = "stale_move"
    """The move is not for the battle and step that wait for the sender."""

    REFUSED = "refused"
    """A command cannot be carried out. The message is a fixed sentence, translated under ``Orders``."""
    TOO_FAST = "too_fast"
    """As ``REFUSED``, for a command over the game's flood limit."""

    OVER_LIMIT = "over_limit"
    """The message is a fixed sentence, translated under ``Refusals``. With no id, the connection ends."""

    SERVER_FAULT = "server_fault"


class Refusal(Exception):
    """A request that changed nothing, and is answered with an ``error``."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code

    @property
    def line(self) -> str:
        """The sentence as a Mistake words it."""
        return str(self)[:1].lower() + str(self)[1:].removesuffix(".")


@contextmanager
def refusing_mistakes(code: Code) -> Iterator[None]:
    """Turns a Mistake into a Refusal, and its line into a sentence."""
    try:
        yield
    except Mistake as mistake:
        line = str(mistake).removesuffix(".")
        raise Refusal(code, f"{line[:1].upper()}{line[1:]}.") from None
