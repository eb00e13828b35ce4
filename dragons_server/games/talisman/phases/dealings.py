"""Eggs bought from visitors, gifts between players, and the visitors' comings and goings."""

from collections.abc import Sequence

from dragons_server.games.talisman.births import new_id
from dragons_server.games.talisman.losses import change_master
from dragons_server.games.talisman.month import Month, Parting, Watch
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import EggBought, GiftGiven, VisitorCame
from shared.games.talisman.pieces import Egg
from shared.games.talisman.plan import CityOrders, Gift, Plan
from shared.games.talisman.rules import BREEDS
from shared.games.talisman.view import Offer


def deal(world: World, month: Month, plans: Sequence[Plan]) -> None:
    for seat, realm in world.living():
        for offer in [offer for offer in realm.offers if offer.id in plans[seat].purchases]:
            realm.offers.remove(offer)
            realm.eggs.append(Egg(id=offer.id, breed=offer.breed))
            month.dealings[seat] -= offer.price
            world.tell(seat, EggBought(offer.breed, offer.price))
        for gift in plans[seat].gifts:
            news = _give(world, month, seat, gift)
            world.tell(seat, news)
            world.tell(gift.to, news)


def _give(world: World, month: Month, seat: int, gift: Gift) -> GiftGiven:
    if gift.piece is None:
        month.dealings[seat] -= gift.gold
        month.dealings[gift.to] += gift.gold
        return GiftGiven(seat, gift.to, "gold", gift.gold)
    if dragon := world.dragons.get(gift.piece):
        month.partings.setdefault(dragon.id, Parting(dragon.name, "given"))
        change_master(world, dragon, gift.to)
        return GiftGiven(seat, gift.to, "dragon", name=dragon.name, area=dragon.area)
    if city := world.cities.get(gift.piece):
        # The giver's tax and investments must not ruin the one who gets it.
        city.seat, city.orders = gift.to, CityOrders(world.rules.start.tax)
        month.watches.append(Watch(seat, city.area, 0, 0))
        return GiftGiven(seat, gift.to, "city", name=city.name, area=city.area)
    egg = next(egg for egg in world.realms[seat].eggs if egg.id == gift.piece)
    world.realms[seat].eggs.remove(egg)
    world.realms[gift.to].eggs.append(egg)
    return GiftGiven(seat, gift.to, "egg", name=egg.breed)


def send_visitors(world: World) -> None:
    rules, dice = world.rules.visitors, world.dice
    for seat, realm in world.living():
        realm.offers = [offer for offer in realm.offers if offer.until > world.month]
        if len(realm.offers) < rules.most and dice.chance(rules.chance):
            offer = Offer(
                new_id(world), dice.pick(BREEDS), dice.between(*rules.price), world.month + rules.months
            )
            realm.offers.append(offer)
            world.tell(seat, VisitorCame(offer.breed, offer.price, offer.until))
