"""How magic bears on what a team sees: signs, mists, phantoms and true sight."""

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.world import World
from shared.games.talisman.view import KnownDragon, Sign
from shared.grid.geometry import Mask, disc

_SHOWY = ("wound", "enthral", "move", "fortify", "burn", "found", "scorch", "quake", "mist", "storm")
"""The effects whose signs rivals can see."""


def has_true_sight(world: World, team: int) -> bool:
    return any(c.effect == "true_sight" for realm in world.realms if realm.team == team for c in realm.charms)


def signs_seen(world: World, team: int, watched: Mask) -> list[Sign]:
    """The team's own, and those of rivals that reach into its sight."""
    signs = []
    for sign in [working.sign for working in world.workings]:
        if world.team_of(sign.seat) == team:
            signs.append(sign)
        elif sign.effect in _SHOWY and _reaches(world, sign, watched):
            signs.append(replace(sign, seat=None))
    return signs


def _reaches(world: World, sign: Sign, watched: Mask) -> bool:
    (x, y), radius = sign.area, sign.radius
    if not radius or watched[y, x]:
        return bool(watched[y, x])
    square = watched[max(0, y - radius) : y + radius + 1, max(0, x - radius) : x + radius + 1]
    if not np.count_nonzero(square):
        return False
    return bool((square & disc((min(x, radius), min(y, radius)), radius, *square.shape[::-1])).any())


def veil_in_mist(world: World, team: int, watched: Mask) -> None:
    """In a rival's mist a team sees only the areas that its own dragons and cities are in."""
    mists = [w.sign for w in world.workings if w.sign.effect == "mist" and world.team_of(w.sign.seat) != team]
    for mist in mists:
        watched &= ~disc(mist.area, mist.radius, world.code.width, world.code.height)
    if mists:
        for pieces in (world.dragons, world.cities):
            for piece in pieces.values():
                if world.team_of(piece.seat) == team:
                    watched[piece.area[1], piece.area[0]] = True


def phantoms_seen(world: World, team: int, watched: Mask) -> list[KnownDragon]:
    return [
        replace(phantom, seen=world.month)
        for phantom in (working.phantom for working in world.workings)
        if phantom and world.team_of(phantom.seat) != team and watched[phantom.area[1], phantom.area[0]]
        if world.realms[phantom.seat].out_at is None
    ]
