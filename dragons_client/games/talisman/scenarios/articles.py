"""The articles on the scenarios that this game is played with, and the briefing's short ones."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dragons_client.encyclopedia.article import Article, Entry, Picture
from dragons_client.games.talisman.encyclopedia import plates
from dragons_client.games.talisman.encyclopedia.topics import Topics
from dragons_client.games.talisman.portrait import paint_likeness
from dragons_client.games.talisman.vocabulary import date, word
from dragons_client.scenarios.briefing import abridged
from dragons_client.scenarios.flagship.emblem import paint_ribbon
from dragons_client.scenarios.flagship.terms import ranking, terms
from shared.games.talisman.formulas.dragons import food, stage, traits
from shared.games.talisman.scenarios.flagship import own_flagship
from shared.scenarios.flagship.sight import FlagshipSight
from shared.scenarios.stack import flagship_sight, winter_sight
from shared.scenarios.winter.sight import WinterSight


class ScenarioTopics(Topics):
    def articles(self) -> list[Article]:
        found = []
        if flagship := flagship_sight(self.view):
            found.append(self._flagship(flagship))
        if winter := winter_sight(self.view):
            found.append(self._winter(winter))
        return found

    def briefs(self) -> list[Article]:
        """Each article's first paragraph and first entries, about the player's own flagship."""
        briefs = [abridged(each) for each in self.articles()]
        if own := own_flagship(self.view):
            able, grown = traits(self.rules, own), stage(self.rules, own)
            text = self.tr(
                "If it dies, deserts or changes hands, you are out. Guard it with dragons, not walls."
            )
            build = self.tr(
                "{breed}: strength {strength}, armour {armour}, speed {speed}. Eats {food} gold at home."
            )
            figures = build.format(
                breed=word(own.breed),
                strength=able.strength,
                armour=able.armour,
                speed=able.speed,
                food=food(self.rules, grown, at_home=True),
            )
            title = self.tr("{dragon} is your flagship").format(dragon=own.name)
            briefs[0] = replace(briefs[0], title=title, text=f"{text}\n{figures}")
        return briefs

    def _flagship(self, sight: FlagshipSight) -> Article:
        text = self.tr(
            "Each player has an elder dragon as flagship, and is out if it dies or changes hands."
            "\n\nOn the map it wears golden rays and a pennant, as does any rival’s that is named to you."
        )
        entries = [
            *terms(sight),
            Entry(
                "skull",
                self.tr("Victors"),
                self.tr("A gift makes no victor. Two who beat each other in one month inherit nothing."),
            ),
            Entry(
                "city",
                self.tr("What is left"),
                self.tr(
                    "Cities that are not inherited lie free and in ruins. A Talisman part is never lost."
                ),
            ),
            Entry("podium", self.tr("Ranks (Ctrl+K)"), ranking()),
        ]
        return Article("flagship", "flagship", self.tr("Flagship"), self._likeness(), text, entries)

    def _likeness(self) -> Picture:
        own = own_flagship(self.view)

        def paint(painter: QPainter, box: QRectF) -> None:
            paint_likeness(painter, box, own.breed if own else "strong", "elder")
            paint_ribbon(painter, box.topLeft() + QPointF(7, 7))

        return paint

    def _winter(self, sight: WinterSight) -> Article:
        rules = sight.rules
        text = self.tr(
            "Frost closes in from the map’s edges. The game’s last month is {date}, month {month}."
            "\n\nSnow lies where the frost has come, and a dashed line shows where it comes next. "
            "Point at any area to see when it freezes."
        ).format(date=date(sight.last_turn), month=sight.last_turn)
        entries = [
            Entry(
                "hourglass",
                self.tr("The schedule"),
                self.tr("The edge freezes in {first}, and the middle of the map in {last}.").format(
                    first=date(sight.rings[0]), last=date(sight.rings[-1])
                ),
            ),
            Entry(
                "city",
                self.tr("Cities starve"),
                self.tr("A frozen city loses {n}% of its people and its defence each month.").format(
                    n=rules.starving
                ),
            ),
            Entry(
                "moon",
                self.tr("Dragons tire"),
                self.tr("A dragon that ends a month in the frost gains {n} weariness.").format(
                    n=rules.tiring
                ),
            ),
            Entry(
                "flame",
                self.tr("Hearths"),
                self.tr("Your home shelters what is yours within {n} areas of it, until {date}.").format(
                    n=rules.hearth, date=date(sight.hearths_fail)
                ),
            ),
        ]
        return Article("winter", "snow", self.tr("Long Winter"), plates.snowscape, text, entries)
