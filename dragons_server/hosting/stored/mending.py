"""Examines a stored game before it is played, and mends what it can. It blocks, so it is the disk's job."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import DecodeError, json, msgpack
from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.games.interface import AnyGame, LiveGame, TurnGame
from dragons_server.hosting.services import Services
from dragons_server.store import repairs
from dragons_server.store.database import StoreFault
from dragons_server.store.games import SPECTATORS
from dragons_server.store.records import GameRecord
from dragons_server.store.repairs import Repair, Rows
from dragons_server.store.seals import Damage, unpacked
from shared.dice import Dice
from shared.mistake import Mistake
from shared.protocol.codes import Happening, Pause
from shared.protocol.messages import GameState

LOOK_BACK = 100
"""How many turns are tried. Every attempt to open a hopeless game tries them again."""

_log = Logger()


def mend_all(services: Services) -> None:
    """As a server starts, so that its operator hears at once. A finished game waits until it is opened."""
    database = services.store.database
    for game_id, spare in repairs.damaged_records(database).items():
        if spare is None:
            report(services, game_id, f"Game {game_id} is set aside: both copies of its record are damaged.")
        else:
            with suppress(StoreFault):
                repairs.restore_record(database, game_id)
                if _game_of(services, spare):
                    services.store.save_game(game_id, _with_news(Repair(spare), fell_back=False))
            note = "had a damaged record, which was restored from its copy. Nothing is lost."
            report(services, game_id, f"{named(game_id, spare)} {note}")
    for game_id, record in services.store.games().items():
        if (game := _game_of(services, record)) and record.state is GameState.RUNNING:
            # Whatever fails here is tried again, and told, when a player opens the game.
            try:
                with suppress(Damage, StoreFault):
                    mended(services, game, game_id, record)
            except Exception:
                _log.failure("Game {game_id} cannot be read", game_id=game_id)


def mended(services: Services, game: AnyGame, game_id: int, record: GameRecord) -> GameRecord:
    """The record as it is stored afterwards. Raises Damage or StoreFault, and then the game is unchanged."""
    database = services.store.database
    for turn in range(record.turn, max(0, record.turn - LOOK_BACK), -1):
        rows = repairs.rows_of(database, game_id, turn)
        # A whole world that the rules then fail on is their fault, and must cost the game no turn.
        if (world := _read(rows.world, partial(msgpack.decode, type=game.world_type))) is not None:
            break
    else:
        note = "is set aside: none of its last turns can be read. It has been left as it is."
        report(services, game_id, f"{named(game_id, record)} {note}")
        raise Damage("none of its last turns can be read")
    repair = Repair(record)
    if turn < record.turn:
        repair.record = _fallen_back(game, record, turn, world)
        repair.notes.append(f"was damaged, and went back from turn {record.turn} to turn {turn}.")
    _examine_seats(services, game, rows, repair, range(game.seats_in(world, len(record.seats))))
    try:
        services.store.closed_turn(game_id, turn)
    except (Damage, DecodeError):
        repair.reopened = True
        repair.notes.append(f"had damaged battles by hand in turn {turn}, which is open again.")
    if repair.notes:
        repair.record = _with_news(repair, fell_back=turn < record.turn or repair.reopened)
        repair.notes = [f"{named(game_id, record)} {note}" for note in repair.notes]
        repairs.carry_out(database, game_id, repair)
        for note in repair.notes:
            _log.error("{note}", note=note)
    return repair.record


def named(game_id: int, record: GameRecord) -> str:
    return f"Game {game_id} (“{record.name}”)"


def report(services: Services, game_id: int, note: str) -> None:
    """To the log, and to the operator's list of games."""
    _log.error("{note}", note=note)
    with suppress(StoreFault):
        repairs.add_note(services.store.database, game_id, note)


def _game_of(services: Services, record: GameRecord) -> AnyGame | None:
    """None unless it has begun, in a version that this server reads."""
    game = services.games.get(record.game)
    return game if game and record.state_version == game.state_version else None


def _examine_seats(services: Services, game: AnyGame, rows: Rows, repair: Repair, seats: range) -> None:
    record, bots, turn = repair.record, services.bots, repair.record.turn
    for seat in (SPECTATORS, *seats):
        if _read(rows.events.get(seat), partial(json.decode, type=list)) is None:
            repair.events.append(seat)
    if repair.events:
        repair.notes.append(f"had damaged reports of turn {turn}, which are now empty.")
    levels = record.bot_levels()
    for seat in seats:
        if seat in levels and (seat in rows.memories or not record.seats[seat].out):
            whole = _read(rows.memories.get(seat), partial(bots.loaded, record.game, levels[seat]))
            if whole is None:
                dice = Dice.seeded(services.new_seed(), "bot", seat)
                # A level that this server lacks gives no orders, and the game is played without it.
                with suppress(Mistake):
                    repair.memories[seat] = bots.saved(bots.new(record.game, levels[seat], dice))
        elif seat in rows.memories and _read(rows.memories[seat], bytes) is None:
            # Left by the bot that a player took over from, and never used again.
            repair.memories[seat] = b""
    for seat in repair.memories:
        repair.notes.append(f"had a damaged bot in seat {seat} at turn {turn}, which starts afresh.")
    if isinstance(game, TurnGame):
        for seat, (plan, revision) in rows.plans.items():
            whole = _read(plan, partial(json.decode, type=game.plan_type))
            if whole is None or not isinstance(revision, int) or revision < 0:
                repair.plans.append(seat)
                repair.notes.append(f"had a damaged plan of seat {seat} for turn {turn}, which is set aside.")


def _read(blob: object, decode: Callable[[bytes], Any]) -> Any:
    """None if it is damaged, which a game's own code may show by any exception."""
    try:
        return decode(unpacked(blob))
    except MemoryError:
        raise
    except Exception:
        return None


def _fallen_back(game: AnyGame, record: GameRecord, turn: int, world: Any) -> GameRecord:
    """Seats stay with those who hold them now."""
    tick = game.figures(world, 0)["tick"] if isinstance(game, LiveGame) else 0
    present = game.seats_in(world, len(record.seats))
    seats = tuple(
        replace(seat, out=number < present and game.is_out(world, number), missed=0, caretaker_since=None)
        for number, seat in enumerate(record.seats)
    )
    scored = record.scored or record.state is GameState.OVER
    return replace(record, turn=turn, tick=tick, seats=seats, state=GameState.RUNNING, scored=scored)


def _with_news(repair: Repair, fell_back: bool) -> GameRecord:
    """A game that has lost a turn or a plan waits for its host, so that players can plan again."""
    record = repair.record
    for seat in record.human_seats():
        lost = Happening.PLAN_LOST if seat in repair.plans else record.seats[seat].damage or Happening.MENDED
        record = record.with_seat(seat, damage=Happening.FELL_BACK if fell_back else lost)
    if (fell_back or repair.plans) and record.state is GameState.RUNNING:
        return replace(record, pause=record.pause or Pause.SAVED)
    return record
