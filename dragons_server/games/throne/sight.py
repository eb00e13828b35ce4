"""What each may know. A rival's points, waits and troops in forests are secret; a team shares its forests."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.games.throne.world import World
from shared.games.throne.events import Event, Fought, Moved, Recruited, RecruitFailed
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View


class Happening(Struct, frozen=True):
    """An event with nothing hidden, and what it takes to know who may hear how much."""

    event: Event
    teams: tuple[int, ...]
    wooded: bool = False
    """Whether it is a move from or into a forest."""


def view_of(world: World, seat: int) -> View:
    team = world.realms[seat].team
    return _view(world, seat, [realm.team == team for realm in world.realms])


def watchers_view(world: World, sees_all: bool) -> View:
    return _view(world, None, [sees_all] * len(world.realms))


def _view(world: World, seat: int | None, open_forests: Sequence[bool]) -> View:
    forest, owners = Terrain.FOREST, world.owners
    return View(
        rules=world.rules,
        width=world.width,
        height=world.height,
        tick=world.tick,
        last_tick=world.last_tick,
        seat=seat,
        terrain=world.terrain.copy(),
        owners=owners.copy(),
        troops=[
            count if ground is not forest or owner is None or open_forests[owner] else None
            for count, ground, owner in zip(world.troops, world.terrain, owners, strict=True)
        ],
        points=0 if seat is None else world.realms[seat].points,
        waits={
            square: max(0, ready - world.tick)
            for square, ready in world.ready_at.items()
            if seat is not None and owners[square] == seat
        },
        players=[world.player(each) for each in range(len(world.realms))],
    )


def told(happenings: Sequence[Struct], seat: int | None, sees_all: bool) -> list[Event]:
    events = []
    for happening in happenings:
        assert isinstance(happening, Happening)
        if event := happening.event if sees_all else _as_heard(happening, seat):
            events.append(event)
    return events


def is_memorable(happening: Struct) -> bool:
    assert isinstance(happening, Happening)
    return not isinstance(happening.event, Moved | Recruited | RecruitFailed)


def _as_heard(happening: Happening, seat: int | None) -> Event | None:
    def is_rival(other: int) -> bool:
        return seat is None or happening.teams[other] != happening.teams[seat]

    event = happening.event
    if isinstance(event, RecruitFailed) and is_rival(event.seat):
        return None
    if not happening.wooded:
        return event
    if isinstance(event, Moved) and is_rival(event.seat):
        return replace(event, troops=None, turned_back=None, swallowed=None)
    if isinstance(event, Fought):
        if is_rival(event.seat):
            event = replace(event, attackers=None, attackers_lost=None)
        if is_rival(event.defender):
            event = replace(event, defenders=None, defenders_lost=None)
    return event
