"""How long the player's roosts are still safe from the bots."""

from math import ceil

from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.truce import TRUCE_SECONDS
from shared.protocol.codes import Control


def truce_left(scene: Scene) -> int:
    """In seconds, until the first enemy bot may raid one. 0 where there is none."""
    if scene.team is None:
        return 0
    levels = (
        "normal" if seat.controller == Control.CARETAKER else seat.bot or ""
        for seat, record in zip(scene.seats, scene.moment.records, strict=False)
        if record.team != scene.team
    )
    ends = min((TRUCE_SECONDS[level] for level in levels if level in TRUCE_SECONDS), default=0)
    return max(0, ceil(ends - scene.moment.tick * TICK))
