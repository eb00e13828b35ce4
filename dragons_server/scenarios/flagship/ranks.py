"""The ranks, and how a game of Flagship ends."""

from collections.abc import Collection

from msgspec.structs import replace

from dragons_server.scenarios.flagship.arena import FlagshipArena
from dragons_server.scenarios.flagship.state import Flagships
from shared.games.outcome import Outcome


def ranks_of(state: Flagships, winners: Collection[int] = ()) -> tuple[int, ...]:
    """Winners, then all who are still in, then the later fallen. Equals share a rank, and none is skipped."""
    fell = {fall.seat: fall.turn for fall in state.falls}
    merits = [(2, 0) if s in winners else (s not in fell, fell.get(s, 0)) for s in range(len(state.ids))]
    order = sorted(set(merits), reverse=True)
    return tuple(1 + order.index(merit) for merit in merits)


def verdict(state: Flagships, arena: FlagshipArena, usual: Outcome | None) -> Outcome | None:
    teams = sorted({arena.team(seat) for seat in state.standing()})
    had_rivals = len({arena.team(seat) for seat in range(len(state.ids))}) > 1
    outcome = usual
    if not teams or (len(teams) == 1 and had_rivals):
        outcome = arena.outcome("flagship", teams)
    elif state.victory == "only":
        outcome = arena.outcome("limit", teams) if arena.is_last_turn() else None
    if outcome is None:
        return None
    ranks = list(ranks_of(state, outcome.winners))
    arena.log(f"the game ends by {outcome.ended_by}; the ranks, by seat, are {ranks}")
    return replace(outcome, ranks=ranks)
