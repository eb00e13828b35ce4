"""Articles on each mission."""

from typing import get_args

from dragons_client.encyclopedia.article import Article, Entry, Picture
from dragons_client.games.newworld.encyclopedia.plates import THEIRS, building, scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics
from dragons_client.games.newworld.vocabulary import amounts, mission_icon, mission_name, unit_name
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.unit import KINDS, MOST_WAYPOINTS, Mission

_PICTURES: dict[Mission, Picture] = {
    "wait": scene(Terrain.FOREST, [unit("infantry")]),
    "go": scene(Terrain.RIVER, [unit("artillery"), unit("infantry"), unit("leader")]),
    "explore": scene(Terrain.MOUNTAIN, [unit("explorer")]),
    "found": scene(Terrain.GRASS, [unit("settler"), building("centre")]),
    "take": scene(Terrain.GRASS, [unit("cavalry"), unit("infantry"), building("fort")]),
    "destroy": scene(Terrain.OCEAN, [unit("ship"), unit("ship", arms=THEIRS, facing=-1)]),
}


class MissionTopics(Topics):
    def articles(self) -> list[Article]:
        missions: tuple[Mission, ...] = get_args(Mission)
        overview = Article(
            "missions",
            "route",
            self.tr("Missions"),
            _PICTURES["go"],
            self.tr(
                "A unit carries on with its mission from turn to turn, unless you tell it not to, and one "
                "switch halts them all. Everyone’s plans are carried out together, so a rival can thwart a "
                "move."
            ),
            [Entry(mission_icon(each), mission_name(each), self._story(each)) for each in missions],
        )
        return [overview, *map(self._mission, missions)]

    def _story(self, mission: Mission) -> str:
        return {
            "wait": self.tr("The unit stays where it is, and defends itself if it is attacked."),
            "go": self.tr(
                "The unit takes the quickest known way to a square, over as many turns as it needs."
            ),
            "explore": self.tr("The unit seeks out land that you have not seen, all by itself."),
            "found": self.tr(
                "A settler, or a leader who holds one, goes to a square and founds a colony there."
            ),
            "take": self.tr("Soldiers march on a colony or a village, and fight to keep it."),
            "destroy": self.tr("Soldiers or ships hunt a target down. A colony that falls to them is burnt."),
        }[mission]

    def _mission(self, mission: Mission) -> Article:
        able = ", ".join(unit_name(kind) for kind in KINDS if mission in self.rules.units[kind].missions)
        entries = [Entry("people", self.tr("Who can"), able), *self._details(mission)]
        return Article(
            f"missions/{mission}",
            mission_icon(mission),
            mission_name(mission),
            _PICTURES[mission],
            self._story(mission),
            entries,
            minor=True,
        )

    def _details(self, mission: Mission) -> list[Entry]:
        colonies = self.rules.colonies
        war = Entry(
            "sword",
            self.tr("War first"),
            self.tr("A rival can be attacked only in war. A tribe can be attacked at any time."),
        )
        together = self.tr(
            "All your units with one target fight together. An assault waits for those who are on their "
            "way and within {squares} squares."
        )
        rally = Entry("leader", self.tr("Together"), together.format(squares=self.rules.battle.rally))
        match mission:
            case "wait":
                return [
                    Entry(
                        "shield",
                        self.tr("A garrison"),
                        self.tr("Soldiers in or beside a city centre join its defence."),
                    )
                ]
            case "go":
                return [
                    Entry(
                        "route",
                        self.tr("Waypoints"),
                        self.tr("A path may pass up to {most} squares of your choice.").format(
                            most=MOST_WAYPOINTS
                        ),
                    ),
                    Entry(
                        "eye",
                        self.tr("Unknown land"),
                        self.tr(
                            "A path reckons with {cost} movement for a square that you have not seen."
                        ).format(cost=self.rules.terrain.unknown),
                    ),
                ]
            case "explore":
                points = self.tr("A point for every {squares} squares that you reveal before anyone else.")
                steps = self.tr(
                    "While planning you can step a unit for good, and see the land at once. Rivals are "
                    "shown only when the turn ends."
                )
                return [
                    Entry(
                        "star", self.tr("Points"), points.format(squares=self.rules.points.squares_a_point)
                    ),
                    *([Entry("compass", self.tr("Stepping"), steps)] if self.view.terms.steps else []),
                ]
            case "found":
                site = self.tr(
                    "Flat land outside every tribe’s range, with {squares} free, flat squares within two "
                    "of it and room for a farm."
                )
                apart = self.tr(
                    "It must lie {squares} squares from any other colony. A nation with {most} can found "
                    "no more."
                )
                return [
                    Entry("map", self.tr("The site"), site.format(squares=colonies.flat_land)),
                    Entry(
                        "colony",
                        self.tr("Neighbours"),
                        apart.format(squares=2 * colonies.widest_reach + 1, most=colonies.most_colonies),
                    ),
                    Entry(
                        "crops",
                        self.tr("First stores"),
                        self.tr("For each level of the settler:"),
                        amounts(colonies.first_stores),
                    ),
                ]
            case "take":
                spoils = self.tr(
                    "{percent}% of its people stay, with a contentment of at most {contentment}."
                )
                return [
                    war,
                    rally,
                    Entry(
                        "colony",
                        self.tr("A colony that is taken"),
                        spoils.format(
                            percent=colonies.conquered_people, contentment=colonies.conquered_contentment
                        ),
                    ),
                ]
            case "destroy":
                return [
                    war,
                    rally,
                    Entry(
                        "ship",
                        self.tr("At sea"),
                        self.tr("Only a ship can attack a ship, and it can attack nothing else."),
                    ),
                ]
