"""What a seat or a watcher may know."""

from msgspec.structs import replace

from dragons_server.games.newworld.diplomacy.sight import royal_armies, with_relations
from dragons_server.games.newworld.diplomacy.war import standing
from dragons_server.games.newworld.glory.scoring import points_of_all
from dragons_server.games.newworld.land.landmarks import landmarks_on
from dragons_server.games.newworld.scenarios.harbours import moorings
from dragons_server.games.newworld.scenarios.offered import sights
from dragons_server.games.newworld.trade.sight import all_trade, trade_seen
from dragons_server.games.newworld.world import World
from shared.games.newworld.glory.points import Points, Reckoning
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.tribes.tribe import seen_by
from shared.games.newworld.view import Player, View


def view_of(world: World, seat: int) -> View:
    nation = world.nations[seat]
    return replace(
        _public(world, seat),
        chart=replace(nation.chart),
        landmarks=landmarks_on(world, nation.chart),
        charter=nation.charter,
        units=tuple(replace(unit) for unit in world.units_of(seat)),
        colonies=tuple(replace(colony) for colony in world.colonies_of(seat)),
        seen_units=tuple(nation.seen_units),
        seen_colonies=tuple(nation.seen_colonies.values()),
        tribes=tuple(nation.seen_tribes.values()),
        trade=trade_seen(world, seat),
        halted=nation.halted,
        by_hand=nation.by_hand,
        war=nation.war,
        moorings=moorings(world, seat),
        royal_armies=tuple(nation.relations.seen_armies),
        may_rebel_from=nation.relations.may_rebel_from,
    )


def watchers_view(world: World, everything: bool) -> View:
    view, land = _public(world, None), world.land
    if not everything:
        return view
    return replace(
        view,
        chart=Chart(land.width, land.height, land.terrain),
        landmarks=landmarks_on(world, land),
        units=tuple(replace(unit) for unit in world.units.values()),
        colonies=tuple(replace(colony) for colony in world.colonies.values()),
        tribes=tuple(seen_by(tribe, -1) for tribe in world.tribes),
        trade=all_trade(world),
        royal_armies=royal_armies(world),
        scenarios=sights(world, None, everything=True),
    )


def _public(world: World, seat: int | None) -> View:
    points = points_of_all(world)
    told = zip(world.nations, points, strict=True) if world.outcome else ()
    return View(
        rules=world.rules,
        terms=world.terms,
        turn=world.turn,
        seat=seat,
        players=tuple(
            with_relations(
                world,
                seat,
                other,
                Player(
                    team=nation.team,
                    score=points[other].total if other == seat or world.outcome else points[other].public,
                    out_at=nation.out_at,
                    standing=None if seat is None else standing(world, seat, other),
                ),
            )
            for other, nation in enumerate(world.nations)
        ),
        chart=Chart.blank(world.land.width, world.land.height),
        points=Points() if seat is None else points[seat],
        reckonings=tuple(Reckoning(nation.charter, own) for nation, own in told),
        scenarios=sights(world, seat, everything=world.outcome is not None),
        map_code=str(world.code) if world.outcome else "",
        outcome=world.outcome,
    )
