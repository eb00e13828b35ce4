"""What is public about a table: its lobby, its entry in the list of games, and its line for the operator."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from dragons_server.hosting import succession
from dragons_server.hosting.attendance import is_slow
from dragons_server.hosting.lobby import seat_options, sides
from dragons_server.store.records import (
    Account,
    Computer,
    Correspondent,
    GameRecord,
    Nobody,
    Player,
    Seat,
    Unclaimed,
)
from shared.protocol.codes import Control, Pause
from shared.protocol.messages import GameInfo, GameState, Lobby, SeatInfo

if TYPE_CHECKING:
    from dragons_server.hosting.table import Table

_CONTROLS = {
    Nobody: Control.OPEN,
    Player: Control.PLAYER,
    Computer: Control.BOT,
    Unclaimed: Control.UNCLAIMED,
    Correspondent: Control.FILE,
}


class Listed(NamedTuple):
    game_id: int
    record: GameRecord
    state: GameState
    pause: Pause | None
    connected: list[int]
    """The seats whose players are here."""
    spectators: list[str]


def listed(table: Table) -> Listed:
    here = table.attendance.seats_here(table.record)
    return Listed(table.id, table.record, table.state, table.pause, here, _spectators(table))


def listed_facts(table: Table) -> object:
    """Differs whenever the list of games must be sent again."""
    record = table.record
    # Who is out shows only in the bots' seats on offer.
    has_bots = bool(record.bot_levels())
    seats = [(seat.name, type(seat.controller), has_bots and seat.out) for seat in record.seats]
    return table.state, table.pause, record.host, seats, host_is_alone(table), _scenarios(table)


def host_is_alone(table: Table) -> bool:
    return set(table.attendance.seats_here(table.record)) <= set(
        table.record.at_screen_with(table.record.host)
    )


def info(table: Table, account: Account) -> GameInfo:
    record = table.record
    seat = record.seat_of(account.id)
    return GameInfo(
        game_id=table.id,
        game=record.game,
        name=record.name,
        state=table.state,
        host=record.seats[record.host].name,
        players=[record.seats[each].name for each in record.peoples_seats()],
        seats=len(record.seats),
        open_seats=len(record.open_seats()) or _room(table),
        turn=record.shown_turn,
        your_seat=seat,
        locked=record.password_hash is not None,
        may_watch=seat is None,
        bot_seats=succession.seats_to_take(record, seat),
        unclaimed=len(record.human_seats()) - len(record.players()),
        may_delete=seat == record.host and host_is_alone(table),
        saved_ago=round(max(0, table.services.time_of_day() - record.saved_at)),
        scenarios=_scenarios(table),
        pause=table.pause,
    )


def lobby(table: Table) -> Lobby:
    """Yet to be ``addressed``."""
    record, play = table.record, table.play
    return Lobby(
        game_id=table.id,
        game=record.game,
        name=record.name,
        state=table.state,
        pause=table.pause,
        host=record.host,
        your_seat=None,
        may_take_over=False,
        seats=[_seat_info(table, number, seat) for number, seat in enumerate(record.seats)],
        options=record.options,
        turn=record.turn,
        seconds_left=play.seconds_left if play else None,
        outcome=play.outcome if play else None,
        spectators=_spectators(table),
        standings=table.standings.best_first(),
        catalogue=_catalogue(table),
    )


def addressed(lobby: Lobby, record: GameRecord, seat: int | None) -> Lobby:
    return replace(
        lobby,
        your_seat=seat,
        may_take_over=bool(succession.seats_to_take(record, seat)),
        seat_options=seat_options.shown(record, seat),
    )


def _catalogue(table: Table) -> dict[str, object]:
    game = table.services.games.get(table.record.game)
    return game.declaration.catalogue() if game and not table.record.turn else {}


def _room(table: Table) -> int:
    game = table.services.games.get(table.record.game)
    return sides.room(table.record, game.declaration) if game else 0


def _scenarios(table: Table) -> list[str]:
    game = table.services.games.get(table.record.game)
    return [each.name for each in game.declaration.scenarios_in(table.record.options)] if game else []


def _spectators(table: Table) -> list[str]:
    return [account.name for account in table.spectators()]


def _seat_info(table: Table, number: int, seat: Seat) -> SeatInfo:
    level = seat.controller.level if isinstance(seat.controller, Computer) else None
    player = seat.controller if isinstance(seat.controller, Player) else None
    caretaken = player is not None and seat.caretaker_since is not None
    marked = table.play.is_ready(number) if table.play else player is not None and player.ready
    return SeatInfo(
        name=seat.name,
        controller=Control.CARETAKER if caretaken else _CONTROLS[type(seat.controller)],
        bot=level,
        team=seat.team,
        colour=seat.colour,
        emblem=seat.emblem,
        connected=player is not None and table.attendance.is_here(player.account_id),
        ready=marked or level is not None or (caretaken and not is_slow(table.record.options)),
        out=seat.out,
        missed=seat.missed,
        plays_at=table.record.owner_of(number) if player and player.companion else None,
    )
