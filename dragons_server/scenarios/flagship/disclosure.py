"""What each seat may know of the flagships."""

from dragons_server.scenarios.flagship.arena import FlagshipArena
from dragons_server.scenarios.flagship.ranks import ranks_of
from dragons_server.scenarios.flagship.state import Flagships
from shared.scenarios.flagship.sight import FlagshipSight, Named


def remember_sightings(state: Flagships, arena: FlagshipArena) -> None:
    """A banner once seen is not forgotten when the piece goes out of sight."""
    standing = state.standing()
    for seat in standing if state.disclosure == "shuffled" else ():
        state.sighted[seat] = [owner for owner in standing if _has_seen(state, arena, seat, owner)]


def _has_seen(state: Flagships, arena: FlagshipArena, seat: int, owner: int) -> bool:
    return owner in state.sighted[seat] or arena.has_sighted(seat, state.ids[owner])


def sight_of(state: Flagships, arena: FlagshipArena, seat: int | None, everything: bool) -> FlagshipSight:
    standing, named = state.standing(), []
    for owner in standing:
        told = everything or owner == seat or state.disclosure == "owners"
        if told or state.disclosure == "shuffled":
            piece = arena.piece(state.ids[owner])
            known = told or (seat is not None and _has_seen(state, arena, seat, owner))
            named.append(Named(piece.id, piece.name, owner if known else None))
    return FlagshipSight(
        own=state.ids[seat] if seat is not None and seat in standing else None,
        # Ids are random, so their order is a shuffle that stays put from turn to turn.
        named=tuple(sorted(named, key=lambda each: each.id)),
        leash=state.leash,
        spoils=state.spoils,
        disclosure=state.disclosure,
        victory=state.victory,
        ranks=ranks_of(state),
        ranks_changed=state.ranks_changed,
        falls=tuple(state.falls),
    )
