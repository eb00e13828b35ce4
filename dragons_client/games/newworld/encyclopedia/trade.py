"""Articles on trade: its partners, the market, and what can befall a crate."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.newworld.encyclopedia.plates import building, scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics, dotted
from dragons_client.games.newworld.trade.pictures import freight, picture_of
from dragons_client.games.newworld.vocabulary import commodity_icon, commodity_name
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.trade.orders import LOT, WARES
from shared.games.newworld.trade.rules import Prices


class TradeTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._trade(), self._mother(), self._tribes(), self._market(), self._crates()]

    def _trade(self) -> Article:
        rules = self.rules.trade
        level = self.tr("Level {level}: {operations} of up to {quantity}")
        return Article(
            "trade",
            "scales",
            self.tr("Trade"),
            scene(Terrain.GRASS, [freight("crates"), building("commerce", 2), freight("wagon")]),
            self.tr(
                "A colony trades with your other colonies, the mother country, tribes nearby and, on the "
                "market, other nations. It pays as the turn ends, before its jobs, and what it gets comes "
                "in crates."
            ),
            [
                Entry(
                    "goods",
                    self.tr("Operations"),
                    self.tr(
                        "Each trade takes one of the turn's operations, and one at each end between your "
                        "own colonies. The smaller city centre caps the quantity."
                    ),
                    dotted(
                        level.format(level=n, operations=each.operations, quantity=each.quantity)
                        for n, each in enumerate(rules.levels, 1)
                    ),
                ),
                Entry(
                    "route",
                    self.tr("Routes"),
                    self.tr(
                        "Two colonies need an explored route: by land between centres, or by sea "
                        "between docks."
                    ),
                    self.tr("{land} squares a turn by land, and {sea} by sea").format(
                        land=rules.land_speed, sea=rules.sea_speed
                    ),
                ),
                Entry(
                    "redo",
                    self.tr("Standing trades"),
                    self.tr(
                        "A direct trade can repeat in every turn. It shrinks to what the stores allow, and "
                        "waits while it cannot be made."
                    ),
                ),
            ],
        )

    def _mother(self) -> Article:
        return Article(
            "trade/mother",
            "crown",
            self.tr("Trade with home"),
            picture_of("mother"),
            self.tr(
                "The mother country trades any quantity until you declare independence. It takes a dock, "
                "and an explored sea route to where your first ship started. Turns added by the crossing: "
                "{turns}."
            ).format(turns=self.rules.trade.crossing),
            self._prices(self.rules.trade.mother),
            minor=True,
        )

    def _tribes(self) -> Article:
        rules = self.rules.trade
        return Article(
            "trade/tribes",
            "village",
            self.tr("Trade with tribes"),
            picture_of("tribe"),
            self.tr(
                "A tribe that is not hostile trades with colonies within {reach} squares of its range, and "
                "it takes no operation. It trades {most} a turn with each, or up to {converted} once "
                "converted."
            ).format(
                reach=rules.tribe_reach,
                most=rules.at_level(rules.tribe_level).quantity,
                converted=rules.at_level(rules.converted_level).quantity,
            ),
            self._prices(rules.tribes),
            minor=True,
        )

    def _prices(self, prices: Prices) -> list[Entry]:
        entries = []
        for ware in WARES:
            asks, pays = prices.of("buy", ware), prices.of("sell", ware)
            sold = self.tr("You buy {lot} for {price} gold.") if asks else self.tr("They have none to sell.")
            bought = self.tr("You sell {lot} for {price} gold.") if pays else self.tr("They do not buy it.")
            text = f"{sold.format(lot=LOT, price=asks)} {bought.format(lot=LOT, price=pays)}"
            entries.append(Entry(commodity_icon(ware), commodity_name(ware), text))
        return entries

    def _market(self) -> Article:
        rules = self.rules.trade
        return Article(
            "trade/market",
            "scroll",
            self.tr("The market"),
            picture_of("post"),
            self.tr("Nations trade by posting offers and answering them. Each takes one operation."),
            [
                Entry(
                    "plus",
                    self.tr("Posting"),
                    self.tr(
                        "The market holds what you promise. The offer can be answered for {turns} turns, "
                        "from the next, and a nation may have {most}."
                    ).format(turns=rules.offer_turns, most=rules.most_offers),
                ),
                Entry(
                    "tick",
                    self.tr("Answering"),
                    self.tr(
                        "Take some or all of an offer at its price, by a route that you have explored. Those "
                        "who together ask for more than there is share it equally."
                    ),
                ),
                Entry(
                    "cross",
                    self.tr("Withdrawing"),
                    self.tr("That turn's answers are still met, and the rest goes back to your stores."),
                ),
                Entry(
                    "lock",
                    self.tr("Enemies"),
                    self.tr("An embargo or a war closes the market between two nations."),
                ),
            ],
            minor=True,
        )

    def _crates(self) -> Article:
        rules = self.rules.trade
        return Article(
            "trade/crates",
            "goods",
            self.tr("Crates and tolls"),
            scene(Terrain.MOUNTAIN, [freight("wagon"), unit("infantry", facing=-1)]),
            self.tr(
                "A crate can be stopped near a nation's soldiers by land or ships by sea (reach {near}), and "
                "round a colony with a fort (reach {far}). What is taken goes to the taker's nearest colony."
            ).format(near=rules.unit_reach, far=rules.fort_reach),
            [
                Entry(
                    "coin",
                    self.tr("Tariffs"),
                    self.tr(
                        "You may take {percent}% of each crate, once, from a nation that you have no "
                        "treaty with."
                    ).format(percent=rules.tariff),
                ),
                Entry(
                    "skull",
                    self.tr("Seizure"),
                    self.tr("Under an embargo or at war, the whole crate is taken."),
                ),
                Entry(
                    "shield",
                    self.tr("Escorts"),
                    self.tr("Nobody stops a crate on a square that its owner watches too."),
                ),
                Entry(
                    "colony",
                    self.tr("A fallen colony"),
                    self.tr("Its crates go on to your nearest one, and what the market held for it is lost."),
                ),
            ],
            minor=True,
        )
