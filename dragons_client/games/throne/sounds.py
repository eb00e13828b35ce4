"""What the player hears."""

from collections.abc import Iterator, Sequence

from dragons_client.theme.speaker import Sound
from shared.games.throne import events
from shared.games.throne.events import Event

_LOUDEST_FIRST = (
    Sound.KNELL,
    Sound.ALARM,
    Sound.FANFARE,
    Sound.BATTLE,
    Sound.REFUSAL,
    Sound.MUSTER,
    Sound.MARCH,
)


def sound_of(happened: Sequence[Event], seat: int | None) -> Sound | None:
    """One for a whole state: that of what matters most to the seat."""
    return min(_sounds(happened, seat), key=_LOUDEST_FIRST.index, default=None)


def _sounds(happened: Sequence[Event], seat: int | None) -> Iterator[Sound]:
    own = {
        events.Moved: Sound.MARCH,
        events.Fought: Sound.BATTLE,
        events.Recruited: Sound.MUSTER,
        events.RecruitFailed: Sound.REFUSAL,
        events.Built: Sound.FANFARE,
        events.Destroyed: Sound.BATTLE,
        events.Taken: Sound.FANFARE,
    }
    for event in happened:
        if isinstance(event, events.Fell):
            yield Sound.KNELL
        elif event.seat == seat:
            yield own[type(event)]
        elif isinstance(event, events.Fought) and event.defender == seat:
            yield Sound.BATTLE
        elif isinstance(event, events.Taken) and seat is not None and event.loser == seat:
            yield Sound.ALARM
