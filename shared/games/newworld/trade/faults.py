"""Why a trade is not possible. The client translates these under the context ``Orders``."""

from shared.translatable import QT_TRANSLATE_NOOP

NOT_YOURS = QT_TRANSLATE_NOOP("Orders", "That colony is not yours.")
FALLEN = QT_TRANSLATE_NOOP("Orders", "The other colony has fallen.")
WITH_ITSELF = QT_TRANSLATE_NOOP("Orders", "A colony cannot trade with itself.")
NO_ROUTE = QT_TRANSLATE_NOOP(
    "Orders", "No explored route joins the two colonies, by land between centres or by sea between docks."
)
NO_DOCK = QT_TRANSLATE_NOOP("Orders", "Trade with the mother country needs a dock.")
NO_WAY_HOME = QT_TRANSLATE_NOOP(
    "Orders", "No explored sea route joins the dock to where your first ship started."
)
INDEPENDENT = QT_TRANSLATE_NOOP("Orders", "The mother country does not trade with an independent nation.")
NO_TRIBE = QT_TRANSLATE_NOOP("Orders", "You know of no such tribe.")
TOO_FAR = QT_TRANSLATE_NOOP("Orders", "That tribe lives too far from the colony.")
HOSTILE = QT_TRANSLATE_NOOP("Orders", "That tribe is hostile, and will not trade.")
NOT_SOLD = QT_TRANSLATE_NOOP("Orders", "They have none of that to sell.")
NOT_BOUGHT = QT_TRANSLATE_NOOP("Orders", "They do not buy that.")
TRIBE_SATED = QT_TRANSLATE_NOOP("Orders", "That tribe will trade no more with this colony this turn.")
NO_OFFER = QT_TRANSLATE_NOOP("Orders", "There is no such offer on the market.")
OWN_OFFER = QT_TRANSLATE_NOOP("Orders", "You cannot answer your own offer.")
NOT_OWN_OFFER = QT_TRANSLATE_NOOP("Orders", "You have no such offer on the market.")
ANSWERED = QT_TRANSLATE_NOOP("Orders", "You already answer that offer this turn.")
AT_WAR = QT_TRANSLATE_NOOP("Orders", "You cannot trade with a nation that you are at war with.")
EMBARGO = QT_TRANSLATE_NOOP("Orders", "An embargo stops all trade with that nation.")
UNCHARTED = QT_TRANSLATE_NOOP("Orders", "You have not explored as far as the colony that makes this offer.")
TOO_MANY_OFFERS = QT_TRANSLATE_NOOP("Orders", "You have as many offers on the market as a nation may.")
NO_CAPACITY = QT_TRANSLATE_NOOP("Orders", "The colony has no trade operations left this turn.")
NO_CAPACITY_THERE = QT_TRANSLATE_NOOP("Orders", "The other colony has no trade operations left this turn.")
OVER_CAP = QT_TRANSLATE_NOOP("Orders", "That is more than the smaller city centre can handle in one trade.")
OVER_TRIBE = QT_TRANSLATE_NOOP("Orders", "That is more than the tribe will trade with one colony in a turn.")
OVER_OFFER = QT_TRANSLATE_NOOP("Orders", "That is more than the offer is for.")
NO_STOCK = QT_TRANSLATE_NOOP("Orders", "The colony does not have that much in store.")
NO_GOLD = QT_TRANSLATE_NOOP("Orders", "The colony does not have the gold.")
WORTHLESS = QT_TRANSLATE_NOOP("Orders", "So little would not fetch one piece of gold.")
OUTBID = QT_TRANSLATE_NOOP("Orders", "Others answered that offer at the same time, and none was left.")
NO_TARIFF = QT_TRANSLATE_NOOP(
    "Orders", "You cannot levy a tariff on your own team, or on a nation with a treaty."
)

SHORTAGES = (NO_STOCK, NO_GOLD, WORTHLESS)
"""A trade that repeats may be ordered in spite of these, and waits for the stores."""
LASTING = (NOT_YOURS, WITH_ITSELF, INDEPENDENT, NO_TRIBE, TOO_FAR, NOT_SOLD, NOT_BOUGHT)
"""These end a trade that repeats. After any other, it is tried again."""
