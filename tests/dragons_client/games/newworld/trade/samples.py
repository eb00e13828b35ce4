"""Each piece of trade's news, and words that its line must hold."""

from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.trade import events, faults
from shared.games.newworld.trade.orders import Ship

AT = ("Ashby", (3, 3))
WOOD, GOLD, SALE = Stores(wood=20), Stores(gold=12), Ship(1, "sell", "wood", 20)
TRADE_SAMPLES = [
    (events.TradeMade(*AT, "colony", "Bray", WOOD, WOOD, 5, False), "sent 20 wood to Bray, due in turn 5"),
    (events.TradeMade(*AT, "mother", "", WOOD, GOLD, 5, True), "mother country 20 wood for 12 gold"),
    (events.TradeMade(*AT, "tribe", "Oru", GOLD, WOOD, 5, False), "the Oru 12 gold for 20 wood"),
    (events.TradeFailed(*AT, SALE, faults.NO_DOCK, False), f"fell through. {faults.NO_DOCK}"),
    (events.TradeFailed(*AT, SALE, faults.NO_STOCK, True), f"waits. {faults.NO_STOCK}"),
    (events.DealStruck(*AT, 1, "buy", "wood", 20, 12, 5), "bought 20 wood from Henrik for 12 gold"),
    (events.DealStruck(*AT, 1, "sell", "wood", 20, 12, 5, 7), "turn 5. Others took 7"),
    (events.OfferClosed(*AT, "sell", "wood", 0, "filled"), "taken up in full"),
    (events.OfferClosed(*AT, "sell", "wood", 9, "lapsed"), "lapsed, with 9 wood untraded"),
    (events.OfferClosed(*AT, "sell", "wood", 9, "withdrawn"), "withdrawn its offer"),
    (events.OfferClosed(*AT, "sell", "wood", 9, "fallen"), "was lost with Ashby"),
    (events.CrateArrived(*AT, "wood", 20, "colony"), "reached Ashby: 20 wood"),
    (events.CrateTaken(*AT, 0, 1, "wood", 20, True), "Henrik has seized 20 wood bound for Ashby"),
    (events.CrateTaken(*AT, 0, 1, "wood", 3, False), "Henrik took a tariff of 3 wood"),
    (events.CrateTaken(*AT, 1, 0, "wood", 20, True), "You have seized 20 wood from Henrik"),
    (events.CrateTaken(*AT, 1, 0, "wood", 3, False), "Henrik paid a tariff of 3 wood"),
    (events.CrateDiverted(*AT, "wood", 20), "goes to Ashby"),
    (events.CrateDiverted(None, (3, 3), "wood", 20), "20 wood is lost"),
]
