"""Articles on the nations and their abilities."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.encyclopedia.topics import Topics, dotted
from dragons_client.games.newworld.glory.portrait import portrait
from dragons_client.games.newworld.glory.words import (
    abilities_listed,
    ability_words,
    bonuses_listed,
    gambler_needs,
    nation_name,
)
from shared.games.newworld.glory.charter import ABILITIES, Ability, Charter
from shared.games.newworld.glory.points import CAN_BE_LOST


class GloryTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._nations(), self._abilities()]

    def _nations(self) -> Article:
        own, nations = self.view.charter, list(self.rules.glory.nations.values())
        is_seated = self.view.seat is not None
        entries = [
            Entry(
                portrait(each),
                self.tr("{nation} (yours)").format(nation=nation_name(each))
                if is_seated and each == own
                else each.name,
                abilities_listed(each),
                bonuses_listed(each),
            )
            for each in ([own] if is_seated else []) + [each for each in nations if each != own]
        ]
        text = self.tr(
            "A nation has a bonus to each activity’s points, and abilities that earn more. They change what "
            "you score, and nothing else. In the lobby each player picks one, or builds one for {budget} "
            "points. Nobody is told another’s until the game is over."
        ).format(budget=self.rules.glory.custom.budget)
        return Article("charters", "flag", self.tr("The nations"), portrait(own), text, entries)

    def _abilities(self) -> Article:
        own = self.view.charter.abilities
        text = self.tr(
            "Activity points are those for colonies, exploration, diplomacy and combat, with your bonuses. "
            "Each line of a score is rounded down. For the Spy, the leader is whoever has the best public "
            "total before any Spy points, and all who share it lead."
        )
        entries = [self._ability(each) for each in sorted(ABILITIES, key=lambda each: each not in own)]
        picture = portrait(Charter(abilities=("miser", "general", "missionary")))
        return Article("abilities", "star", self.tr("Abilities"), picture, text, entries)

    def _ability(self, ability: Ability) -> Entry:
        words = ability_words(ability, self.rules.glory.abilities)
        notes = (
            self.tr("Yours") if ability in self.view.charter.abilities else "",
            self.tr("Can be lost") if ability in CAN_BE_LOST else self.tr("Never lost"),
        )
        needs = gambler_needs() if ability == "gambler" else ""
        return Entry(words.icon, words.title, f"{words.how} {words.detail} {needs}".strip(), dotted(notes))
