"""Bakes the pictures: all of them, or those whose paths start with one of the arguments."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication, QImage

from dragons_client.games.talisman.portrait import BREED_COLOURS
from shared.resources import resource

from .dusk import bake_dusk
from .eggs import bake_egg
from .magic_rooms import bake_casting_room, bake_laboratory
from .newworld_cover import bake_landfall
from .skysiege.pictures import SKY_SIEGE
from .table import bake_table
from .throne_cover import bake_throne
from .title import bake_atlas, bake_dragon
from .vault import bake_nest, bake_vault

_QUALITIES = {".jpg": 86, ".webp": 72, ".png": 0}


def pictures() -> dict[str, Callable[[], QImage]]:
    """Each picture's path under ``resources/art/``, and what paints it."""
    result: dict[str, Callable[[], QImage]] = {
        "table.jpg": bake_table,
        "map/sky/dusk.jpg": bake_dusk,
        "title/atlas.jpg": bake_atlas,
        "title/dragon.jpg": bake_dragon,
        "title/throne.jpg": bake_throne,
        "title/newworld.jpg": bake_landfall,
        "magic/laboratory.jpg": bake_laboratory,
        "magic/casting-room.jpg": bake_casting_room,
        "eggs/vault-moonlit.jpg": partial(bake_vault, firelit=False),
        "eggs/vault-firelit.jpg": partial(bake_vault, firelit=True),
    }
    for side in ("front", "back"):
        for state in ("warm", "cold"):
            result[f"eggs/nest-{side}-{state}.png"] = partial(bake_nest, side == "front", state == "warm")
    for breed in BREED_COLOURS:
        result[f"eggs/{breed}.png"] = partial(bake_egg, breed, hot=False)
        result[f"eggs/{breed}-hot.png"] = partial(bake_egg, breed, hot=True)
    return result | SKY_SIEGE


def main(prefixes: list[str]) -> None:
    every = pictures()
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in every):
            sys.exit(f"No picture's path starts with {prefix!r}. They are:\n" + "\n".join(every))
    for name, bake in every.items():
        if not prefixes or name.startswith(tuple(prefixes)):
            path = resource("art", name)
            if not bake().save(str(path), quality=_QUALITIES[path.suffix]):
                sys.exit(f"Cannot write {path}")
            print(path)


if __name__ == "__main__":
    # Icons are drawn through pixmaps, which need an application, though no screen.
    application = QGuiApplication(["art", "-platform", "offscreen"])
    main(sys.argv[1:])
