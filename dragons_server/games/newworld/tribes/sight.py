"""What each seat knows of the tribes: it has news of those whose range is in its sight, or near a colony."""

from dragons_server.games.newworld.world import World
from shared.games.newworld.tribes.events import TribeMet
from shared.games.newworld.tribes.tribe import Tribe, TribeSeen, seen_by
from shared.grid.geometry import Area, distance


def meet_tribes(world: World) -> None:
    for seat, nation in world.living():
        eyes = [
            (unit.area, world.rules.units[unit.kind].sight)
            for unit in world.units_of(seat)
            if unit.holder is None
        ]
        eyes += [
            (colony.area, max(world.rules.tribes.church_reach, world.rules.trade.tribe_reach))
            for colony in world.colonies.values()
            if colony.seat == seat
        ]
        for known in list(nation.seen_tribes.values()):
            if all(tribe.id != known.id for tribe in world.tribes) and _in_touch(known, eyes):
                del nation.seen_tribes[known.id]
        for tribe in world.tribes:
            if _in_touch(tribe, eyes):
                if tribe.id not in nation.seen_tribes:
                    world.tell(seat, TribeMet(tribe.name, tribe.area, tribe.attitude(seat)))
                nation.seen_tribes[tribe.id] = seen_by(tribe, seat)


def _in_touch(tribe: Tribe | TribeSeen, eyes: list[tuple[Area, int]]) -> bool:
    x, y = tribe.area
    return any(
        abs(area[0] - x) <= (reach := tribe.range + sight) and abs(area[1] - y) <= reach
        and distance(area, tribe.area) <= reach
        for area, sight in eyes
    )  # fmt: skip
