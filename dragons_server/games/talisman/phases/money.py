"""Taxes come in and bills go out. Gold never goes below zero."""

from collections.abc import Sequence

from dragons_server.games.talisman.losses import remove_dragon
from dragons_server.games.talisman.month import Month, Parting
from dragons_server.games.talisman.taxes import tax_in
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonDeserted, DragonHungry, TreasuryDry
from shared.games.talisman.formulas.cities import income, investment
from shared.games.talisman.formulas.dragons import food, stage
from shared.games.talisman.formulas.eggs import heat_cost
from shared.games.talisman.formulas.money import settled
from shared.games.talisman.pieces import Dragon


def settle_accounts(world: World, month: Month) -> None:
    rules, flocks, holdings = world.rules, world.dragons_by_seat(), world.cities_by_seat()
    for seat, realm in world.living():
        cities = holdings[seat]
        meals = [(food(rules, stage(rules, d), d.area == realm.home), d) for d in flocks[seat]]
        works = [investment(rules, city, city.orders.defence, city.orders.tech) for city in cities]
        warming = [egg for egg in realm.eggs if egg.nest is not None]
        asked = sum(map(sum, works))
        realm.ledger = ledger = settled(
            realm.gold,
            taxes=sum(income(rules, city, tax_in(world, city)) for city in cities),
            food=sum(cost for cost, _ in meals),
            heat=sum(heat_cost(rules, egg.heat) for egg in warming),
            investment=asked,
            research=realm.research.gold,
            dealings=month.dealings[seat],
        )
        realm.gold = ledger.closing
        if ledger.unpaid:
            realm.eggs = [egg for egg in realm.eggs if egg.nest is None]
            world.tell(seat, TreasuryDry(ledger.unpaid, len(warming)))
        for city, (defence, tech) in zip(cities, works, strict=True):
            if defence or tech:
                city.defence_fund += defence * ledger.investment // asked
                city.tech_fund += tech * ledger.investment // asked
        _feed(world, month, meals, ledger.food)


def _feed(world: World, month: Month, meals: Sequence[tuple[int, Dragon]], purse: int) -> None:
    """One made to order first, then the smallest meals, so that as few as possible go without."""
    rules = world.rules.money
    if sum(cost for cost, _ in meals) > purse:
        meals = sorted(meals, key=lambda meal: (meal[1].build is None, meal[0]))
    for cost, dragon in meals:
        if cost <= purse:
            purse -= cost
            dragon.hunger = 0
            continue
        dragon.hunger += 1
        dragon.weariness = min(100, dragon.weariness + rules.hunger_weariness)
        if (left := rules.months_to_desert - dragon.hunger) > 0:
            world.tell(dragon.seat, DragonHungry(dragon.name, dragon.area, left))
        else:
            world.tell(dragon.seat, DragonDeserted(dragon.name, dragon.area))
            month.partings.setdefault(dragon.id, Parting(dragon.name, "deserted"))
            remove_dragon(world, dragon)
