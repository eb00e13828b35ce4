"""Long rivers, high peaks and great lakes: the first to find one scores, and names it."""

from collections.abc import Sequence

from dragons_server.games.newworld.world import World
from shared.games.newworld.events import LandmarkFound
from shared.games.newworld.land.chart import Squares
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.plan import Plan


def find_landmarks(world: World) -> None:
    """All who find one in the same turn score, and the dice say who names it."""
    for mark in world.land.landmarks:
        if mark.finder is not None:
            continue
        finders = [seat for seat, nation in world.living() if nation.chart.terrain_at(mark.area)]
        if finders:
            mark.finder = world.dice.pick(finders)
        points = getattr(world.rules.landmarks, mark.kind)
        for seat in finders:
            world.nations[seat].landmark_points += points
            world.tell(seat, LandmarkFound(mark.kind, mark.area, points, may_name=seat == mark.finder))


def name_landmarks(world: World, plans: Sequence[Plan]) -> None:
    for mark in world.land.landmarks:
        if mark.finder is not None and not mark.name:
            mark.name = next((each.name for each in plans[mark.finder].namings if each.area == mark.area), "")


def landmarks_on(world: World, chart: Squares) -> tuple[KnownLandmark, ...]:
    return tuple(
        KnownLandmark(mark.kind, mark.area, mark.size, mark.finder, mark.name)
        for mark in world.land.landmarks
        if mark.finder is not None and chart.terrain_at(mark.area)
    )
