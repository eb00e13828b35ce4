"""A Talisman bot that hatches every egg and sends its dragons at the nearest free city.

dragons-server simulate --bots examples.raider:Raider,idle
"""

from math import dist
from typing import Any


class Raider:
    def plan(self, view: dict[str, Any]) -> dict[str, Any]:
        cold = [egg for egg in view["eggs"] if egg["nest"] is None]
        nests: list[Any] = [None] * 4
        for egg in view["eggs"]:
            if egg["nest"] is not None:
                nests[egg["nest"]] = {"egg": egg["id"]}
        nests = [nest or ({"egg": cold.pop()["id"], "heat": 40} if cold else None) for nest in nests]

        free = [city["area"] for city in view["known_cities"] if city["seat"] is None]
        # The eldest guards the home.
        dragons = sorted(view["dragons"], key=lambda dragon: -dragon["age"])
        orders = {dragon["id"]: {"mission": "guard", "goal": view["home"]} for dragon in dragons[:1]}
        for dragon in dragons[1:]:
            if free:
                goal = min(free, key=lambda area: dist(area, dragon["area"]))
                orders[dragon["id"]] = {"mission": "conquer", "goal": goal}
            else:
                orders[dragon["id"]] = {"mission": "explore"}
        return {"nests": nests, "dragons": orders}
