"""The articles on the month, the Talisman, the land and other players."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.talisman.encyclopedia import plates
from dragons_client.games.talisman.encyclopedia.topics import Topics
from dragons_client.games.talisman.vocabulary import terrain_name
from dragons_client.theme import palette
from shared.grid.terrain import Terrain
from shared.scenarios.stack import only_flagships_win


class WorldTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._month(), self._talisman(), self._terrains(), self._truces()]

    def _month(self) -> Article:
        text = self.tr(
            "Everyone plans at once. When the countdown ends, or all are ready, the month "
            "plays out in the order shown here, and no seat goes first.\n\nOrders stand until"
            " you change them. A cast, a gift or a purchase happens once."
        )
        entries = [
            Entry("spell", self.tr("Spells"), self.tr("Your orders are taken, and casts take effect.")),
            Entry("wing", self.tr("Flight"), self.tr("Dragons fly, and fight the enemies that they spot.")),
            Entry(
                "sword",
                self.tr("Assaults and searches"),
                self.tr("Cities are stormed, and searchers look for parts."),
            ),
            Entry("coin", self.tr("Taxes and bills"), self.tr("Then cities grow, or rebel.")),
            Entry(
                "egg",
                self.tr("Eggs and research"),
                self.tr("Eggs warm, spells are learnt, and mana recovers."),
            ),
            Entry(
                "crown",
                self.tr("Rest and victory"),
                self.tr("Dragons heal and age. The fallen are out, and a winner is named."),
            ),
        ]
        return Article(
            "month", "hourglass", self.tr("The month"), plates.scene("title/dragon.jpg"), text, entries
        )

    def _talisman(self) -> Article:
        hunt, score = self.rules.talisman, self.rules.score
        first, second, third = hunt.wake_months
        text = self.tr(
            "Hold all three parts at the end of a month, and you win. So does the last "
            "wizard left.\n\nThe parts lie hidden on land, and wake around months {first}, "
            "{second} and {third}. A sleeping part cannot be found."
        ).format(first=first, second=second, third=third)
        if only_flagships_win(self.view):
            text = self.tr("In this game only the last flagship wins. Otherwise:") + " " + text
        entries = [
            Entry(
                "compass",
                self.tr("Rumours"),
                self.tr(
                    "A conquered free city tells of a region, of radius {n}, that holds a part. The"
                    " map shades it violet."
                ).format(n=hunt.rumour),
            ),
            Entry(
                "search",
                self.tr("Clues"),
                self.tr(
                    "A search tells if a part is near (within {near}), or its bearing (within "
                    "{sense}). A searcher follows clues as far as {roam} from its goal."
                ).format(near=hunt.near, sense=hunt.sense, roam=hunt.roam),
            ),
            Entry(
                "lock",
                self.tr("Carriers and the vault"),
                self.tr(
                    "A carrier's killer takes its parts. Each part in the vault adds {n} uprising a"
                    " month at home, and more as time goes by."
                ).format(n=hunt.vault_unrest),
            ),
            Entry(
                "gem",
                self.tr("Two parts"),
                self.tr(
                    "Their holder is shown to all. After {n} months the third tears free and joins them."
                ).format(n=hunt.months_to_tear_free),
            ),
            Entry(
                "scales",
                self.tr("Deadlock"),
                self.tr(
                    "If three rivals hold a part each for {n} months, the one held longest hides anew."
                ).format(n=hunt.months_of_deadlock),
            ),
            Entry(
                "crown",
                self.tr("Score"),
                self.tr(
                    "At a month limit the best score wins: {part} a part, {city} a city, {dragon} a"
                    " dragon, {spell} a spell."
                ).format(part=score.part, city=score.city, dragon=score.dragon, spell=score.spell),
            ),
        ]
        return Article(
            "talisman",
            "gem",
            self.tr("The Talisman"),
            plates.scene("magic/casting-room.jpg", ["gem"] * 3, palette.TALISMAN),
            text,
            entries,
        )

    def _terrains(self) -> Article:
        sight = self.rules.sight
        text = self.tr(
            "A dragon has its speed in flight points each month, and pays for every area "
            "that it enters. Cover hides it from rivals. Search is the usual chance to find"
            " a part that lies there, and growth is a city's.\n\nYou see {home} areas from "
            "home, {city} from a city and {dragon} from a dragon. The rest is remembered, "
            "or unexplored. No dragon rests on water."
        ).format(home=sight.home, city=sight.city, dragon=sight.dragon)
        entries = [self._terrain(terrain) for terrain in Terrain if terrain != Terrain.UNKNOWN]
        return Article("terrains", "map", self.tr("Terrains"), plates.scene("title/atlas.jpg"), text, entries)

    def _truces(self) -> Article:
        text = self.tr(
            "Nobody need fight everyone. Truces and gifts are arranged under Council, and "
            "the chat reaches one player, your team or all."
        )
        entries = [
            Entry(
                "people",
                self.tr("Teams"),
                self.tr("A team shares its sight, counts its parts together, and wins together."),
            ),
            Entry(
                "scales",
                self.tr("Truces"),
                self.tr("A truce begins when both want it, and takes a month's notice to break."),
            ),
            Entry("gift", self.tr("Gifts"), self.tr("You can give gold, eggs, dragons and cities.")),
            Entry(
                "home",
                self.tr("Peace at home"),
                self.tr("For the first {n} months no rival can assault a home city or cast on it.").format(
                    n=self.view.terms.safe_months
                ),
            ),
            Entry(
                "skull",
                self.tr("Defeat"),
                self.tr("You are out if you lose your home, or have neither eggs nor dragons."),
            ),
        ]
        return Article(
            "truces",
            "people",
            self.tr("Teams and truces"),
            plates.scene("magic/laboratory.jpg", ["shield", "scales", "gift"]),
            text,
            entries,
        )

    def _terrain(self, terrain: Terrain) -> Entry:
        ground = self.rules.terrain.of(terrain)
        text = self.tr("Flight {flight} · cover {cover} · search {search}% · growth {growth}%").format(
            flight=ground.flight, cover=ground.cover, search=ground.search, growth=ground.growth
        )
        return Entry(plates.land(terrain), terrain_name(terrain), text)
