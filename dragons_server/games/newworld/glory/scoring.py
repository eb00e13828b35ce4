"""Counts what each nation has done, for the table of points in ``shared``."""

from dragons_server.games.newworld.diplomacy.independence import independence_points
from dragons_server.games.newworld.world import World
from shared.games.newworld.diplomacy.ladder import ALLIANCE, NEUTRAL
from shared.games.newworld.glory.charter import Activity
from shared.games.newworld.glory.points import Points, Tally, activity_points, peaceful_levels, reckon


def points_of_all(world: World) -> list[Points]:
    return reckon(world.rules.glory.abilities, [tally_of(world, seat) for seat in range(len(world.nations))])


def points_of(world: World, seat: int) -> Points:
    return points_of_all(world)[seat]


def score_colonies(world: World) -> None:
    for colony in world.colonies.values():
        world.nations[colony.seat].colony_points += colony.level * world.rules.points.centre_level


def keep_accounts(world: World) -> None:
    """What abilities count turn by turn, once all else in the turn has been earned."""
    rules = world.rules.glory.abilities
    for seat, nation in world.living():
        nation.feats.has_rebelled |= nation.relations.independent
        nation.feats.peaceful_levels += peaceful_levels(rules, world.colonies_of(seat), world.units_of(seat))
        nation.feats.banked += activity_points(nation.charter, _earned(world, seat)).activity


def _earned(world: World, seat: int) -> dict[Activity, int]:
    nation, rules = world.nations[seat], world.rules.points
    reached = [level for _, level in nation.relations.reached]
    standings = sum(rules.standing_above if level > NEUTRAL else rules.standing_below for level in reached)
    return {
        "colonies": nation.colony_points,
        "exploration": nation.first_revealed // rules.squares_a_point + nation.landmark_points,
        "diplomacy": standings + independence_points(world, seat),
        "combat": nation.levels_destroyed * rules.level_destroyed,
    }


def tally_of(world: World, seat: int) -> Tally:
    nation, colonies = world.nations[seat], world.colonies_of(seat)
    others = [other for other, _ in world.living() if other != seat]
    rivals = [other for other in others if world.nations[other].team != nation.team]
    return Tally(
        charter=nation.charter,
        earned=_earned(world, seat),
        is_out=nation.out_at is not None,
        gold=sum(colony.stores.gold for colony in colonies),
        building_levels=sum(building.level for colony in colonies for building in colony.buildings),
        church_levels=sum(colony.levels("church") for colony in colonies),
        tribes_converted=sum(tribe.converted_by == seat for tribe in world.tribes),
        levels_taken=nation.feats.levels_taken,
        leader_levels_beaten=nation.feats.leader_levels_beaten,
        peaceful_levels=nation.feats.peaceful_levels,
        allies=tuple(other for other in others if world.level(seat, other) == ALLIANCE),
        standings=tuple(world.level(seat, other) for other in rivals),
        independent=nation.relations.independent,
        loyal=not (nation.relations.independent or nation.feats.has_rebelled),
        traded=nation.commerce.traded,
        plundered=nation.commerce.plundered,
        banked=nation.feats.banked,
        bank_lost=nation.feats.bank_lost,
    )
