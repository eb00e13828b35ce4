"""The article on Flagship, where it is played, and the briefing's short one."""

from dataclasses import replace

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.encyclopedia.plates import scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics
from dragons_client.scenarios.briefing import abridged
from dragons_client.scenarios.flagship.terms import ranking, terms
from dragons_client.theme.wording import plural
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.scenarios.flagship import flagship_name, own_flagship


class ScenarioTopics(Topics):
    def articles(self) -> list[Article]:
        if (sight := self.view.scenarios.flagship) is None:
            return []
        text = self.tr(
            "Each nation has a ship as flagship, and is out if it is sunk. Only a ship can "
            "sink it, and only in war."
        )
        text += "\n\n" + self.tr(
            "On the map it wears golden rays and a pennant, as does any rival’s that is named to you."
        )
        entries = [
            *terms(sight, plural(sight.leash.range, self.tr("one square"), self.tr("{n} squares"))),
            Entry(
                "home",
                self.tr("Home"),
                self.tr(
                    "Where it began, until you have a colony. Then it is the sea nearest to your "
                    "first colony, and the leash moves there at once."
                ),
            ),
            Entry(
                "skull",
                self.tr("Victors"),
                self.tr(
                    "Whoever sinks it, or takes the last colony of a nation that then goes out. Two "
                    "who beat each other in one turn inherit nothing."
                ),
            ),
            Entry("podium", self.tr("Ranks (Ctrl+K)"), ranking()),
        ]
        return [
            Article(
                "flagship",
                "flagship",
                self.tr("Flagship"),
                scene(Terrain.OCEAN, [unit("ship")]),
                text,
                entries,
            )
        ]

    def briefs(self) -> list[Article]:
        briefs = [abridged(each) for each in self.articles()]
        if own := own_flagship(self.view):
            title = self.tr("{ship} is your flagship").format(ship=flagship_name(self.view, own.id))
            text = self.tr(
                "A ship of level {level}. If it is sunk, you are out. Guard it with other ships "
                "on its square. Its home moves to the coast by your first colony."
            )
            briefs[0] = replace(briefs[0], title=title, text=text.format(level=own.level))
        return briefs
