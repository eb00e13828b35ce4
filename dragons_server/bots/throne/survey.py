"""What a bot works out from its view before it chooses."""

from heapq import heapify, heappop, heappush

from shared.games.throne.formulas import is_gift, round_chance
from shared.games.throne.squares import neighbours, steps_between
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import View

FAR = 1_000_000
_HIDDEN_GUESS = 1
_GROWTH = 4
_TOLL = {Terrain.MOUNTAIN: 3, Terrain.SWAMP: 3}


class Survey:
    def __init__(self, view: View) -> None:
        self.view = view
        rivals = [view.is_rival(seat) for seat in range(len(view.players))]
        self.own: dict[int, int] = {}
        """Its troops, by square."""
        self.foes: dict[int, int] = {}
        for square, count in enumerate(view.troops):
            if count != 0 and (owner := view.owners[square]) is not None:
                if owner == view.seat:
                    self.own[square] = count or 0
                elif rivals[owner]:
                    self.foes[square] = count or _HIDDEN_GUESS
        self._afield = [each for each in self.foes.items() if view.terrain[each[0]] not in SETTLEMENTS]

    def steps(self, one: int, other: int) -> int:
        return steps_between(self.view.width, one, other)

    def is_rivals_settlement(self, square: int) -> bool:
        return self.view.terrain[square] in SETTLEMENTS and self.view.is_rival(self.view.owners[square])

    def first_towns(self) -> set[int]:
        """For each rival who has only one city so far, the nearest free town, if it is nearer to them."""
        view, found = self.view, set()
        held = {n: view.owners[n] for n, ground in enumerate(view.terrain) if ground in SETTLEMENTS}
        free = [square for square, owner in held.items() if owner is None]
        own = [square for square in view.waits if view.terrain[square] is Terrain.CITY]
        for city, owner in held.items() if free else ():
            if view.is_rival(owner) and list(held.values()).count(owner) == 1:
                steps, town = min((self.steps(city, town), town) for town in free)
                if all(self.steps(each, town) > steps for each in own):
                    found.add(town)
        return found

    def threat(self, square: int) -> int:
        """Rival troops that have left their walls and come near."""
        return sum(count for foe, count in self._afield if self.steps(foe, square) <= 2)

    def spare(self) -> dict[int, int]:
        """The troops that can leave, by square."""
        terrain, spare = self.view.terrain, dict(self.own)
        for square in self.view.waits:
            if square in spare and terrain[square] is Terrain.CITY:
                spare[square] -= self.threat(square) * 2 // 3
        return {square: count for square, count in spare.items() if count > 0}

    def needed(self, target: int, ground: Terrain = Terrain.PLAINS) -> int:
        """How many troops have better than even odds against a square, from this ground."""
        if target not in self.foes:
            return 1
        chance = round_chance(self.view.rules, ground, self.view.terrain[target])
        return self.foes[target] * (100 - chance) // chance + 2

    def wanted(self, target: int, margin: int) -> int:
        """How many to set out with, as a garrison grows meanwhile."""
        if not self.view.is_rival(self.view.owners[target]):
            return 1
        return (self.needed(target) + _GROWTH) * margin // 100

    def ways_to(self, goal: int, in_truce: bool) -> list[int]:
        """For each square, how dear the way from there is. An attack from good ground is worth a detour."""
        view, around = self.view, neighbours(self.view.width, self.view.height)
        tolls = [
            FAR
            if ground is Terrain.CRAG or (owner is not None and owner != view.seat and is_gift(view, square))
            else (2 if owner == view.seat else 3) + _TOLL.get(ground, 0) + 2 * self.foes.get(square, 0)
            for square, (ground, owner) in enumerate(zip(view.terrain, view.owners, strict=True))
        ]
        for square in self.first_towns() if in_truce else ():
            tolls[square] = FAR
        for square in range(len(tolls)) if in_truce else ():
            if self.is_rivals_settlement(square):
                tolls[square] = FAR
        ways = [FAR] * len(tolls)
        ways[goal] = 0
        for square in around[goal]:
            bonus = view.rules.terrain.of(view.terrain[square]).attack if goal in self.foes else 0
            ways[square] = 26 - bonus // 2
        queue = [(ways[square], square) for square in around[goal]]
        heapify(queue)
        while queue:
            way, square = heappop(queue)
            if way == ways[square]:
                way += tolls[square]
                for beside in around[square]:
                    if way < ways[beside]:
                        ways[beside] = way
                        heappush(queue, (way, beside))
        return [min(FAR, way + toll) for way, toll in zip(ways, tolls, strict=True)]
