"""Who is out, and who has won."""

from collections.abc import Collection

from dragons_server.games.ranking import ranked_outcome
from dragons_server.games.talisman.losses import remove_dragon, set_free
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import drop, parts_of_team
from dragons_server.games.talisman.score import score
from dragons_server.games.talisman.world import World
from shared.games.outcome import Outcome
from shared.games.talisman.events import PlayerOut
from shared.games.talisman.plan import Research
from shared.games.talisman.rules import PARTS


def eliminate(world: World, month: Month) -> None:
    with_dragons = {dragon.seat for dragon in world.dragons.values()}
    for seat, realm in world.living():
        fall = month.fallen.get(seat)
        if fall is None and (realm.eggs or seat in with_dragons):
            continue
        world.tell_all(fall or PlayerOut(seat, "no_dragons"))
        for index in realm.vault:
            drop(world, index, realm.home)
        for dragon in world.dragons_of(seat):
            remove_dragon(world, dragon)
        for city in world.cities_of(seat):
            set_free(world, month, city)
        realm.out_at, realm.research, realm.tears_free_in = world.month, Research(), None
        realm.eggs, realm.offers, realm.graves, realm.charms = [], [], [], ()


def judge(world: World) -> Outcome | None:
    teams, terms = world.living_teams(), world.terms
    if whole := [team for team in teams if len(parts_of_team(world, team)) == PARTS]:
        return outcome_for(world, "talisman", whole)
    if not teams or (len(teams) == 1 and any(realm.team != teams[0] for realm in world.realms)):
        return outcome_for(world, "last_standing", teams)
    if terms.winning_score or world.month == terms.month_limit:
        totals = dict.fromkeys(teams, 0)
        for seat, realm in world.living():
            totals[realm.team] += score(world, seat, realm)
        best = max(totals.values())
        leaders = [team for team in teams if totals[team] == best]
        if 0 < terms.winning_score <= best:
            return outcome_for(world, "score", leaders)
        if world.month == terms.month_limit:
            return outcome_for(world, "limit", leaders)
    return None


def outcome_for(world: World, ended_by: str, teams: Collection[int]) -> Outcome:
    scores = [score(world, seat, realm) for seat, realm in enumerate(world.realms)]
    seats_teams, out_at = [realm.team for realm in world.realms], [realm.out_at for realm in world.realms]
    return ranked_outcome(ended_by, teams, seats_teams, scores, out_at)
