"""What a seat or a watcher may know."""

from msgspec.structs import replace

from dragons_server.games.newworld.ending import points_of
from dragons_server.games.newworld.land.landmarks import landmarks_on
from dragons_server.games.newworld.standing import standing
from dragons_server.games.newworld.world import World
from shared.games.newworld.chart import Chart
from shared.games.newworld.tribes import seen_by
from shared.games.newworld.view import Player, View


def view_of(world: World, seat: int) -> View:
    nation = world.nations[seat]
    return replace(
        _public(world, seat),
        chart=replace(nation.chart),
        landmarks=landmarks_on(world, nation.chart),
        points=points_of(world, seat),
        units=tuple(replace(unit) for unit in world.units_of(seat)),
        colonies=tuple(replace(colony) for colony in world.colonies_of(seat)),
        seen_units=tuple(nation.seen_units),
        seen_colonies=tuple(nation.seen_colonies.values()),
        tribes=tuple(nation.seen_tribes.values()),
        halted=nation.halted,
        war=nation.war,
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
    )


def _public(world: World, seat: int | None) -> View:
    return View(
        rules=world.rules,
        terms=world.terms,
        turn=world.turn,
        seat=seat,
        players=tuple(
            Player(
                team=nation.team,
                score=points_of(world, other).total,
                out_at=nation.out_at,
                standing=None if seat is None else standing(world, seat, other),
            )
            for other, nation in enumerate(world.nations)
        ),
        chart=Chart.blank(world.land.width, world.land.height),
        map_code=str(world.code) if world.outcome else "",
        outcome=world.outcome,
    )
