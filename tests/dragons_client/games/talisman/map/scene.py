"""A small hand-laid view for the map's tests: plains, a lake, a home and two other cities."""

import msgspec
import numpy as np

from dragons_client.games.talisman.screen import Wizard
from dragons_client.theme.heraldry import Arms
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import CityOrders, DragonOrders, Research
from shared.games.talisman.rules import Rules
from shared.games.talisman.view import Chart, KnownCity, KnownDragon, KnownPart, Player, Terms, View
from shared.grid.terrain import Terrain
from shared.resources import resource

RULES = msgspec.toml.decode(resource("rules", "talisman.toml").read_bytes(), type=Rules)
WIZARDS = [Wizard(name, Arms(seat, seat)) for seat, name in enumerate(["Ada", "<b>Bo</b>", "Cy", "Di"])]
MONTH = 4
HOME, FREE_CITY, RIVAL_CITY, LAKE, MEADOW = (15, 12), (19, 10), (11, 14), (12, 9), (18, 14)


def dragon(id, area, goal=None, mission="guard", **more):
    orders = DragonOrders(mission, goal or area, stealth=0, courage=60)
    fields = {"name": f"Dragon {id}", "breed": "strong", "quality": 100, "health": 80} | more
    return Dragon(id=id, seat=0, area=area, orders=orders, **fields)


def rival(id, area, seat=1, seen=MONTH, carrier=False):
    return KnownDragon(id, seat, f"Rival {id}", "swift", 9, "young", "small", area, seen, carrier)


def chart(terrain=None, seen=None, leads=None):
    if terrain is None:
        terrain = np.full((24, 32), Terrain.PLAINS, np.uint8)
        terrain[LAKE[::-1]] = Terrain.WATER
    seen = np.where(terrain > 0, MONTH, 0) if seen is None else seen
    leads = np.full(terrain.shape, 7) if leads is None else leads
    grids = terrain.astype(np.uint8), seen.astype("<u2"), leads.astype(np.uint8)
    return Chart(terrain.shape[1], terrain.shape[0], *(grid.tobytes() for grid in grids))


def view(**changes):
    figures = {"population": 10_000, "defence": 160, "tech": 20}
    fields = {
        "month": MONTH,
        "seat": 0,
        "rules": RULES,
        "terms": Terms(120, 0, 0),
        "chart": chart(),
        "players": [Player(seat, None, None) for seat in range(len(WIZARDS))],
        "home": HOME,
        "gold": 500,
        "mana": 0,
        "score": 0,
        "ledger": None,
        "dragons": [dragon(1, HOME), dragon(2, HOME), dragon(3, (17, 12))],
        "cities": [
            City(id=101, seat=0, name="Highgarth", area=HOME, orders=CityOrders(30), home=True, **figures)
        ],
        "eggs": [],
        "vault": (),
        "vault_unrest": 0,
        "research": Research(),
        "skill": {},
        "studies": [],
        "known_cities": [
            KnownCity(102, None, "Thornby", FREE_CITY, home=False, seen=MONTH, **figures),
            KnownCity(103, 1, "Sunspire", RIVAL_CITY, home=True, seen=MONTH, **figures),
        ],
        "known_dragons": [],
        "parts": [KnownPart("asleep")] * 3,
    }
    return View(**fields | changes)
