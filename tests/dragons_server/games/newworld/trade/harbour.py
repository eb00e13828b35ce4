"""Trading colonies on one coast, and a count of all that there is."""

import msgspec
from msgspec.structs import astuple

from dragons_server.games.newworld.trade.carriage import carry_crates
from dragons_server.games.newworld.trade.dealing import make_trades
from dragons_server.games.newworld.trade.fallen import wind_up_trade
from dragons_server.games.newworld.views import view_of
from shared.dice import Dice
from shared.games.newworld.checking import check_plan, standing_plan
from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.trade.events import CrateDiverted, TradeMade
from shared.games.newworld.trade.orders import WARES, Answer, Barter, Post, Send, Ship
from tests.dragons_server.games.newworld.builder import checked, world_of

SHORE = ("." * 36 + "~" * 4,) * 40
PLENTY = Stores(500, 500, 500, 500, 500)


def coast(*rows, teams=(0, 1, 2), **options):
    """The first ships started at (39, 0)."""
    return world_of(*(rows or SHORE), teams=teams, **options)


def town(world, seat, area, level=1, *, dock=None, fort=False, stores=PLENTY):
    buildings = [Building("centre", area, level)]
    buildings += [Building("dock", dock)] if dock else []
    buildings += [Building("fort", (area[0], area[1] + 1))] if fort else []
    made = Colony(
        world.new_id(), seat, f"Town {len(world.colonies)}", area, tuple(buildings), 100, 50, stores
    )
    world.colonies[made.id] = made
    return made


def orders(*trades, **more):
    return {"trades": trades, **more}


def refusals(world, seat, *trades, **more):
    return [each.reason for each in checked(world, seat, orders(*trades, **more))[1]]


def trade(world, *uploads):
    """A turn in which nothing happens but trade, so that no harvest hides what it does."""
    plans = []
    for seat in range(len(world.nations)):
        plan, dropped = checked(world, seat, uploads[seat] if seat < len(uploads) else {})
        assert not dropped, dropped
        plans.append(plan)
    _resolve(world, plans)


def _resolve(world, plans):
    for nation in world.nations:
        nation.events = []
    wind_up_trade(world)
    make_trades(world, plans)
    carry_crates(world)
    world.turn += 1


def land_all(world):
    while world.crates:
        trade(world)


def everything(world):
    held = [colony.stores for colony in world.colonies.values()]
    held += [offer.escrow for offer in world.offers] + [each.crate.cargo for each in world.crates]
    assert all(min(astuple(each)) >= 0 for each in held)
    return sum(held, Stores())


def from_outside(world):
    """What the last turn's news says has come from the mother country and tribes, less what has gone."""
    change = Stores()
    for event in (event for nation in world.nations for event in nation.events):
        if isinstance(event, TradeMade) and event.partner != "colony":
            change += event.gets - event.gave
        elif isinstance(event, CrateDiverted) and event.colony is None:
            change -= Stores.of(event.commodity, event.quantity)
    return change


def whims(view, dice, count=8):
    """An upload of trades of every kind, legal or not."""
    trades = list(view.trade.standing[: dice.below(4)])
    for _ in range(count if view.colonies else 0):
        own, quantity, repeat = dice.pick(view.colonies).id, dice.between(1, 45), dice.chance(30)
        terms = dice.pick(("buy", "sell")), dice.pick(WARES), quantity
        choices = [
            Send(own, dice.pick(view.colonies).id, dice.pick(COMMODITIES), quantity, repeat),
            Ship(own, *terms, repeat),
            Post(own, *terms, dice.between(1, 40)),
            *([Barter(own, dice.pick(view.tribes).id, *terms, repeat)] if view.tribes else []),
            *[Answer(own, each.id, min(quantity, each.quantity)) for each in view.trade.offers[:3]],
        ]
        trades.append(dice.pick(choices))
    withdrawn = [offer.id for offer in view.trade.offers if dice.chance(15)]
    return orders(
        *trades, withdrawn=withdrawn, tariffs=[n for n in range(len(view.players)) if dice.chance(60)]
    )


def whimsical_plans(world, dice, count=8):
    views = [view_of(world, seat) for seat in range(len(world.nations))]
    uploads = [msgspec.json.decode(msgspec.json.encode(whims(view, dice, count))) for view in views]
    return [check_plan(view, standing_plan(view), each)[0] for view, each in zip(views, uploads, strict=True)]


def trade_at_random(world, dice):
    """One turn of it, which must neither make nor lose anything."""
    before = everything(world)
    _resolve(world, whimsical_plans(world, dice))
    assert everything(world) == before + from_outside(world)


def check_trade(world):
    """For any world between turns: its own trade is in order, and any more would conserve all."""
    for each in world.crates:
        assert world.colonies[each.crate.colony].seat == each.crate.seat
        assert each.crate.quantity > 0
        assert each.crate.arrives > world.turn
    for offer in world.offers:
        assert world.colonies[offer.colony].seat == offer.seat
        owed = Stores.of(offer.ware, offer.quantity), Stores(gold=offer.quantity * offer.price // 10)
        assert offer.escrow.covers(owed[offer.side == "buy"])
    if world.colonies and world.turn % 4 == 0:
        copy, dice = (
            msgspec.msgpack.decode(msgspec.msgpack.encode(world), type=type(world)),
            Dice.seeded(world.turn),
        )
        for _ in range(2):
            trade_at_random(copy, dice)
