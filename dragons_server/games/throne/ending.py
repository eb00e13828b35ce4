"""Who is out, and who has won."""

from collections.abc import Collection

from dragons_server.games.ranking import ranked_outcome
from dragons_server.games.throne.world import World
from shared.games.outcome import Outcome
from shared.games.throne.events import Fell
from shared.games.throne.formulas import score


def fall(world: World, seat: int, by: int) -> Fell:
    for square, owner in enumerate(world.owners):
        if owner == seat:
            world.owners[square], world.troops[square] = None, 0
    world.realms[seat].out_at, world.realms[seat].points = world.tick, 0
    if len(teams := _living_teams(world)) == 1:
        world.outcome = _outcome(world, "last_standing", teams)
    return Fell(seat, by)


def end_on_score(world: World) -> None:
    totals = dict.fromkeys(_living_teams(world), 0)
    for realm, points in zip(world.realms, _scores(world), strict=True):
        if realm.out_at is None:
            totals[realm.team] += points
    best = max(totals.values())
    world.outcome = _outcome(world, "limit", [team for team, total in totals.items() if total == best])


def _living_teams(world: World) -> list[int]:
    return sorted({realm.team for realm in world.realms if realm.out_at is None})


def _scores(world: World) -> list[int]:
    return [score(world.rules, world.player(seat)) for seat in range(len(world.realms))]


def _outcome(world: World, ended_by: str, teams: Collection[int]) -> Outcome:
    return ranked_outcome(
        ended_by, teams, world.teams(), _scores(world), [realm.out_at for realm in world.realms]
    )
