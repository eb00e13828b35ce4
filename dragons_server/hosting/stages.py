"""Whether a game is at the stage that a request needs. Each check raises Refusal."""

from dragons_server.store.records import GameRecord
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import GameState


def check_in_lobby(record: GameRecord) -> None:
    if record.state is not GameState.LOBBY:
        raise Refusal(Code.WRONG_STATE, refusals.ALREADY_BEGUN.format(record.name))


def check_begun(record: GameRecord) -> None:
    if record.state is GameState.LOBBY:
        raise Refusal(Code.WRONG_STATE, refusals.NOT_BEGUN.format(record.name))


def check_under_way(record: GameRecord) -> None:
    check_begun(record)
    if record.state is GameState.OVER:
        raise Refusal(Code.WRONG_STATE, refusals.ENDED.format(record.name))
