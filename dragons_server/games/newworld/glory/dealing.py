"""Who plays which nation."""

from itertools import cycle

from shared.dice import Dice
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.glory.choice import NATION, chosen_charter, is_allowed
from shared.games.newworld.glory.rules import GloryRules
from shared.games.options import Options, seat_value


def deal_nations(rules: GloryRules, options: Options, seats: int, secret: bytes) -> list[Charter]:
    """Seats with no choice get ready-made ones that nobody else has, while there are any.

    The deal has dice of its own, so that what one seat chooses changes nothing else in the world.
    """
    chosen = [chosen_charter(str(seat_value(options, NATION, seat)), rules, options) for seat in range(seats)]
    allowed = [each for each in rules.nations.values() if is_allowed(each, options)]
    deck = cycle(sorted(Dice.seeded(secret, "nations").shuffled(allowed), key=lambda each: each in chosen))
    return [next(deck) if each is None else each for each in chosen]
