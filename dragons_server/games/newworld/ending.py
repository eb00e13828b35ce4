"""Going out, and the end of the game."""

from dragons_server.games.newworld.diplomacy.treaties import forget
from dragons_server.games.newworld.glory.scoring import points_of, points_of_all
from dragons_server.games.newworld.world import World
from dragons_server.games.ranking import ranked_outcome
from shared.games.newworld.events import GameEnded, PlayerOut
from shared.games.newworld.units import SOLDIERS


def eliminate(world: World) -> None:
    """A nation is out when it has no colony, no settler to found one, and no soldier to take one."""
    hopeful = {colony.seat for colony in world.colonies.values()}
    hopeful |= {unit.seat for unit in world.units.values() if unit.kind in ("settler", *SOLDIERS)}
    for seat, nation in world.living():
        if seat in hopeful:
            continue
        nation.out_at, nation.war = world.turn, ()
        world.units = {unit.id: unit for unit in world.units.values() if unit.seat != seat}
        for other in world.nations:
            other.war = tuple(each for each in other.war if each != seat)
        forget(world, seat)
        world.tell_all(PlayerOut(seat))


def judge(world: World) -> None:
    """A team wins with its best player. Only equal scores tie."""
    teams, out_at = [each.team for each in world.nations], [each.out_at for each in world.nations]
    scores = [points.total for points in points_of_all(world)]
    living = [seat for seat, _ in world.living()]
    running = living or [seat for seat, out in enumerate(out_at) if out == world.turn]
    best = max(scores[seat] for seat in running)
    if world.terms.winning_score and best >= world.terms.winning_score:
        ended_by = "winning_score"
    elif len({teams[seat] for seat in living}) < min(2, len(set(teams))):
        ended_by = "last_standing"
    elif world.turn == world.terms.last_turn:
        ended_by = "last_turn"
    else:
        return
    # Only a game won outright saves a gambler's bank. The last turn is judged with every bank turned.
    saved = [] if ended_by == "last_turn" else _best_teams(running, scores, teams)
    for nation in world.nations:
        nation.feats.bank_lost = nation.team not in saved
    scores = [points.total for points in points_of_all(world)]
    winning = saved or _best_teams(running, scores, teams)
    world.outcome = ranked_outcome(ended_by, winning, teams, scores, out_at)
    world.tell_all(GameEnded(ended_by, tuple(world.outcome.winners)))


def _best_teams(running: list[int], scores: list[int], teams: list[int]) -> list[int]:
    best = max(scores[seat] for seat in running)
    return [teams[seat] for seat in running if scores[seat] == best]


def figures_of(world: World, seat: int) -> dict[str, int]:
    colonies, terrain = world.colonies_of(seat), world.nations[seat].chart.terrain
    return {
        "score": points_of(world, seat).total,
        "colonies": len(colonies),
        "people": sum(colony.people for colony in colonies),
        "gold": sum(colony.stores.gold for colony in colonies),
        "units": len(world.units_of(seat)),
        "explored": len(terrain) - terrain.count(0),
    }
