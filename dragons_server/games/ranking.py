"""How the seats of a finished game are ranked."""

from collections.abc import Collection, Sequence

from shared.games.outcome import Outcome


def ranked_outcome(
    ended_by: str,
    winning_teams: Collection[int],
    teams: Sequence[int],
    scores: list[int],
    out_at: list[int | None],
) -> Outcome:
    """Winners rank first, then the living by score, then the others by how long they lasted."""
    standings = [
        (2, 0, 0) if team in winning_teams else (out is None, out or 0, points)
        for team, points, out in zip(teams, scores, out_at, strict=True)
    ]
    return Outcome(
        ended_by=ended_by,
        winners=[seat for seat, team in enumerate(teams) if team in winning_teams],
        ranks=[1 + sum(other > own for other in standings) for own in standings],
        scores=scores,
        out_at=out_at,
    )
