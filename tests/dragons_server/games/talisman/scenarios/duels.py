"""Tiny games of Flagship, and sure ways to end one."""

from shared.games.talisman.plan import DragonOrders
from tests.dragons_server.games.talisman.builder import Tiny

FIELD = (15, 10)


def flagship_game(seats=3, seed=0, teams=None, terms=(), **options):
    """Options go without their ``flagship_``. Dragons always spot each other, and there is no leash."""
    game = Tiny(seats, seed, teams, **dict(terms)).tune("battle", spotting=200)
    given = {f"flagship_{key}": value for key, value in ({"leash": "none"} | options).items()}
    return game.scenarios(flagship=True, **given)


def place(dragon, area, **fields):
    dragon.area, dragon.orders = area, DragonOrders("guard", area, stealth=0, courage=100)
    for key, value in fields.items():
        setattr(dragon, key, value)
    return dragon


def ambush(game, victim, victor, area=FIELD):
    """In the coming month a new dragon of the victor's kills the victim's flagship."""
    place(game.flagship(victim), area, health=1)
    return game.dragon(victor, area, quality=300, courage=100)


def sight(game, seat=0):
    return game.view(seat).scenarios.flagship


def falls(game):
    return [(fall.seat, fall.fate, fall.victor, fall.share) for fall in sight(game).falls]
