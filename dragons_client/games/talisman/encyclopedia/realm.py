"""The articles on cities, money and eggs."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.talisman.encyclopedia import plates
from dragons_client.games.talisman.encyclopedia.topics import Topics
from dragons_client.theme.wording import number
from shared.games.talisman.formulas.eggs import heat_cost, heat_quality, months_to_hatch
from shared.games.talisman.pieces import Egg


class RealmTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._cities(), self._money(), self._eggs()]

    def _cities(self) -> Article:
        city = self.rules.cities
        text = self.tr(
            "Cities pay for everything. Income grows with population, tax and tech, and "
            "falls with uprising.\n\nClick one of yours to set its tax and investments. Lose "
            "your home city, and you are out."
        )
        entries = [
            Entry(
                "scales",
                self.tr("Tax"),
                self.tr(
                    "Above {calm}% uprising grows, and below it falls. Under {growth}% the "
                    "population grows, up to {most}."
                ).format(calm=city.calm_tax, growth=city.growth_tax, most=number(city.most_population)),
            ),
            Entry(
                "fist",
                self.tr("Uprising"),
                self.tr(
                    "The chance each month that the city rebels and goes free. It never does while "
                    "your dragon is there, and a home gives a month's warning."
                ),
            ),
            Entry(
                "shield",
                self.tr("Defence"),
                self.tr(
                    "{gold} gold a point, up to {most}. Every {people} people keep up a point by themselves."
                ).format(
                    gold=city.gold_a_defence, most=number(city.most_defence), people=city.people_a_defence
                ),
            ),
            Entry(
                "gear",
                self.tr("Tech"),
                self.tr("{gold} gold a point. It raises income, defence and mana recovery.").format(
                    gold=city.gold_a_tech
                ),
            ),
            Entry(
                "sword",
                self.tr("Conquest"),
                self.tr(
                    "A taken city loses {loss}% of its people, and starts at an uprising of {uprising}."
                ).format(loss=city.conquered_population_loss, uprising=city.conquered_uprising),
            ),
        ]
        return Article(
            "cities",
            "city",
            self.tr("Cities"),
            plates.townscape,
            text,
            entries,
        )

    def _money(self) -> Article:
        money = self.rules.money
        text = self.tr(
            "You begin with {gold} gold. Taxes come in each month, and food, heat, "
            "investment and research go out. The Realm screen has the ledger and the "
            "forecast."
        ).format(gold=number(self.rules.start.gold))
        entries = [
            Entry(
                "dragon",
                self.tr("Food"),
                self.tr("A dragon at home eats {n} times as much.").format(n=money.home_appetite),
            ),
            Entry(
                "warn",
                self.tr("An empty treasury"),
                self.tr(
                    "If the bills cannot be paid, every egg in a nest is lost. Food is paid first, "
                    "and the rest is cut back."
                ),
            ),
            Entry(
                "skull",
                self.tr("Hunger"),
                self.tr(
                    "An unfed dragon gains {weariness} weariness a month, and deserts after {n} months."
                ).format(weariness=money.hunger_weariness, n=money.months_to_desert),
            ),
        ]
        return Article(
            "money", "coin", self.tr("Money"), plates.scene("eggs/vault-moonlit.jpg", ["coin"]), text, entries
        )

    def _eggs(self) -> Article:
        visitors = self.rules.visitors
        text = self.tr(
            "You begin with {eggs} eggs, and have four nests. More heat is faster, but "
            "dearer, and hatches a weaker dragon.\n\nVisitors sell more eggs for {low} to "
            "{high} gold. An offer stands for {months} months."
        ).format(
            eggs=self.rules.start.eggs, low=visitors.price[0], high=visitors.price[1], months=visitors.months
        )
        entries = [self._heat(heat) for heat in range(0, 101, 25)]
        return Article("eggs", "egg", self.tr("Eggs"), plates.clutch, text, entries)

    def _heat(self, heat: int) -> Entry:
        rules = self.rules
        text = self.tr("{gold} gold a month · {months} months · quality {quality}%").format(
            gold=heat_cost(rules, heat),
            months=months_to_hatch(rules, Egg(id=0, breed="strong"), heat),
            quality=heat_quality(rules, heat),
        )
        return Entry("flame" if heat else "egg", self.tr("Heat {n}").format(n=heat), text)
