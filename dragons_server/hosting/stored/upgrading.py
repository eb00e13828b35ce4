"""Brings older games up to date: those in the store as a server starts, and one that is being imported."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import DecodeError, json, msgpack
from msgspec.structs import replace
from twisted.logger import Logger

from dragons_server.games.interface import AnyGame, TurnGame
from dragons_server.games.upgrades import SavedTurn, upgrade_turn
from dragons_server.hosting.services import Services
from dragons_server.hosting.stored.mending import named, report
from dragons_server.store.copies import GameCopy, copy_of, replace_turns
from dragons_server.store.records import GameRecord
from dragons_server.store.seals import Damage, packed, unpacked
from shared.mistake import Mistake
from shared.protocol.messages import GameState

_log = Logger()


def upgrade_store(services: Services) -> None:
    """Backs up first. Each game is one transaction, and one that fails stays as it is. Raises StoreFault."""
    database, records = services.store.database, services.store.games()
    due = [
        (game_id, record, game)
        for game_id, record in records.items()
        if (game := services.games.get(record.game)) and _has_road(record, game)
    ]
    versions = {(record.game, record.state_version) for record in records.values()}
    for name, version in sorted({(record.game, game.state_version) for _, record, game in due}):
        label = f"{name}-v{version - 1}"
        # Once some games are upgraded, the earlier backup is the one that has every game as it was.
        if not ((name, version) in versions and database.backup_path(label).exists()):
            database.back_up(label)
    for game_id, record, game in due:
        copy = copy_of(database, game_id)
        assert copy is not None
        try:
            replace_turns(database, game_id, upgraded(copy, game))
        except Mistake as mistake:
            report(services, game_id, f"{named(game_id, record)} has been left as it is: {mistake}.")
        else:
            _log.info("Game {game_id} was upgraded to format {to}", game_id=game_id, to=game.state_version)


def served_records(services: Services) -> dict[int, GameRecord]:
    """Games that this version cannot read are listed, but never written. Raises StoreFault."""
    records = services.store.games()
    for game_id, record in records.items():
        game = services.games.get(record.game)
        if game and (record.state is GameState.LOBBY or record.state_version == game.state_version):
            records[game_id] = _with_new_options(record, game)
        else:
            services.store.foreign.add(game_id)
            _log.warn("{game} is of another version, and cannot be opened", game=named(game_id, record))
    return records


def _with_new_options(record: GameRecord, game: AnyGame) -> GameRecord:
    """An option that is newer than the record has its default."""
    defaults = {option.key: option.default for option in game.declaration.all_options}
    return replace(record, options=defaults | record.options)


def upgraded(copy: GameCopy, game: AnyGame) -> GameCopy:
    """What is damaged stays so, for the mending to find. Raises Mistake."""
    record = _with_new_options(copy.record, game)
    if record.state_version == game.state_version:
        return replace(copy, record=record)
    if not _has_road(record, game):
        age = "an older" if record.state_version < game.state_version else "a newer"
        raise Mistake(f"the game was saved by {age} version of the server, which this one cannot read")
    told, planned = _by_turn(copy.seat_turns), _by_turn(copy.plans)
    turns, seat_turns, plans = [], [], []
    for turn, world in copy.turns:
        seat_rows, plan_rows = told.get(turn, []), planned.get(turn, [])
        saved = SavedTurn(
            world=_plain({0: world}, msgpack.decode).get(0, {}),
            events=_plain({row[1]: row[2] for row in seat_rows}, json.decode),
            memories=_plain({row[1]: row[3] for row in seat_rows}, msgpack.decode),
            plans=_plain({row[1]: row[2] for row in plan_rows}, json.decode),
        )
        if saved.world:
            world = _stepped(saved, game, record.state_version, turn)
        turns.append((turn, world))
        for _, seat, events, memory in seat_rows:
            # Events that could not be upgraded with their world must not reach a client.
            events = _repacked(saved.events, seat, json.encode, events) if saved.world else packed(b"[]")
            seat_turns.append((turn, seat, events, _repacked(saved.memories, seat, msgpack.encode, memory)))
        for _, seat, plan, revision, ready in plan_rows:
            plans.append((turn, seat, _repacked(saved.plans, seat, json.encode, plan), revision, ready))
    record = replace(record, state_version=game.state_version)
    # A closed turn's plans and moves are of the old version, so that turn opens again.
    return replace(copy, record=record, turns=turns, seat_turns=seat_turns, plans=plans, closed_turns=[])


def _has_road(record: GameRecord, game: AnyGame) -> bool:
    versions = range(record.state_version, game.state_version)
    return bool(versions) and all(version in game.upgrades for version in versions)


def _stepped(saved: SavedTurn, game: AnyGame, version: int, turn: int) -> bytes:
    """Upgrades ``saved``, and returns its world, packed. Nothing is kept that today's types cannot read."""
    try:
        upgrade_turn(saved, game.upgrades, version, game.state_version)
        world = msgpack.decode(msgpack.encode(saved.world), type=game.world_type)
        if isinstance(game, TurnGame):
            for plan in saved.plans.values():
                json.decode(json.encode(plan), type=game.plan_type)
    except Exception as error:
        raise Mistake(f"turn {turn} cannot be upgraded from format {version} ({error!r:.200})") from error
    return packed(msgpack.encode(world))


def _by_turn(rows: list[Any]) -> dict[int, list[Any]]:
    grouped: dict[int, list[Any]] = {}
    for row in rows:
        grouped.setdefault(row[0], []).append(row)
    return grouped


def _plain(blobs: dict[int, object], decode: Callable[[bytes], Any]) -> dict[int, Any]:
    plain = {}
    for seat, blob in blobs.items():
        with suppress(Damage, DecodeError, UnicodeError, RecursionError):
            plain[seat] = decode(unpacked(blob))
    return plain


def _repacked(plain: dict[int, Any], seat: int, encode: Callable[[Any], bytes], blob: Any) -> Any:
    return packed(encode(plain[seat])) if seat in plain else blob
