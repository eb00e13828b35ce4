"""Costs, yields and chances, from a view alone. The server runs the same code."""

from shared.games.throne.commands import MOST_TROOPS, Build, Command, Destroy, Move
from shared.games.throne.rules import Rules
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import Player, View


def income(rules: Rules, cities: int) -> int:
    """Points a tick."""
    return rules.tick.points + rules.tick.points_a_city * cities


def score(rules: Rules, player: Player) -> int:
    worth = rules.score
    return worth.city * player.cities + worth.town * player.towns + worth.square * player.land


def move_cost(view: View, target: int, troops: int = 1) -> int:
    costs = view.rules.costs
    return troops * (costs.own_land if view.owners[target] == view.seat else costs.other_land)


def cost(view: View, command: Command) -> int:
    match command:
        case Move():
            return move_cost(view, command.target, command.troops)
        case Build():
            return view.rules.costs.build
        case Destroy():
            return view.rules.costs.destroy
    return 0


def most_troops(view: View, source: int, target: int) -> int:
    """All that stand on ``source``, or as many as the points allow."""
    return min(view.troops[source] or 0, view.points // move_cost(view, target), MOST_TROOPS)


def is_gift(view: View, target: int) -> bool:
    """Troops that enter a team-mate's town, city or troops become the team-mate's. Bare land is claimed."""
    owner = view.owners[target]
    if owner is None or owner == view.seat or view.is_rival(owner):
        return False
    return bool(view.troops[target]) or view.terrain[target] in SETTLEMENTS


def recruit_yield(view: View, square: int) -> int:
    """What the view's seat would raise there: nobody comes from a rival's land."""
    ground = view.rules.terrain.of
    people = sum(
        ground(view.terrain[beside]).population
        for beside in view.around(square)
        if not view.is_rival(view.owners[beside])
    )
    return people // view.rules.recruiting.people_a_troop


def recruit_failure(view: View, square: int) -> int:
    """The percent chance that recruiting now fails: the share of the wait that is left."""
    return -(-100 * view.waits.get(square, 0) // view.rules.recruiting.wait)


def round_chance(rules: Rules, source: Terrain, target: Terrain) -> int:
    """The percent chance that the attacker wins a round. No rule file makes it certain."""
    chance = rules.battle.chance + rules.terrain.of(source).attack - rules.terrain.of(target).defence
    return max(1, min(99, chance))


def most_turned_back(rules: Rules, troops: int) -> int:
    """A mountain that turns any back turns back from 1 to this many, each as likely."""
    return -(-troops * rules.hazards.mountain_share // 100)
