"""Scores, and who has won."""

from msgspec.structs import replace

from dragons_server.games.ranking import ranked_outcome
from dragons_server.games.skysiege.world import World
from shared.games.outcome import Outcome
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.names import TEAMS


def score(world: World, seat: int) -> int:
    rules, pilot = world.setting.rules, world.pilots[seat]
    built = int(round(pilot.spent, 6) * rules.score.purse_built / rules.gold.purse)
    return pilot.kills * rules.score.kill + pilot.razed * rules.score.building + built


def outcome(world: World) -> Outcome | None:
    """At the limit, or where both teams fall in one tick, more roosts win, and then the better score.

    If those are level too, nobody wins.
    """
    unbeaten = [team for team in TEAMS if _holds_out(world, team)]
    if len(unbeaten) == len(TEAMS) and world.tick <= ticks(60 * world.setting.terms.minute_limit):
        return None
    teams = [pilot.team for pilot in world.pilots]
    scores = [score(world, seat) for seat in range(len(teams))]
    merits = {
        team: (
            team in unbeaten,
            len(world.standing(team, "roost")),
            sum(points for points, own in zip(scores, teams, strict=True) if own == team),
        )
        for team in TEAMS
    }
    winners = [team for team in TEAMS if merits[team] == max(merits.values())]
    ended_by = "limit" if len(unbeaten) == len(TEAMS) else "roosts"
    if len(winners) == len(TEAMS):
        draw = ranked_outcome(ended_by, (), teams, scores, [None] * len(teams))
        return replace(draw, ranks=[1] * len(teams))
    return ranked_outcome(ended_by, winners, teams, scores, [None] * len(teams))


def _holds_out(world: World, team: int) -> bool:
    roosts = world.standing(team, "roost")
    return world.setting.sky.home(team) in roosts if world.setting.terms.victory == "home" else bool(roosts)
