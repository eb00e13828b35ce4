"""Plays the files in ``resources/sounds/``. Where it cannot, it is silent and says nothing.

miniaudio finds the system's sound library at run time, so none has to be installed.
"""

import ctypes
import sys
import threading
import time
from array import array
from collections.abc import Generator
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache

from shared.resources import resource

_MOST_AT_ONCE = 4
_RATE = 44100
_BUFFER_MS = 60
_DRAIN_SECONDS = 0.4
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


class Speaker:
    """Each sound opens the device on its own thread: the window never waits, and silence is free."""

    def __init__(self) -> None:
        self._voices = threading.Semaphore(_MOST_AT_ONCE)

    def play(self, sound: str, gain: float) -> None:
        if self._voices.acquire(blocking=False):
            threading.Thread(target=self._voice, args=(sound, gain)).start()

    def _voice(self, sound: str, gain: float) -> None:
        try:
            with suppress(ImportError, OSError):
                _play(sound, gain)
        finally:
            self._voices.release()


def _play(sound: str, gain: float) -> None:
    import miniaudio  # type: ignore[import-untyped]

    _hush_alsa()
    backends = [miniaudio.Backend[name] for name in _BACKENDS]
    with (
        suppress(miniaudio.MiniaudioError),
        miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=_RATE,
            buffersize_msec=_BUFFER_MS,
            backends=backends,
            app_name="Flight of Dragons",
        ) as device,
    ):
        source = resource("sounds", f"{sound}.wav").read_bytes()
        samples = miniaudio.decode(source, nchannels=1, sample_rate=_RATE).samples
        stream = _stream(array("h", (round(sample * gain) for sample in samples)))
        next(stream)
        device.start(stream)
        time.sleep(len(samples) / _RATE + _DRAIN_SECONDS)


def _stream(samples: "array[int]") -> Generator[bytes, int, None]:
    """Is sent a number of frames, and gives that many, with silence after the end."""
    start, wanted = 0, (yield b"")
    while True:
        piece = samples[start : start + wanted].tobytes().ljust(wanted * samples.itemsize, b"\0")
        start += wanted
        wanted = yield piece


@cache
def _hush_alsa() -> ctypes.CDLL | None:
    """ALSA prints dozens of lines where there is no card. The cache keeps it loaded, and so hushed."""
    if sys.platform == "linux":
        with suppress(OSError):
            alsa = ctypes.CDLL("libasound.so.2")
            alsa.snd_lib_error_set_handler(_IGNORE)
            return alsa
    return None
