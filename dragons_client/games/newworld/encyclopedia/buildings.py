"""Articles on each building."""

from collections.abc import Iterator

from dragons_client.encyclopedia.article import Article, Entry, Picture
from dragons_client.games.newworld.colonies.purposes import effects, purpose, turnover
from dragons_client.games.newworld.encyclopedia.plates import building, scene
from dragons_client.games.newworld.encyclopedia.topics import Topics, dotted
from dragons_client.games.newworld.vocabulary import (
    amounts,
    building_name,
    commodity_icon,
    commodity_name,
    terrain_name,
    unit_name,
)
from shared.games.newworld.colonies.colony import BUILDING_KINDS, BuildingKind
from shared.games.newworld.colonies.jobs import building_price
from shared.games.newworld.land.terrain import Terrain

_SETTINGS: dict[BuildingKind, tuple[Terrain, str]] = {
    "centre": (Terrain.GRASS, "colony"),
    "farm": (Terrain.GRASS, "crops"),
    "metal_mine": (Terrain.MOUNTAIN, "metals"),
    "gold_mine": (Terrain.MOUNTAIN, "coin"),
    "mill": (Terrain.FOREST, "wood"),
    "commerce": (Terrain.GRASS, "goods"),
    "fort": (Terrain.GRASS, "shield"),
    "housing": (Terrain.GRASS, "home"),
    "tavern": (Terrain.GRASS, "emblems/chalice"),
    "church": (Terrain.GRASS, "emblems/bell"),
    "dock": (Terrain.OCEAN, "emblems/anchor"),
}


def prospect_of(kind: BuildingKind, level: int = 1) -> Picture:
    return scene(_SETTINGS[kind][0], [building(kind, level)])


class BuildingTopics(Topics):
    def articles(self) -> list[Article]:
        overview = Article(
            "buildings",
            "hammer",
            self.tr("Buildings"),
            scene(Terrain.GRASS, [building("farm"), building("centre", 2), building("church")]),
            self.tr(
                "Buildings stand on flat land within reach of the city centre, and none can rise above its "
                "level. A site’s yield is shown before you build. Demolishing returns {percent}% of the "
                "last level’s price."
            ).format(percent=self.rules.colonies.salvage),
            [
                Entry(prospect_of(kind), building_name(kind), purpose(kind), self._price(kind, 1))
                for kind in BUILDING_KINDS
            ],
        )
        return [overview, *map(self._building, BUILDING_KINDS)]

    def _price(self, kind: BuildingKind, level: int) -> str:
        if (kind, level) == ("centre", 1):
            return self.tr("Founded by a settler")
        return self.tr("Price: {stores}").format(
            stores=amounts(building_price(self.rules.colonies, kind, level))
        )

    def _building(self, kind: BuildingKind) -> Article:
        entries = [
            *self._site(kind),
            *(
                Entry(
                    prospect_of(kind, level),
                    self.tr("Level {level}").format(level=level),
                    dotted(self._effects(kind, level)),
                    self._price(kind, level),
                )
                for level in self.levels
            ),
        ]
        text = purpose(kind)
        if (size := self.rules.colonies.buildings[kind].size) > 1:
            text += " " + self.tr("It covers {size} by {size} squares.").format(size=size)
        return Article(
            f"buildings/{kind}",
            _SETTINGS[kind][1],
            building_name(kind),
            prospect_of(kind, 2 if 2 in self.levels else 1),
            text,
            entries,
            minor=True,
        )

    def _site(self, kind: BuildingKind) -> Iterator[Entry]:
        colonies = self.rules.colonies
        rules = colonies.buildings[kind]
        if rules.gathers:
            lines = [
                words.format(
                    yields=", ".join(
                        f"{terrain_name(Terrain[name.upper()])} {self.gathered(tenths)}"
                        for name, tenths in table.items()
                    )
                )
                for words, table in (
                    (self.tr("Each square under it: {yields}."), rules.on),
                    (self.tr("Each square beside it: {yields}."), rules.beside),
                )
                if table
            ]
            river = (
                self.tr("{percent}% more beside a river").format(percent=rules.by_river)
                if rules.by_river
                else ""
            )
            title = self.tr("{commodity} each turn, for each level").format(
                commodity=commodity_name(rules.gathers)
            )
            yield Entry(commodity_icon(rules.gathers), title, "\n".join(lines), river)
        if kind == "gold_mine":
            words = self.tr(
                "It searches a square and those beside it. The odds are best by mountains and rivers."
            )
            yield Entry(
                "search",
                self.tr("Prospecting"),
                words,
                self.tr("Price: {stores}").format(stores=amounts(colonies.prospecting)),
            )
        if raised := [unit for unit, recruit in colonies.recruits.items() if recruit.at == kind]:
            yield Entry(raised[0], self.tr("It recruits"), ", ".join(map(unit_name, raised)))

    def _effects(self, kind: BuildingKind, level: int) -> Iterator[str]:
        rules = self.rules.colonies.buildings[kind]
        if kind == "centre" and (people := self.rules.colonies.at_level(level).people):
            yield self.tr("Needs {people} people").format(people=people)
        if rules.gathers and level > 1:
            yield self.tr("Yield ×{times}").format(times=level)
        figures = turnover((rules.makes - rules.uses) * level) | effects(self.rules, kind, level)
        yield from (f"{name} {figure}" for name, figure in figures.items())
