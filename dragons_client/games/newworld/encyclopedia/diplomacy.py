"""Articles on treaties and independence."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.diplomacy.words import LEVEL_ICONS, ROYAL_ARMS, level_meaning, level_name
from dragons_client.games.newworld.encyclopedia.plates import THEIRS, scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics
from shared.games.newworld.diplomacy.ladder import LEVELS
from shared.games.newworld.land.terrain import Terrain


class DiplomacyTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._treaties(), self._independence()]

    def _treaties(self) -> Article:
        return Article(
            "treaties",
            "scroll",
            self.tr("Treaties"),
            scene(Terrain.RIVER, [unit("leader"), unit("leader", arms=THEIRS, facing=-1)]),
            self.tr(
                "Standing rises one level at a time, by an offer that is accepted within {n} "
                "turns. Either side can lower it alone, and war breaks any treaty. Only the two "
                "know of it."
            ).format(n=self.rules.diplomacy.offer_turns),
            [
                Entry(LEVEL_ICONS[level], level_name(level), level_meaning(level))
                for level in reversed(LEVELS)
            ],
        )

    def _independence(self) -> Article:
        rules, crown = self.rules.diplomacy.independence, self.rules.diplomacy.crown
        needs = self.tr(
            "A city centre of level {level}, {people} people in all, and time for the war "
            "before the last turn."
        )
        army = self.tr(
            "It is sighted after {turns} turns, lands, and marches on your greatest colony. "
            "It has {least} soldiers of level {level}, and one more for every {people} of "
            "your people, up to {most}."
        )
        defence = self.tr(
            "Once it is ashore you can attack it. At the colony it meets the militia, the "
            "fort and all soldiers in or beside the centre. It gives up after {n} assaults."
        )
        defeat = self.tr(
            "It takes {share}% of the colony’s stores and sails home. You are loyal again, "
            "without the points, and must wait {n} turns to declare anew."
        )
        return Article(
            "independence",
            "crown",
            self.tr("Independence"),
            scene(Terrain.OCEAN, [unit("ship", arms=ROYAL_ARMS, facing=-1)] * 3),
            self.tr(
                "Independence is declared on the Nations screen, and all are told. It is worth "
                "{points} points for as long as it lasts, and ends trade with the mother country."
            ).format(points=rules.points),
            [
                Entry(
                    "colony",
                    self.tr("What it needs"),
                    needs.format(level=rules.centre_level, people=rules.people),
                ),
                Entry(
                    "ship",
                    self.tr("The royal army"),
                    army.format(
                        turns=crown.muster + 1,
                        least=crown.soldiers,
                        level=crown.level,
                        people=crown.people_a_soldier,
                        most=crown.most_soldiers,
                    ),
                ),
                Entry("shield", self.tr("Beating it"), defence.format(n=crown.assaults)),
                Entry(
                    "flame", self.tr("If it wins"), defeat.format(share=crown.plunder, n=rules.again_after)
                ),
            ],
        )
