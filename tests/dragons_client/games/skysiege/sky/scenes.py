"""Scenes made by hand, on a shipped map."""

from msgspec import convert

from dragons_client.games.interface import Seat
from dragons_client.games.skysiege.scene import Dragon, Scene
from dragons_client.theme.heraldry import Arms
from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.orbits import places
from shared.games.skysiege.rule_file import load_rules
from shared.games.skysiege.setting import Setting, Terms
from shared.games.skysiege.view import WHOLE, Moment, Work

_BOOK = load_rules(None)
_TERMS = convert({option.key: option.default for option in DECLARATION.options}, Terms)
SETTING = Setting(_BOOK.rules, _BOOK.maps["twin_orbits"], _TERMS)
PLACES = places(SETTING.sky, 0)


def first(kind, *, reserved=False):
    sites = SETTING.sky.sites
    return next(n for n, site in enumerate(sites) if site.kind == kind and site.reserved == reserved)


def work(site, team=0, *, built=WHOLE, health=100, tower=0):
    return Work(site, team, built, health, 100, tower)


def dragon(place, team=0, *, seat=0, health=100, flags=0, breed="ember"):
    return Dragon(seat, team, breed, place, 0j, 0.0, health, 100, flags, ())


def scene_of(works=(), dragons=(), *, relics=(), names=("Ada", "Bo"), own=None, team=0, tick=0):
    moment = Moment(0, (), (), (), tuple(works), (), tuple(relics), (), (), None)
    seats = [Seat(name, Arms(0, 0), "human", False) for name in names]
    return Scene(SETTING, moment, tick, PLACES, dragons, (), (), seats, own, team)
