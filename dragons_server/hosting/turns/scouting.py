"""What a seat's steps show it before the turn is resolved. Like ``work``, it runs off the reactor."""

from collections.abc import Mapping

from msgspec import Struct, json, msgpack

from dragons_server.games.interface import AnyTurnGame
from dragons_server.hosting.turns.work import Turn, checked_upload
from dragons_server.store.records import PlanRecord
from shared.games.rejections import Dropped


class Scouted(Struct, frozen=True):
    view: Struct
    """With all that the steps have shown. Later uploads are checked against it."""
    in_all: bytes
    """The findings since the turn began."""
    latest: bytes
    """Those since the steps before."""


def checked_and_scouted(
    game: AnyTurnGame, turn: Turn, seat: int, so_far: Scouted | None, stored: bytes, upload: bytes
) -> tuple[bytes, list[Dropped], Scouted | None]:
    """``checked_upload`` against all that the seat knows, and what any new steps show. Raises Refusal."""
    known = (so_far or turn.sights[seat]).view
    plan, dropped = checked_upload(game, known, stored, upload)
    return plan, dropped, _scouted(game, turn, seat, known, stored, plan)


def scouted_again(game: AnyTurnGame, turn: Turn, plans: Mapping[int, PlanRecord]) -> dict[int, Scouted]:
    """By seat, for a turn that is opened from the store. Findings follow from steps, and are not stored."""
    return {
        seat: scouted
        for seat, sight in enumerate(turn.sights)
        if seat in plans
        and (scouted := _scouted(game, turn, seat, sight.view, sight.standing_plan, plans[seat].plan))
    }


def _scouted(
    game: AnyTurnGame, turn: Turn, seat: int, known: Struct, before: bytes, after: bytes
) -> Scouted | None:
    if (steps := game.steps) is None:
        return None
    old, new = (json.decode(plan, type=game.plan_type) for plan in (before, after))
    if steps.count(new) == steps.count(old):
        return None
    world, first = msgpack.decode(turn.stored.world, type=game.world_type), turn.sights[seat].view
    in_all, latest = (steps.findings(world, seat, view, new) for view in (first, known))
    return Scouted(steps.informed(first, in_all), json.encode(in_all), json.encode(latest))
