"""How the seats of a begun game change hands. Each function gives the changed record, or raises Refusal."""

import secrets
from collections.abc import Collection

from msgspec.structs import replace

from dragons_server.store.records import Account, GameRecord, Nobody, Player, Unclaimed, claim_hash
from shared.protocol import refusals
from shared.protocol.codes import Pause
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import GameState

CARETAKER_LEVEL = "caretaker"


def levels_in_play(record: GameRecord) -> dict[int, str]:
    """By seat, in order, for each that a bot or caretaker plays now."""
    bots = record.bot_levels()
    return {
        number: bots[number] if seat.caretaker_since is None else CARETAKER_LEVEL
        for number, seat in enumerate(record.seats)
        if not seat.out and (number in bots or seat.caretaker_since is not None)
    }


def seats_to_take(record: GameRecord, own: int | None) -> list[int]:
    """The bots' seats open to the player in seat ``own``, or for None to one who has no seat."""
    if _takeover_obstacle(record, own):
        return []
    return [seat for seat in record.bot_levels() if not record.seats[seat].out]


def taken_over(record: GameRecord, account: Account, new: int) -> GameRecord:
    old = record.seat_of(account.id)
    if obstacle := _takeover_obstacle(record, old):
        raise obstacle
    if new not in seats_to_take(record, old):
        raise Refusal(Code.NOT_ALLOWED, refusals.NOT_A_BOTS_SEAT.format(new))
    player, name = Player(account.id, took_over=True), account.name
    if old is not None:
        player, name = replace(record.players()[old], took_over=True, waiting=False), record.seats[old].name
        record = record.with_seat(old, controller=Nobody()).with_seat(new, fell_in=old)
    record = _held(record, new, player, name)
    return replace(record, host=new) if old == record.host else record


def given(record: GameRecord, seat: int, account: Account, here: Collection[int]) -> GameRecord:
    if seat not in record.human_seats() or record.seats[seat].out:
        raise Refusal(Code.NOT_ALLOWED, refusals.NOT_A_PLAYERS_SEAT.format(seat))
    if seat in here or seat == record.host:
        raise Refusal(Code.NOT_ALLOWED, refusals.KEEPS_SEAT.format(record.seats[seat].name))
    return _held(record.with_seat(seat, fell_in=None), seat, Player(account.id), account.name)


def claimed(record: GameRecord, account: Account, code: str) -> GameRecord:
    if record.seat_of(account.id) is not None:
        raise Refusal(Code.NOT_ALLOWED, refusals.ALREADY_SEATED.format(record.name))
    if record.state is GameState.RUNNING and not record.players():
        record = replace(record, pause=Pause.SAVED)
    for number, seat in enumerate(record.seats):
        waiting = seat.controller
        if isinstance(waiting, Unclaimed) and secrets.compare_digest(waiting.code_hash, claim_hash(code)):
            return _held(record, number, Player(account.id), account.name)
    raise Refusal(Code.BAD_CLAIM, f"No seat of the game “{record.name}” is waiting for that code.")


def returned(record: GameRecord, seat: int, account: Account) -> GameRecord:
    """The player back in their own seat, under their present name. Those who share a screen keep theirs."""
    for each in record.at_screen_with(seat):
        player = replace(record.players()[each], left=False)
        keeps_name = player.companion or record.shares_screen(each)
        record = _held(record, each, player, record.seats[each].name if keeps_name else account.name)
    return record


def after_turn(record: GameRecord, attending: Collection[int]) -> GameRecord:
    """Counts the turn that has just ended against every living human's seat that is not ``attending``."""
    limit, seats = int(record.options["caretaker_after"]), list(record.seats)
    for number in record.human_seats():
        seat = record.seats[number]
        if number in attending or seat.out:
            seats[number] = replace(seat, missed=0, caretaker_since=None)
        else:
            since = seat.caretaker_since or (record.turn if 0 < limit <= seat.missed + 1 else None)
            seats[number] = replace(seat, missed=seat.missed + 1, caretaker_since=since)
    return replace(record, seats=tuple(seats))


def _held(record: GameRecord, seat: int, player: Player, name: str) -> GameRecord:
    return record.with_seat(seat, controller=player, name=name, missed=0, caretaker_since=None)


def _takeover_obstacle(record: GameRecord, own: int | None) -> Refusal | None:
    if record.state is not GameState.RUNNING:
        return Refusal(Code.WRONG_STATE, refusals.TAKEOVER_NOT_NOW)
    if not record.options["allow_takeover"]:
        return Refusal(Code.NOT_ALLOWED, refusals.TAKEOVER_OFF)
    if own is not None and not record.seats[own].out:
        return Refusal(Code.NOT_ALLOWED, refusals.TAKEOVER_NOT_OUT)
    if own is not None and record.players()[own].took_over:
        return Refusal(Code.NOT_ALLOWED, refusals.TAKEOVER_SPENT)
    return None
