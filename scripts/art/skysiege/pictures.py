"""The cover and the sheets of all that flies, by their paths under ``resources/art/``."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QImage

from shared.games.skysiege.names import BREEDS, TEAMS

from .cover import bake_siege
from .dragons import bake_portrait, bake_poses
from .marks import bake_blast, bake_marks, bake_relics
from .shots import bake_rims, bake_shots

SKY_SIEGE: dict[str, Callable[[], QImage]] = {
    "title/skysiege.jpg": bake_siege,
    "skysiege/shots.webp": bake_shots,
    "skysiege/rims.webp": bake_rims,
    "skysiege/marks.webp": bake_marks,
    "skysiege/relics.webp": bake_relics,
    "skysiege/blast.webp": bake_blast,
    **{
        f"skysiege/{breed}-{team}{ending}.webp": partial(bake, breed, team)
        for breed in BREEDS
        for team in TEAMS
        for ending, bake in (("", bake_poses), ("-portrait", bake_portrait))
    },
}
