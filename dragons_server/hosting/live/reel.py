"""Cuts a live game into the frames that are stored as its turns, for a restart and for the replay.

The last frame is open: it is stored as it stands, and stored again until its time is up. A streamed
game's frame also has a film: a few brief views from its span, kept as the last of the spectators' events.
"""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Raw, Struct, json

from dragons_server.games.interface import AnyLiveGame
from dragons_server.store.records import TurnRecord
from shared.protocol.messages import NO_FILM

FRAME_SECONDS = 1
FRAMES_A_DOUBLING = 1800
"""Frames last twice as long after each so many, so that a game left running does not fill the disk."""
MOST_HAPPENINGS = 200
"""A frame keeps its latest."""
GLIMPSES_A_FRAME = 6
_ROUNDING = 1e-6


class _Film(Struct):
    film: Raw


def frame(
    game: AnyLiveGame,
    seats: int,
    world: bytes,
    memories: Mapping[int, bytes],
    happenings: Sequence[Struct],
    film: Sequence[Struct] = (),
) -> TurnRecord:
    """Its events are read only once the game is over, so those for spectators hide nothing."""
    extra = [_Film(Raw(json.encode(film)))] if film else []
    return TurnRecord(
        world=world,
        events=[json.encode(game.told(happenings, seat, False)) for seat in range(seats)],
        bot_memories=dict(memories),
        public_events=json.encode([*game.told(happenings, None, True), *extra]),
    )


def events_and_film(public_events: bytes) -> tuple[bytes, Raw]:
    """A stored frame's, each as a JSON list."""
    events = json.decode(public_events, type=list[Raw])
    if events and bytes(events[-1]).startswith(b'{"film":'):
        return json.encode(events[:-1]), json.decode(events[-1], type=_Film).film
    return public_events, NO_FILM


class Reel:
    def __init__(
        self,
        last_stored: int,
        picture: Callable[[Sequence[Struct]], TurnRecord],
        glimpse: Callable[[], Struct] | None = None,
    ) -> None:
        """``picture`` gives a frame of the game as it is now, and ``glimpse`` a view for the film."""
        self.film: list[Struct] = []
        """Of the open frame."""
        self._picture, self._glimpse = picture, glimpse
        self._number = last_stored + 1
        self._seconds = 0.0
        self._happenings: list[Struct] = []
        self._pictured = True
        self._unstored: dict[int, TurnRecord] = {}

    def note(self, happenings: Sequence[Struct]) -> None:
        """The world has changed."""
        self._happenings += happenings
        del self._happenings[:-MOST_HAPPENINGS]
        self._pictured = False

    def wind(self, seconds: float) -> None:
        """Only time in play counts, so frames lie evenly over the game's own clock."""
        self._seconds += seconds
        span = FRAME_SECONDS * 2 ** (self._number // FRAMES_A_DOUBLING)
        if self._glimpse and self._seconds + _ROUNDING >= span * (len(self.film) + 1) / GLIMPSES_A_FRAME:
            self.film.append(self._glimpse())
        if self._seconds + _ROUNDING >= span:
            self._unstored[self._number] = self._picture(self._happenings)
            self._number += 1
            self._seconds = min(self._seconds - span, span)
            self._happenings, self.film, self._pictured = [], [], True

    def unstored(self) -> dict[int, TurnRecord]:
        """By number, up to the present moment."""
        if not self._pictured:
            self._unstored[self._number] = self._picture(self._happenings)
            self._pictured = True
        return dict(self._unstored)

    def mark_stored(self, frames: Mapping[int, TurnRecord]) -> None:
        self._unstored = {n: each for n, each in self._unstored.items() if each is not frames.get(n)}
