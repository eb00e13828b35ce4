"""Makes the board: ranges, woods and marshes, then towns, then the crags that lengthen nobody's way."""

from collections.abc import Sequence

from dragons_server.games.throne.starts import Layout
from dragons_server.games.throne.towns import found_towns
from shared.dice import Dice
from shared.games.throne.rules import Rules
from shared.games.throne.squares import UNREACHABLE, neighbours, steps_from
from shared.games.throne.terrain import SETTLEMENTS, Terrain


def new_land(rules: Rules, layout: Layout, dice: Dice) -> list[Terrain]:
    size, shares = layout.width * layout.height, rules.board
    around = neighbours(layout.width, layout.height)
    heights, damp = _rolling(layout, dice), _rolling(layout, dice)
    terrain = [Terrain.PLAINS] * size
    homes = {beside for start in layout.starts for beside in (start, *around[start])}

    def cover(ground: Terrain, percent: int, liking: Sequence[int]) -> list[int]:
        covered: list[int] = []
        for square in sorted(range(size), key=lambda square: -liking[square]):
            if len(covered) * 100 >= size * percent:
                break
            if terrain[square] is Terrain.PLAINS and square not in homes:
                covered += layout.twins_of(square)
                for twin in layout.twins_of(square):
                    terrain[twin] = ground
        return covered

    peaks = cover(Terrain.MOUNTAIN, shares.mountain + shares.crag, heights)
    cover(Terrain.SWAMP, shares.swamp, [-height for height in heights])
    cover(Terrain.FOREST, shares.forest, damp)
    for start in layout.starts:
        terrain[start] = Terrain.CITY
    found_towns(rules, layout, terrain, dice)
    _raise_crags(layout, terrain, peaks[: size * shares.crag // 100])
    return terrain


def _rolling(layout: Layout, dice: Dice) -> list[int]:
    """Smooth noise, the same on twins."""
    around = neighbours(layout.width, layout.height)
    field = [dice.between(-1000, 1000) for _ in around]
    field = [field[min(layout.twins_of(square))] for square in range(len(field))]
    for _ in range(2):
        field = [
            2 * own + sum(field[each] for each in beside) for own, beside in zip(field, around, strict=True)
        ]
    return [field[min(layout.twins_of(square))] for square in range(len(field))]


def _raise_crags(layout: Layout, terrain: list[Terrain], peaks: Sequence[int]) -> None:
    settlements = [square for square, ground in enumerate(terrain) if ground in SETTLEMENTS]

    def ways() -> list[list[int]]:
        """On a symmetric board a detour is the same for all, and only a closed way matters."""
        walks = [
            steps_from([start], terrain, layout.width)
            for start in layout.starts[: 1 if layout.symmetric else None]
        ]
        cut_off = walks[0].count(UNREACHABLE) - terrain.count(Terrain.CRAG)
        return [[cut_off], *([walk[each] for each in settlements] for walk in walks if not layout.symmetric)]

    around = neighbours(layout.width, layout.height)
    peopled = {beside for square in settlements for beside in around[square]}
    before = ways()
    for group in dict.fromkeys(tuple(sorted(layout.twins_of(peak))) for peak in peaks):
        if terrain[group[0]] is Terrain.MOUNTAIN and peopled.isdisjoint(group):
            for square in group:
                terrain[square] = Terrain.CRAG
            if ways() != before:
                for square in group:
                    terrain[square] = Terrain.MOUNTAIN
