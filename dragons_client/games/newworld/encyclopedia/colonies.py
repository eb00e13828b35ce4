"""Articles on the life of a colony, and on each commodity."""

from collections.abc import Iterator

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.encyclopedia.buildings import prospect_of
from dragons_client.games.newworld.encyclopedia.plates import building, icon, scene
from dragons_client.games.newworld.encyclopedia.topics import Topics
from dragons_client.games.newworld.vocabulary import building_name, commodity_icon, commodity_name, unit_name
from dragons_client.theme.wording import number
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity
from shared.games.newworld.land.terrain import Terrain

_SETTINGS = {"gold": Terrain.RIVER, "metals": Terrain.MOUNTAIN, "wood": Terrain.FOREST}


class ColonyTopics(Topics):
    def articles(self) -> list[Article]:
        overview = Article(
            "commodities",
            "goods",
            self.tr("Commodities"),
            scene(Terrain.GRASS, [icon(commodity_icon(each)) for each in COMMODITIES]),
            self.tr(
                "Each colony keeps its own stores, up to {most} of each commodity, and pays for its own jobs."
            ).format(most=number(self.rules.colonies.most_stores)),
            [Entry(commodity_icon(each), commodity_name(each), self._story(each)) for each in COMMODITIES],
        )
        return [self._colonies(), overview, *map(self._commodity, COMMODITIES)]

    def _colonies(self) -> Article:
        rules = self.rules.colonies
        return Article(
            "colonies",
            "colony",
            self.tr("Colonies"),
            scene(
                Terrain.FOREST, [building("housing"), building("centre", self.levels[-1]), building("tavern")]
            ),
            self.tr(
                "A colony grows round its city centre. Feed and house its people, give them work, and "
                "raise the centre as soon as there are enough of them: every level earns points in every "
                "turn."
            ),
            [
                Entry(
                    "hammer",
                    self.tr("The queue"),
                    self.tr(
                        "Jobs are done in order, {jobs} a turn in a new colony. One that must wait holds "
                        "up those behind it."
                    ).format(jobs=rules.at_level(1).jobs),
                ),
                Entry(
                    "people",
                    self.tr("Growth"),
                    self.tr(
                        "The people grow by {percent}% a turn at the usual contentment, as far as there is "
                        "room and food."
                    ).format(percent=rules.growth),
                ),
                Entry(
                    "crops",
                    self.tr("Food"),
                    self.tr(
                        "One crop feeds {people} people for a turn. Of the unfed or homeless, {percent}% "
                        "leave each turn."
                    ).format(people=rules.fed_by_a_crop, percent=rules.famine),
                ),
                Entry(
                    "gear",
                    self.tr("Workers"),
                    self.tr("A building that is short of workers yields less. Farms are filled first."),
                ),
                Entry(
                    "heart",
                    self.tr("Contentment"),
                    self.tr(
                        "Taxes and growth follow it. It is usually {usual}, less 1 for every {crowd} "
                        "people and {hunger} in hunger; taverns raise it."
                    ).format(usual=rules.contentment, crowd=rules.crowding, hunger=rules.hunger),
                    self.tr("It moves by at most {swing} a turn").format(swing=rules.mood_swing),
                ),
                Entry(
                    "infantry",
                    self.tr("Recruits"),
                    self.tr(
                        "A new unit takes people from the colony, which always keeps {least}. It waits if "
                        "the centre has no lodging free."
                    ).format(least=rules.least_people),
                ),
            ],
        )

    def _story(self, commodity: Commodity) -> str:
        rules = self.rules.colonies
        return {
            "gold": self.tr(
                "The currency. At the usual contentment, every {people} people pay 1 a turn in taxes."
            ).format(people=rules.taxed_for_a_gold),
            "metals": self.tr("Ore for tools, arms and the heavier buildings."),
            "wood": self.tr("Timber for buildings and ships."),
            "crops": self.tr("Food. One crop feeds {people} people for a turn.").format(
                people=rules.fed_by_a_crop
            ),
            "goods": self.tr(
                "Made from other commodities. A building of level {level} costs {goods}, and each level "
                "above as many more."
            ).format(level=rules.goods_from_level, goods=rules.goods_a_level),
        }[commodity]

    def _commodity(self, commodity: Commodity) -> Article:
        picture = scene(_SETTINGS.get(commodity, Terrain.GRASS), [icon(commodity_icon(commodity))])
        return Article(
            f"commodities/{commodity}",
            commodity_icon(commodity),
            commodity_name(commodity),
            picture,
            self._story(commodity),
            list(self._ways(commodity)),
            minor=True,
        )

    def _ways(self, commodity: Commodity) -> Iterator[Entry]:
        rules = self.rules.colonies
        for kind, each in rules.buildings.items():
            for words, amount in (
                (self.tr("Gathers it from the land, as much as the site gives."), each.gathers == commodity),
                (self.tr("Makes {n} a turn for each level."), each.makes[commodity]),
                (self.tr("Uses {n} a turn for each level."), each.uses[commodity]),
            ):
                if amount:
                    yield Entry(prospect_of(kind), building_name(kind), words.format(n=amount))
        for name, title, prices in (
            (
                "hammer",
                self.tr("In buildings, for each level"),
                {building_name(kind): each.cost for kind, each in rules.buildings.items()},
            ),
            (
                "infantry",
                self.tr("In units, for each level"),
                {unit_name(kind): each.cost for kind, each in rules.recruits.items()},
            ),
        ):
            if spent := [f"{what} {price[commodity]}" for what, price in prices.items() if price[commodity]]:
                yield Entry(name, title, ", ".join(spent))
