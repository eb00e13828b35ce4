"""The articles, in their order. Every figure comes from the rules of the game in hand."""

from PySide6.QtCore import QCoreApplication, QObject

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.skysiege.encyclopedia.breeds import BreedPages
from dragons_client.games.skysiege.encyclopedia.plates import building, dragon, plate, relic, sun_plate
from dragons_client.games.skysiege.keys import bound_keys
from dragons_client.games.skysiege.vocabulary import aim_of, relic_gift, relic_name, site_name, site_purpose
from dragons_client.theme.wording import decimal
from shared.games.options import Choice, Switch
from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.formulas import cost
from shared.games.skysiege.names import RELICS
from shared.games.skysiege.setting import Setting

_OPTION_ICONS = {
    "victory": "crown",
    "tough_home": "shield",
    "wait_seconds": "hourglass",
    "gold_while_waiting": "coin",
    "gold_curve": "scales",
    "unlocking": "lock",
    "team_purse": "people",
    "towers_consume": "city",
    "minute_limit": "hourglass",
}


class Articles(QObject):
    """Its pictures wear the colours of ``team``."""

    def __init__(self, setting: Setting, team: int) -> None:
        super().__init__()
        self._setting, self._rules, self._team = setting, setting.rules, team

    def all(self) -> list[Article]:
        pages = BreedPages(self._setting, self._team)
        first = self._aim(), self._flying(), self._sun(), self._gold()
        return [*first, *pages.breeds(), self._building(), pages.towers(), self._relics(), self._options()]

    def _aim(self) -> Article:
        score, terms = self._rules.score, self._setting.terms
        entries = (
            Entry(
                "skull",
                self.tr("Falling"),
                self.tr("A slain dragon is gone, but you are not out: you buy another, at a roost."),
                self.tr(
                    "The wait is {n} s. A new dragon is shielded for {shield} s, or until it attacks. "
                    "It hovers at its roost until it first flies forward."
                ).format(n=terms.wait_seconds, shield=decimal(self._rules.dragons.shield_seconds)),
            ),
            Entry(
                "hourglass",
                self.tr("The time limit"),
                self.tr("The team with more roosts wins, or else the one with the better score."),
                self.tr("After {n} min.").format(n=terms.minute_limit),
            ),
            Entry(
                "podium",
                self.tr("Score"),
                self.tr(
                    "{kill} for a dragon, {razed} for a building, and {built} for each purse built."
                ).format(kill=score.kill, razed=score.building, built=score.purse_built),
            ),
        )
        story = aim_of(terms) + " " + self.tr("Mines pay for better dragons, and towers buy you time.")
        picture = plate(dragon("ember", self._team), building("roost", 1 - self._team))
        return Article("aim", "crown", self.tr("The siege"), picture, story, entries)

    def _flying(self) -> Article:
        told = (
            ("wing", self.tr("Thrust"), self.tr("{thrust} speeds you the way you face. {brake} brakes.")),
            ("compass", self.tr("Turning"), self.tr("You turn to the mouse, or with {left} and {right}.")),
            (
                "flame",
                self.tr("Breath"),
                self.tr("{main} and {special} attack straight ahead. Both use breath, which returns."),
            ),
            (
                "home",
                self.tr("Perching"),
                self.tr("Hold {use} inside a site’s ring, without thrust, and you drift along with it."),
            ),
        )
        entries = [Entry(icon, title, text.format(**bound_keys())) for icon, title, text in told]
        story = self.tr(
            "A dragon glides on when you let go, so you can fly one way and shoot another. Shots take time: "
            "aim ahead of what moves. You bounce off the edge of the sky."
        )
        picture = plate(dragon("gale", self._team), dragon("rime", 1 - self._team))
        return Article("flying", "wing", self.tr("Flying"), picture, story, entries)

    def _sun(self) -> Article:
        entries = (
            Entry(
                "fire",
                self.tr("Its pull"),
                self.tr("Strongest at its surface, and a quarter of that twice as far from its middle."),
                self.tr("{pull} at the surface. The weakest breed’s thrust is {thrust}.").format(
                    pull=self._rules.sun.pull, thrust=min(each.thrust for each in self._rules.breeds.values())
                ),
            ),
            Entry(
                "route",
                self.tr("Orbits"),
                self.tr(
                    "Isles, towers and roosts all circle it. Meet a roost head-on, or chase it the long way."
                ),
            ),
            Entry(
                "sword",
                self.tr("Driven in"),
                self.tr("Whoever hurt a dragon in its last {n} s is paid for it.").format(
                    n=decimal(self._rules.dragons.blame_seconds)
                ),
            ),
        )
        story = self.tr("The sun pulls every dragon, and kills any that touches it, whatever its health.")
        return Article(
            "sun", "fire", self.tr("The sun"), sun_plate(dragon("gale", self._team)), story, entries
        )

    def _gold(self) -> Article:
        gold, terms = self._rules.gold, self._setting.terms
        curve = self.tr("{empty}% of that in an empty purse, and {full}% in a full one.")
        entries = (
            Entry(
                "coin",
                self.tr("Growth"),
                self.tr(
                    "{n} a second, and {roost} for each roost and {mine} for each mine of your team."
                ).format(n=decimal(gold.growth), roost=decimal(gold.a_roost), mine=decimal(gold.a_mine)),
                curve.format(empty=gold.when_empty, full=gold.when_full) if terms.gold_curve else "",
            ),
            Entry(
                "scales",
                self.tr("A full purse"),
                self.tr("It holds {n} gold for each player, and then grows no more.").format(n=gold.purse),
            ),
            Entry(
                "sword",
                self.tr("Bounties"),
                self.tr("{dragon}% of a slain dragon’s price, and {building}% of a razed building’s.").format(
                    dragon=gold.dragon_bounty, building=gold.building_bounty
                ),
            ),
        )
        story = self.tr("Your gold is your own. It buys dragons, and builds and mends.")
        if terms.team_purse:
            story = self.tr("Your team shares one purse. It buys dragons, and builds and mends.")
        return Article("gold", "coin", self.tr("Gold"), plate(building("mine", self._team)), story, entries)

    def _building(self) -> Article:
        rules, figures = self._rules, self.tr("{cost} gold, {health} hit points.")
        uses = {
            "roost": self.tr("Hold {use} there to regain breath."),
            "village": self.tr("Hold {use} there, and helpers fly out to you."),
        }
        entries = [
            Entry(
                plate(building(kind, self._team)),
                site_name(kind),
                f"{site_purpose(kind)} {uses.get(kind, '').format(**bound_keys())}".strip(),
                figures.format(cost=round(cost(rules, kind)), health=its.health),
            )
            for kind, its in rules.buildings.items()
        ]
        mending = self.tr("Hold {use} at a damaged building. All its hit points cost {n}% of its price.")
        entries.append(
            Entry("hammer", self.tr("Mending"), mending.format(n=rules.building.repair, **bound_keys()))
        )
        story = self.tr(
            "Hold {use} inside a site’s ring. Each builder spends {rate} gold a second, so together you are "
            "faster. A building works only when it is finished, and is lost if left unfinished for {n} s."
        ).format(
            rate=decimal(rules.building.gold_a_second),
            n=decimal(rules.building.abandoned_seconds),
            **bound_keys(),
        )
        picture = plate(
            building("roost", self._team), building("village", self._team), building("mine", self._team)
        )
        return Article("building", "hammer", self.tr("Building"), picture, story, entries)

    def _relics(self) -> Article:
        entries = [
            Entry(plate(relic(name)), relic_name(name), relic_gift(self._rules, name)) for name in RELICS
        ]
        story = self.tr(
            "About once in {n} s a relic appears over an isle. The first dragon to touch it keeps it for "
            "life. It does nothing for a tower."
        ).format(n=self._rules.relics.every_seconds)
        return Article("relics", "gem", self.tr("Relics"), plate(*map(relic, RELICS)), story, entries)

    def _options(self) -> Article:
        entries = []
        for option in DECLARATION.options:
            if option.key in _OPTION_ICONS:
                value = getattr(self._setting.terms, option.key)
                if isinstance(option, Switch):
                    value = self.tr("on") if value else self.tr("off")
                elif isinstance(option, Choice):
                    value = _option_words(dict(option.choices)[value])
                title = f"{_option_words(option.label)}: {value}"
                entries.append(Entry(_OPTION_ICONS[option.key], title, _option_words(option.help)))
        story = self.tr("What the host has chosen for this game. The map is {map}.")
        story = story.format(map=_option_words(self._setting.sky.title))
        picture = plate(building("roost", 0), building("roost", 1))
        return Article("options", "gear", self.tr("Options"), picture, story, entries)


def _option_words(words: str) -> str:
    return QCoreApplication.translate("Options", words)
