"""Flagship's step: who has fallen, the spoils, the leashes and the ranks."""

from dragons_server.scenarios.flagship.arena import FlagshipArena, Loss
from dragons_server.scenarios.flagship.disclosure import remember_sightings
from dragons_server.scenarios.flagship.ranks import ranks_of
from dragons_server.scenarios.flagship.spoils import divide
from dragons_server.scenarios.flagship.state import Flagships
from shared.scenarios.flagship.events import FlagshipFell, FlagshipLeashed, RanksTold
from shared.scenarios.flagship.leash import anchors_of, is_within, way_back
from shared.scenarios.flagship.sight import Fall


def step(state: Flagships, arena: FlagshipArena) -> None:
    before = ranks_of(state)
    remember_sightings(state, arena)
    losses = {seat: loss for seat in state.standing() if (loss := arena.loss(seat, state.ids[seat]))}
    for seat, loss in losses.items():
        # Whoever falls in this same turn inherits nothing, so the order of the falls cannot matter.
        _fall(state, arena, seat, loss, heir=None if loss.by in losses else loss.by)
    for seat in state.standing():
        _leash(state, arena, seat)
    ranks = ranks_of(state)
    state.ranks_changed = ranks != before
    arena.tell_all(RanksTold(ranks, state.ranks_changed))
    for seat, (old, new) in enumerate(zip(before, ranks, strict=True)):
        if old != new:
            arena.log(f"seat {seat} goes from rank {old} to rank {new}")


def _fall(state: Flagships, arena: FlagshipArena, seat: int, loss: Loss, heir: int | None) -> None:
    share = 0 if heir is None else state.spoils
    fall = Fall(arena.turn, seat, state.ids[seat], loss.name, loss.fate, loss.by, share)
    state.falls.append(fall)
    arena.tell_all(FlagshipFell(fall))
    victor = "no victor" if loss.by is None else f"victor seat {loss.by}"
    arena.log(f"seat {seat} loses the flagship {loss.name!r} ({loss.fate}): {victor}, {share}% passed on")
    arena.put_out(seat, fall.id, loss.by)
    divide(arena, seat, heir, share)


def _leash(state: Flagships, arena: FlagshipArena, seat: int) -> None:
    leash, piece = state.leash, arena.piece(state.ids[seat])
    anchors = anchors_of(leash, arena.home(seat), arena.known_cities(seat))
    if is_within(leash, anchors, piece.area):
        return
    way = list(way_back(anchors, piece.area))
    limit = next((area for area in way if is_within(leash, anchors, area) and arena.can_stand(area)), way[-1])
    arena.pull_back(piece.id, limit)
    arena.tell(seat, FlagshipLeashed(piece.name, limit))
