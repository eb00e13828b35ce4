"""Articles on each terrain, on landmarks and on tribes."""

from collections.abc import Iterator
from typing import get_args

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.encyclopedia.plates import building, scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics, dotted
from dragons_client.games.newworld.map.towns import paint_village
from dragons_client.games.newworld.vocabulary import (
    attitude_name,
    building_name,
    commodity_name,
    landmark_name,
    terrain_name,
)
from shared.games.newworld.colonies.prospects import GOLD_ANYWHERE, GOLD_BY_MOUNTAINS, GOLD_BY_RIVERS
from shared.games.newworld.land.landmarks import LandmarkKind
from shared.games.newworld.land.terrain import FLAT, Terrain

_ICONS = {
    Terrain.GRASS: "crops",
    Terrain.FOREST: "wood",
    Terrain.JUNGLE: "wood",
    Terrain.MOUNTAIN: "peak",
    Terrain.DESERT: "emblems/sun",
    Terrain.FROZEN: "snow",
    Terrain.RIVER: "river",
    Terrain.LAKE: "lake",
    Terrain.OCEAN: "ship",
}
_SETTINGS: dict[LandmarkKind, Terrain] = {
    "river": Terrain.RIVER,
    "peak": Terrain.MOUNTAIN,
    "lake": Terrain.LAKE,
}


class LandTopics(Topics):
    def articles(self) -> list[Article]:
        overview = Article(
            "terrain",
            "map",
            self.tr("The land"),
            scene(Terrain.MOUNTAIN, [unit("explorer")]),
            self.tr(
                "The continent is hidden until your units see it, and then stays on your chart. Entering a "
                "square takes some of a unit’s movement, and a diagonal step two fifths more. Only flat "
                "land can be built on."
            ),
            [
                Entry(scene(each), terrain_name(each), self._story(each), self._passage(each))
                for each in _ICONS
            ],
        )
        return [self._landmarks(), self._tribes(), overview, *map(self._terrain, _ICONS)]

    def _story(self, terrain: Terrain) -> str:
        return {
            Terrain.GRASS: self.tr("Open country, for farms and for quick marches."),
            Terrain.FOREST: self.tr("Timber for mills, the more the deeper they stand in it."),
            Terrain.JUNGLE: self.tr("Dense, slow to cross, and rich in wood."),
            Terrain.MOUNTAIN: self.tr("A hard climb. Ore and gold lie at its foot."),
            Terrain.DESERT: self.tr("Dry land where little grows, and ore lies bare."),
            Terrain.FROZEN: self.tr("Snow and hard ground, where little grows but ore can be dug."),
            Terrain.RIVER: self.tr("It runs downhill to a lake or the sea. Units walk along it and ford it."),
            Terrain.LAKE: self.tr("Inland water, where rivers end. Go round it."),
            Terrain.OCEAN: self.tr("The way that you came. Docks stand on it, beside the shore."),
        }[terrain]

    def _passage(self, terrain: Terrain) -> str:
        if cost := self.rules.terrain.costs(afloat=False)[terrain]:
            words = self.tr("Takes {cost} movement on foot")
        elif cost := self.rules.terrain.costs(afloat=True)[terrain]:
            words = self.tr("Takes {cost} movement, for ships only")
        else:
            words = self.tr("Neither walked nor sailed")
        return dotted((words.format(cost=cost), self.tr("Flat land") if terrain in FLAT else ""))

    def _terrain(self, terrain: Terrain) -> Article:
        entries = [Entry("route", self.tr("Crossing it"), self._passage(terrain)), *self._uses(terrain)]
        return Article(
            f"terrain/{terrain.name.lower()}",
            _ICONS[terrain],
            terrain_name(terrain),
            scene(terrain),
            self._story(terrain),
            entries,
            minor=True,
        )

    def _uses(self, terrain: Terrain) -> Iterator[Entry]:
        colonies, name = self.rules.colonies, terrain.name.lower()
        ground = terrain if terrain in FLAT else Terrain.GRASS
        for kind, rules in colonies.buildings.items():
            parts = [
                words.format(amount=self.gathered(tenths))
                for words, table in (
                    (self.tr("{amount} for each such square under it"), rules.on),
                    (self.tr("{amount} for each such square beside it"), rules.beside),
                )
                for each, tenths in table.items()
                if each == name
            ]
            if terrain == Terrain.RIVER and rules.by_river:
                parts.append(self.tr("{percent}% more beside a river").format(percent=rules.by_river))
            if parts and rules.gathers:
                what = self.tr("{commodity} each turn, for each level:").format(
                    commodity=commodity_name(rules.gathers)
                )
                yield Entry(scene(ground, [building(kind)]), building_name(kind), what, dotted(parts))
        if more := {Terrain.MOUNTAIN: GOLD_BY_MOUNTAINS, Terrain.RIVER: GOLD_BY_RIVERS}.get(terrain):
            words = self.tr(
                "Of a thousand flat squares beside it, {many} hold gold. Away from mountains and rivers, "
                "{few} do."
            )
            yield Entry(
                "coin", self.tr("Prospecting"), words.format(many=GOLD_ANYWHERE + more, few=GOLD_ANYWHERE)
            )
        if terrain == Terrain.OCEAN:
            words = self.tr("It needs {squares} flat squares beside it.").format(squares=colonies.shore)
            yield Entry(scene(terrain, [building("dock")]), building_name("dock"), words)

    def _landmarks(self) -> Article:
        places = {
            "river": self.tr("Found at its source."),
            "peak": self.tr("Found at its summit."),
            "lake": self.tr("Found at its middle."),
        }
        points = self.tr("{points} points for the first to find it")
        return Article(
            "landmarks",
            "peak",
            self.tr("Landmarks"),
            scene(Terrain.LAKE),
            self.tr(
                "The first nation to find a landmark scores for it, and gives it the name that everyone "
                "will see."
            ),
            [
                Entry(
                    scene(_SETTINGS[kind]),
                    landmark_name(kind),
                    places[kind],
                    points.format(points=getattr(self.rules.landmarks, kind)),
                )
                for kind in get_args(LandmarkKind)
            ],
        )

    def _tribes(self) -> Article:
        rules = self.rules.tribes
        return Article(
            "tribes",
            "village",
            self.tr("Tribes"),
            scene(Terrain.FOREST, [paint_village, unit("infantry", arms=None, facing=-1)]),
            self.tr(
                "The continent is already home to small, independent peoples. Each has a village, and a "
                "range of {least} to {most} squares round it where nobody else may build. They never march "
                "on a colony."
            ).format(least=rules.range[0], most=rules.range[1]),
            [
                Entry("peace", attitude_name("friendly"), self.tr("They let your people pass.")),
                Entry(
                    "sword",
                    attitude_name("hostile"),
                    self.tr("They fight soldiers in their range, and lead the unarmed out of it."),
                    self.tr("A patrol of {patrol} comes with a {percent}% chance each turn").format(
                        patrol=rules.patrol, percent=rules.patrol_chance
                    ),
                ),
                Entry(
                    "emblems/bell",
                    attitude_name("converted"),
                    self.tr(
                        "A church within {squares} squares of their range may win them over. They take up "
                        "one faith at most."
                    ).format(squares=rules.church_reach),
                    self.tr(
                        "{percent}% a turn for each church level, and half that if they are hostile"
                    ).format(percent=rules.conversion_a_level),
                ),
                Entry(
                    "shield",
                    self.tr("Defenders"),
                    self.tr(
                        "A village has {least} to {most}, who fight as infantry of level {level}. One is "
                        "made good every {turns} turns."
                    ).format(
                        least=rules.defenders[0],
                        most=rules.defenders[1],
                        level=rules.level,
                        turns=rules.recovery_turns,
                    ),
                ),
                Entry(
                    "flag",
                    self.tr("Attacking a village"),
                    self.tr(
                        "The tribe is hostile to you for {turns} turns. If the village falls, its people "
                        "leave and the range is free."
                    ).format(turns=rules.grudge_turns),
                    self.tr(
                        "Taking it brings your nearest colony {gold} gold for each defender at full strength"
                    ).format(gold=rules.stores),
                ),
            ],
        )
