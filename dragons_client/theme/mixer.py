"""Makes one stream of samples out of the sounds that overlap."""

from array import array
from itertools import zip_longest
from math import copysign, tanh
from queue import SimpleQueue

MOST_AT_ONCE = 8
_KNEE, _LOUDEST = 27000, 32767


class Mixer:
    """Sums the sounds that are playing. One too many replaces the one that is nearest to its end."""

    def __init__(self) -> None:
        self._added: SimpleQueue[memoryview] = SimpleQueue()
        self._playing: list[memoryview] = []

    def add(self, samples: "array[int]") -> None:
        """From any thread."""
        self._added.put(memoryview(samples))

    def take(self, frames: int) -> bytes:
        while not self._added.empty():
            self._playing.append(self._added.get())
        playing = sorted(self._playing, key=len)[-MOST_AT_ONCE:]
        self._playing = [each[frames:] for each in playing if len(each) > frames]
        sums = map(sum, zip_longest(*(each[:frames] for each in playing), fillvalue=0))
        mixed = array("h", [each if -_KNEE < each < _KNEE else _softened(each) for each in sums])
        return mixed.tobytes().ljust(frames * mixed.itemsize, b"\0")


def _softened(sample: int) -> int:
    """A sum that is too loud is bent under the limit, since cutting it would crackle."""
    room = _LOUDEST - _KNEE
    return int(copysign(_KNEE + room * tanh((abs(sample) - _KNEE) / room), sample))
