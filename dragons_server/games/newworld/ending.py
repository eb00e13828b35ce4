"""Going out, and the end of the game."""

from msgspec.structs import replace

from dragons_server.games.newworld.diplomacy.treaties import forget
from dragons_server.games.newworld.glory.scoring import points_of_all
from dragons_server.games.newworld.scenarios.offered import arenas
from dragons_server.games.newworld.world import World
from dragons_server.games.ranking import ranked_outcome
from shared.games.newworld.events import GameEnded, PlayerOut
from shared.games.outcome import Outcome


def eliminate(world: World) -> None:
    for seat, nation in world.living():
        if world.has_hope(seat):
            continue
        nation.out_at, nation.war = world.turn, ()
        world.units = {unit.id: unit for unit in world.units.values() if unit.seat != seat}
        for other in world.nations:
            other.war = tuple(each for each in other.war if each != seat)
        forget(world, seat)
        world.tell_all(PlayerOut(seat))


def judge(world: World) -> None:
    if (outcome := world.scenarios.verdict(arenas(world), _usual_outcome(world))) is None:
        return
    world.outcome = replace(outcome, scores=_turn_banks(world, outcome.ended_by, outcome.winners))
    world.tell_all(GameEnded(outcome.ended_by, tuple(outcome.winners)))


def _turn_banks(world: World, ended_by: str, winners: list[int]) -> list[int]:
    """Only a game won outright saves a gambler's bank. Returns the scores that follow."""
    for seat, nation in enumerate(world.nations):
        nation.feats.bank_lost = ended_by == "limit" or seat not in winners
    return [points.total for points in points_of_all(world)]


def _usual_outcome(world: World) -> Outcome | None:
    """A team wins with its best player. Only equal scores tie."""
    teams, out_at = [each.team for each in world.nations], [each.out_at for each in world.nations]
    scores = [points.total for points in points_of_all(world)]
    living = [seat for seat, _ in world.living()]
    running = living or [seat for seat, out in enumerate(out_at) if out == world.turn]
    best = max(scores[seat] for seat in running)
    if world.terms.winning_score and best >= world.terms.winning_score:
        ended_by = "score"
    elif len({teams[seat] for seat in living}) < min(2, len(set(teams))):
        ended_by = "last_standing"
    elif world.turn == world.terms.last_turn:
        ended_by = "limit"
    else:
        return None
    winning = _best_teams(running, scores, teams)
    scores = _turn_banks(world, ended_by, [seat for seat, team in enumerate(teams) if team in winning])
    if ended_by == "limit":
        winning = _best_teams(running, scores, teams)
    return ranked_outcome(ended_by, winning, teams, scores, out_at)


def _best_teams(running: list[int], scores: list[int], teams: list[int]) -> list[int]:
    best = max(scores[seat] for seat in running)
    return [teams[seat] for seat in running if scores[seat] == best]
