"""Founds towns in sets: one for each start, as far from that start and from its nearest rival as the rest."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from dragons_server.games.throne.starts import Layout
from shared.dice import Dice
from shared.games.throne.rules import Rules
from shared.games.throne.squares import neighbours, steps_between
from shared.games.throne.terrain import Terrain

_FIRST_TOWN = 2
"""Steps from its start, so that there is something to take at once."""


def found_towns(rules: Rules, layout: Layout, terrain: list[Terrain], dice: Dice) -> None:
    sites, settled = _sites(layout, dice), list(layout.starts)
    room = [
        min(steps_between(layout.width, square, start) for start in settled) for square in range(len(terrain))
    ]
    near = [group for group in sites if room[group[0]] == _FIRST_TOWN]

    def merit(group: Sequence[int]) -> tuple[int, bool, int]:
        gaps = [steps_between(layout.width, one, other) for one, other in combinations(group, 2)]
        space = min(3, *gaps, *(room[square] for square in group))
        inland = all(len(neighbours(layout.width, layout.height)[square]) == 8 for square in group)
        return space, inland, 2 * sum(terrain[square] is Terrain.PLAINS for square in group) // len(group)

    for founded in range(max(1, len(terrain) // (rules.board.squares_a_town * len(layout.starts)))):
        group = max(sites if founded else near or sites, key=merit)
        if merit(group)[0] < 2:
            break
        for town in group:
            terrain[town] = Terrain.TOWN
            room = [min(old, steps_between(layout.width, town, square)) for square, old in enumerate(room)]
        _even_out(rules, layout, terrain, group)


def _sites(layout: Layout, dice: Dice) -> list[tuple[int, ...]]:
    """The sets of squares that would be fair, in an order of chance."""

    def placing(square: int) -> tuple[int, tuple[int, ...]]:
        steps = [steps_between(layout.width, square, start) for start in layout.starts]
        return steps.index(min(steps)), tuple(sorted(steps)[:2])

    def sets() -> Iterator[tuple[int, ...]]:
        alike: dict[tuple[int, ...], list[list[int]]] = {}
        for square in dice.shuffled(range(layout.width * layout.height)):
            owner, steps = placing(square)
            if square in layout.twins:
                twins = layout.twins[square]
                if square == min(twins) and (
                    layout.symmetric or all(placing(each)[1] == steps for each in twins)
                ):
                    yield twins
            elif len(set(steps)) == len(steps):
                alike.setdefault(steps, [[] for _ in layout.starts])[owner].append(square)
        for squares in alike.values():
            if all(squares):
                yield from (
                    tuple(dice.pick(own) for own in squares) for _ in range(max(map(len, squares)) * 3)
                )

    return dice.shuffled(sets())


def _even_out(rules: Rules, layout: Layout, terrain: list[Terrain], towns: Sequence[int]) -> None:
    """Clears land round the poorer towns of a set, until they raise as many troops as the best."""
    around = neighbours(layout.width, layout.height)

    def troops(town: int) -> int:
        people = sum(rules.terrain.of(terrain[each]).population for each in around[town])
        return people // rules.recruiting.people_a_troop

    best = max(1, *map(troops, towns))
    for town in towns:
        for square in around[town]:
            if troops(town) < best and terrain[square] in (Terrain.FOREST, Terrain.MOUNTAIN, Terrain.SWAMP):
                for twin in layout.twins_of(square):
                    terrain[twin] = Terrain.PLAINS
