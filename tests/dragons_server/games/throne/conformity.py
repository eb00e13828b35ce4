"""What the conformance suite must be told about Broken Throne."""

from pathlib import Path

from shared.dice import Dice
from shared.games.throne.commands import Build, Destroy, Move, Recruit
from shared.games.throne.events import Destroyed, Fought, Moved
from shared.games.throne.terrain import SETTLEMENTS, Terrain

OPTIONS = {"width": 10, "height": 11, "minute_limit": 3}
TABLES = {
    "usual": (["hard", "normal", "easy", "idle"], None),
    "lavish": (["random", "hard", "random", "caretaker"], Path(__file__).with_name("lavish.toml")),
}
"""The bots and the rule file of each kind of game to try."""


def check_invariants(world):
    assert set(world.ready_at) == {
        square for square, ground in enumerate(world.terrain) if ground in SETTLEMENTS
    }
    for ground, owner, troops in zip(world.terrain, world.owners, world.troops, strict=True):
        assert troops >= 0
        assert owner is not None or (troops == 0 and ground is not Terrain.CITY)
        assert owner is None or ground is not Terrain.CRAG
    for seat, realm in enumerate(world.realms):
        player = world.player(seat)
        assert realm.points >= 0
        assert player.out == (player.cities == 0) == (player.land == 0)


def change_hidden_facts(world, seat):
    """Changes all that ``seat`` may not know; for None, all that is not public."""
    world.dice = Dice.seeded("another")
    for other, realm in enumerate(world.realms):
        if other != seat:
            realm.points += 7
    for square, owner in enumerate(world.owners):
        if owner not in (None, seat):
            if world.terrain[square] is Terrain.FOREST:
                world.troops[square] = 0 if world.troops[square] else 9
            if square in world.ready_at:
                world.ready_at[square] += 5


def full_sight_shows_more(world):
    """Only forests hide anything that a watcher's view has a place for."""
    return any(
        ground is Terrain.FOREST and owner is not None
        for ground, owner in zip(world.terrain, world.owners, strict=True)
    )


def check_events(world, events, seat):
    """``events`` are those that ``seat`` was told in the tick that led to ``world``."""
    ruins = {event.square for event in events if isinstance(event, Destroyed)}
    for event in events:
        if not isinstance(event, Moved | Fought):
            continue
        if any(world.terrain[end] is Terrain.FOREST for end in {event.source, event.target} - ruins):
            if isinstance(event, Moved):
                sides = {event.seat: (event.troops, event.turned_back, event.swallowed)}
            else:
                sides = {
                    event.seat: (event.attackers, event.attackers_lost),
                    event.defender: (event.defenders, event.defenders_lost),
                }
            assert all(
                (count is None) == (side != seat) for side, counts in sides.items() for count in counts
            )


def bad_commands(world, seat):
    """Commands that are all to be refused."""
    yield Recruit(len(world.terrain))
    for square, owner in list(enumerate(world.owners))[world.tick % 7 :: 7]:
        beside = square - 1 if square % world.width else square + 1
        yield Move(square, beside, world.troops[square] + 1)
        yield Move(square, square, 1)
        if owner != seat or square not in world.ready_at:
            yield from (Recruit(square), Build(square), Destroy(square))
