"""The articles, in their order. Every figure comes from the rules of the game in hand."""

from PySide6.QtCore import QObject

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.throne.encyclopedia.plates import landscape, portrait
from dragons_client.games.throne.vocabulary import terrain_name
from dragons_client.theme.wording import decimal, signed
from shared.games.throne.formulas import round_chance
from shared.games.throne.odds import win_chance
from shared.games.throne.rules import Rules
from shared.games.throne.terrain import Terrain

_ARMIES = ((10, 10), (15, 10), (20, 10))


class Articles(QObject):
    def __init__(self, rules: Rules, tick_seconds: float) -> None:
        super().__init__()
        self._rules, self._tick_seconds = rules, tick_seconds

    def all(self) -> list[Article]:
        return [self._aim(), self._moving(), self._land(), self._towns(), self._battle()]

    def _aim(self) -> Article:
        worth = self._rules.score
        entries = (
            Entry(
                "skull",
                self.tr("Falling"),
                self.tr(
                    "A player with no city is out, whatever towns are left. Their troops vanish and their "
                    "land is free."
                ),
            ),
            Entry(
                "hourglass",
                self.tr("The time limit"),
                self.tr("If several still stand when time is up, the best score wins."),
                self.tr("{city} for a city, {town} for a town, and {square} for every square.").format(
                    city=worth.city, town=worth.town, square=worth.square
                ),
            ),
            Entry(
                "people",
                self.tr("Teams"),
                self.tr(
                    "Team-mates win together, and see into each other’s forests. Troops that enter a "
                    "team-mate’s town, city or army join it."
                ),
            ),
        )
        story = self.tr(
            "The throne is broken, and you have one city. Raise troops, and take every rival city before "
            "yours fall. There are no turns."
        )
        return Article(
            "aim",
            "crown",
            self.tr("The throne"),
            landscape("^^f..ff ^fC..f. ff..~t. .t.~~.. f...C.^ ff.t.^# f....^#"),
            story,
            entries,
        )

    def _moving(self) -> Article:
        tick, costs = self._rules.tick, self._rules.costs
        entries = (
            Entry(
                "fist",
                self.tr("Action points"),
                self.tr("They come at every tick, and can be saved."),
                self.tr("{n}, and {city} for each city, every {seconds} s.").format(
                    n=tick.points, city=tick.points_a_city, seconds=self._seconds(1)
                ),
            ),
            Entry(
                "compass",
                self.tr("A move"),
                self.tr("Troops go one square, diagonals included, and claim it."),
                self.tr("{own} points a troop into your own land, {other} into any other.").format(
                    own=costs.own_land, other=costs.other_land
                ),
            ),
            Entry(
                "map",
                self.tr("A march"),
                self.tr(
                    "A longer drag finds the cheapest way, and waits for points at each step. It halts if "
                    "the odds ahead turn against it. Right-click it to cancel."
                ),
            ),
        )
        story = self.tr(
            "Drag from your troops to a square. As many go as your points allow, unless you type a number "
            "or turn the wheel. A refused move costs nothing."
        )
        picture = landscape("ff..^^ f.t..^ ....f. ~..ff. ~~C... .....f")
        return Article("moving", "fist", self.tr("Points and moves"), picture, story, entries)

    def _land(self) -> Article:
        hazards = self._rules.hazards
        texts = {
            Terrain.PLAINS: self.tr("Open farmland."),
            Terrain.TOWN: self.tr("Recruits, and can become a city."),
            Terrain.CITY: self.tr("Recruits, earns points, and keeps you in the game."),
            Terrain.FOREST: self.tr(
                "Rivals see who owns it, but only “?” for its troops, even if there are none."
            ),
            Terrain.MOUNTAIN: self.tr(
                "{chance}% of the time it turns back up to {share}% of those who enter. Their points are "
                "spent."
            ).format(chance=hazards.mountain_chance, share=hazards.mountain_share),
            Terrain.SWAMP: self.tr("{chance}% of the time it swallows one of those who enter.").format(
                chance=hazards.swamp_chance
            ),
            Terrain.CRAG: self.tr("Cannot be entered."),
        }
        entries = [
            Entry(portrait(terrain), terrain_name(terrain), text, self._figures(terrain))
            for terrain, text in texts.items()
        ]
        story = self.tr(
            "The square that you attack from, and the one that is defended, both shift the odds. The "
            "people of a square feed the towns beside it."
        )
        picture = landscape("^^##^f f^#^ff ff..t. ..C..~ f..~~~ ff.~~.")
        return Article("land", "map", self.tr("Terrain"), picture, story, entries)

    def _figures(self, terrain: Terrain) -> str:
        ground = self._rules.terrain.of(terrain)
        figures = self.tr("Attack {attack}, defence {defence}, people {people}.").format(
            attack=signed(ground.attack), defence=signed(ground.defence), people=ground.population
        )
        return "" if terrain is Terrain.CRAG else figures

    def _towns(self) -> Article:
        recruiting, costs, price = self._rules.recruiting, self._rules.costs, self.tr("{n} points.")
        entries = (
            Entry(
                "people",
                self.tr("Recruiting"),
                self.tr("It is free, and draws on the eight squares around, except a rival’s."),
                self.tr("A troop for every {n} people, once in {seconds} s.").format(
                    n=recruiting.people_a_troop, seconds=self._seconds(recruiting.wait)
                ),
            ),
            Entry(
                "hourglass",
                self.tr("Recruiting early"),
                self.tr(
                    "It fails as often as the share of the ring that is still dark. Either way, the wait "
                    "begins again."
                ),
            ),
            Entry(
                "city",
                self.tr("Building"),
                self.tr("Makes a town of yours a city."),
                price.format(n=costs.build),
            ),
            Entry(
                "flame",
                self.tr("Destroying"),
                self.tr("Razes a town or city of yours, but never your last city."),
                price.format(n=costs.destroy),
            ),
        )
        story = self.tr(
            "Each town and city of yours wears a ring, which fills as its recruits gather. When it is "
            "whole and green, a click raises them."
        )
        picture = landscape("ff..f f.t.. ..... ..C.f ~..ff")
        return Article("towns", "city", self.tr("Towns and cities"), picture, story, entries)

    def _battle(self) -> Article:
        entries = []
        for title, source, target in (
            (self.tr("On open plains"), Terrain.PLAINS, Terrain.PLAINS),
            (self.tr("From plains against a city"), Terrain.PLAINS, Terrain.CITY),
            (self.tr("From a mountain against a city"), Terrain.MOUNTAIN, Terrain.CITY),
            (self.tr("Out of a swamp against a town"), Terrain.SWAMP, Terrain.TOWN),
        ):
            chance = round_chance(self._rules, source, target)
            odds = "\n".join(
                self.tr("{n} beat {m}: {chance}%").format(
                    n=n, m=m, chance=round(100 * win_chance(n, m, chance))
                )
                for n, m in _ARMIES
            )
            rounds = self.tr("The attacker wins {n}% of the rounds.").format(n=chance)
            entries.append(Entry("sword", title, rounds, odds))
        story = self.tr(
            "Move into a rival’s troops, and a battle begins. In each round one side loses a troop, until "
            "one has none. The attacker wins a round {n}% of the time, plus the attack of its square, "
            "less the defence of the other."
        ).format(n=self._rules.battle.chance)
        picture = landscape("##^^f #^^.f .^Cff ...ff ~~...")
        return Article("battle", "sword", self.tr("Battle"), picture, story, entries)

    def _seconds(self, ticks: int) -> str:
        return decimal(ticks * self._tick_seconds)
