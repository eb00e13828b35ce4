"""The keyboard's round of the map: from one rival dragon, or one city, to the next."""

from collections.abc import Sequence

from dragons_client.mapview.view import Pointing
from shared.games.talisman.pieces import City
from shared.games.talisman.view import KnownCity, KnownDragon
from shared.grid.geometry import Area, distance


def next_stop(
    pieces: Sequence[City | KnownCity | KnownDragon], start: Area, now: Pointing | None, step: int
) -> Pointing | None:
    """The round begins with the piece nearest to `start`. A `step` of -1 goes backward."""
    if not pieces:
        return None
    in_turn = sorted(pieces, key=lambda piece: (distance(start, piece.area), piece.area, piece.id))
    ids = [piece.id for piece in in_turn]
    place = ids.index(now.piece) + step if now and now.piece in ids else min(0, step)
    piece = in_turn[place % len(in_turn)]
    return Pointing(piece.area, piece=piece.id)
