"""Plays the files in ``resources/sounds/``. Where it cannot, it is silent and says nothing.

miniaudio finds the system's sound library at run time, so none has to be installed.
"""

import ctypes
import sys
import threading
import time
import wave
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum, auto
from functools import cache, lru_cache
from math import inf

from dragons_client.theme.mixer import Mixer
from shared.resources import resource

REPEAT_SECONDS = 0.06
"""A sound that comes again within this time is dropped."""
RATE = 22050
_BUFFER_MS = 30
_DRAIN_SECONDS, _LULL_SECONDS, _RETRY_SECONDS = 0.3, 10.0, 5.0
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


class Sound(StrEnum):
    TICK = auto()
    TURN = auto()
    BATTLE = auto()
    CHAT = auto()
    MARCH = auto()
    MUSTER = auto()
    REFUSAL = auto()
    FANFARE = auto()
    ALARM = auto()
    KNELL = auto()
    FLAME = auto()
    ZAP = auto()
    GUST = auto()
    SPIT = auto()
    FROST = auto()
    HURL = auto()
    RAY = auto()
    STRIKE = auto()
    HURT = auto()
    BLAST = auto()
    RUMBLE = auto()
    SLAIN = auto()
    RUIN = auto()
    RISE = auto()
    RELIC = auto()
    BOUNTY = auto()


class Speaker:
    """One thread holds the device while there is sound: the window never waits, and silence is free."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._wanted: list[tuple[str, float]] = []
        self._played: dict[str, float] = {}
        self._woken = threading.Event()
        self._open = False
        self._retry_at = -inf

    def play(self, sound: str, gain: float) -> None:
        now = self._clock()
        if now < self._retry_at or now < self._played.get(sound, -inf) + REPEAT_SECONDS:
            return
        self._played[sound] = now
        with self._lock:
            self._wanted.append((sound, gain))
            if not self._open:
                self._open = True
                threading.Thread(target=self._run).start()
        self._woken.set()

    def _run(self) -> None:
        try:
            self._sound()
        except (ImportError, OSError, EOFError, wave.Error):
            with self._lock:
                self._wanted, self._open, self._retry_at = [], False, self._clock() + _RETRY_SECONDS

    def _sound(self) -> None:
        mixer = Mixer()
        seconds = self._feed(mixer)
        with _device(mixer):
            ends = self._clock() + seconds
            while True:
                self._woken.wait(_DRAIN_SECONDS)
                self._woken.clear()
                if seconds := self._feed(mixer):
                    ends = max(ends, self._clock() + seconds)
                # Opening the device takes a while, so it outlasts a lull, unless the program is ending.
                lull = _LULL_SECONDS if threading.main_thread().is_alive() else _DRAIN_SECONDS
                with self._lock:
                    if not self._wanted and self._clock() > ends + lull:
                        self._open = False
                        return

    def _feed(self, mixer: Mixer) -> float:
        """Gives the seconds of the longest sound that it added."""
        with self._lock:
            wanted, self._wanted = self._wanted, []
        sounds = [_samples(sound, gain) for sound, gain in wanted]
        for samples in sounds:
            mixer.add(samples)
        return max(map(len, sounds), default=0) / RATE


@lru_cache(maxsize=64)
def _samples(sound: str, gain: float) -> "array[int]":
    with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    return array("h", [round(sample * gain) for sample in samples])


@contextmanager
def _device(mixer: Mixer) -> Iterator[None]:
    import miniaudio  # type: ignore[import-untyped]

    _hush_alsa()
    try:
        with miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="Flight of Dragons",
        ) as device:
            stream = _stream(mixer)
            next(stream)
            device.start(stream)
            yield
    except miniaudio.MiniaudioError as error:
        raise OSError(error) from error


def _stream(mixer: Mixer) -> Generator[bytes, int, None]:
    """Is sent a number of frames, and gives that many."""
    wanted = yield b""
    while True:
        wanted = yield mixer.take(wanted)


@cache
def _hush_alsa() -> ctypes.CDLL | None:
    """ALSA prints dozens of lines where there is no card. The cache keeps it loaded, and so hushed."""
    if sys.platform == "linux":
        with suppress(OSError):
            alsa = ctypes.CDLL("libasound.so.2")
            alsa.snd_lib_error_set_handler(_IGNORE)
            return alsa
    return None
