"""Bots that stake everything on one trick, and play as ``hard`` does in all else."""

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.bots.talisman.levels import LEVELS, Wizard
from shared.dice import Dice
from shared.games.talisman.forecast import ledgers
from shared.games.talisman.plan import CityOrders, DragonOrders, Nest, Research


class Trick(Struct):
    dice: Dice
    wizard: Wizard | None = None

    def plan(self, view):
        self.wizard = self.wizard or LEVELS["hard"](self.dice)
        return self.bent(view, self.wizard.plan(view))


class Rush(Trick):
    """Every egg at full heat that it can pay for, and every dragon at the nearest home once it may."""

    def bent(self, view, plan):
        cities = {key: CityOrders(orders.tax) for key, orders in plan.cities.items()}
        research = Research(0, plan.research.mana, plan.research.spells)
        nests = [nest and Nest(nest.egg, 0) for nest in plan.nests]
        plan = replace(plan, cities=cities, research=research, nests=tuple(nests))
        cold = [egg.id for egg in view.eggs if egg.id not in {nest.egg for nest in nests if nest}]
        for index, nest in enumerate(nests):
            if nest or cold:
                hot = Nest(nest.egg if nest else cold.pop(), 100)
                hotter = replace(plan, nests=(*plan.nests[:index], hot, *plan.nests[index + 1 :]))
                plan = plan if ledgers(view, hotter, 3)[-1].unpaid else hotter
        homes = [city.area for city in view.known_cities if city.home and view.is_hostile(city.seat)]
        if homes and view.month >= view.terms.safe_months:
            plan = replace(
                plan, dragons=dict.fromkeys(plan.dragons, DragonOrders("conquer", homes[0], 0, 100))
            )
        return plan


class TopTax(Trick):
    """The highest tax wherever a dragon stands guard, and a dragon stays in every city that it reaches."""

    def bent(self, view, plan):
        dragons, cities = dict(plan.dragons), dict(plan.cities)
        for city in view.cities:
            if guard := next((dragon for dragon in view.dragons if dragon.area == city.area), None):
                dragons[guard.id] = DragonOrders("guard", city.area, 0, 100, "store")
                cities[city.id] = replace(cities[city.id], tax=100)
        return replace(plan, dragons=dragons, cities=cities)


class Homebody(Trick):
    """No dragon ever leaves home."""

    def bent(self, view, plan):
        return replace(plan, dragons=dict.fromkeys(plan.dragons, DragonOrders("guard", view.home, 0, 100)))


class _FixedHeat(Wizard):
    def temper(self):
        return replace(super().temper(), first_heat=self.heat, later_heat=self.heat)


class Coldest(_FixedHeat):
    heat = 0


class Hottest(_FixedHeat):
    """As hot as it can pay for."""

    heat = 100


TRICKS = {
    "rush": Rush,
    "top tax": TopTax,
    "homebody": Homebody,
    "coldest": lambda dice: Coldest(dice, "hard", "seeker", "earth"),
    "hottest": lambda dice: Hottest(dice, "hard", "seeker", "earth"),
}
