"""Synthesises the files in ``resources/sounds/``: ``python -m scripts.sounds``."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 22050

Samples = NDArray[np.float64]

# Each partial: its multiple of the pitch, its strength, and its share of the ringing time.
_BELL = ((0.5, 0.3, 1.0), (1, 1.0, 0.8), (2, 0.45, 0.5), (3.01, 0.2, 0.3), (4.2, 0.1, 0.15))
_WOOD = ((1, 1.0, 1.0), (2.57, 0.4, 0.5), (4.1, 0.15, 0.3))
_STRING = tuple((n, 1 / n**1.6, 1 / n**0.7) for n in range(1, 7))
_STEEL = ((1, 0.8, 1.0), (1.47, 1.0, 0.8), (2.09, 0.7, 0.6), (2.56, 0.6, 0.5), (3.39, 0.4, 0.3))


def _time(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(pitch: float, seconds: float, partials: tuple[tuple[float, float, float], ...]) -> Samples:
    t = _time(seconds)
    ring = sum(
        strength * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-5 * t / (seconds * lasting))
        for multiple, strength, lasting in partials
    )
    return np.asarray(ring * np.minimum(1, t / 0.003) * np.minimum(1, (seconds - t) / 0.03))


def _drum(seconds: float) -> Samples:
    t = _time(seconds)
    phase = 2 * np.pi * np.cumsum(80 + 110 * np.exp(-t / 0.04)) / RATE
    return np.asarray(np.tanh(2 * np.sin(phase)) * np.exp(-7 * t / seconds))


def _clash(pitch: float, seconds: float) -> Samples:
    t = _time(seconds)
    scrape = np.random.default_rng(round(pitch)).uniform(-1, 1, len(t)) * np.exp(-t / 0.025)
    return np.asarray(0.22 * _struck(pitch, seconds, _STEEL) + 0.4 * scrape)


def _horn(pitch: float, seconds: float) -> Samples:
    t = _time(seconds)
    swell = np.minimum(1, t / 0.04) * np.minimum(1, (seconds - t) / (seconds / 2))
    return np.asarray(sum(np.sin(2 * np.pi * pitch * n * t) * swell ** (1 + n / 3) / n for n in range(1, 8)))


def _mixed(peak: float, *notes: tuple[float, Samples]) -> Samples:
    """Each note begins at its time in seconds."""
    placed = [np.pad(note, (round(start * RATE), 0)) for start, note in notes]
    whole = np.zeros(max(map(len, placed)))
    for note in placed:
        whole[: len(note)] += note
    return np.asarray(whole * peak / np.abs(whole).max())


def main() -> None:
    sounds = {
        "tick": _mixed(0.5, (0, _struck(880, 0.12, _WOOD))),
        "turn": _mixed(0.7, (0, _struck(587.3, 1.0, _BELL)), (0.16, _struck(880, 1.2, _BELL))),
        "battle": _mixed(
            0.8, (0, _drum(0.4)), (0.14, _clash(1180, 0.5)), (0.3, _drum(0.6)), (0.33, _clash(1420, 0.8))
        ),
        "chat": _mixed(0.4, (0, _struck(659.3, 0.3, _STRING)), (0.08, _struck(987.8, 0.4, _STRING))),
        "march": _mixed(0.3, (0, _struck(190, 0.1, _WOOD)), (0.11, _struck(160, 0.12, _WOOD))),
        "muster": _mixed(0.45, (0, _drum(0.15)), (0, _horn(293.7, 0.14)), (0.13, _horn(440, 0.3))),
        "refusal": _mixed(0.35, (0, _struck(233.1, 0.16, _STRING)), (0.09, _struck(174.6, 0.25, _STRING))),
        "fanfare": _mixed(0.55, (0, _horn(392, 0.15)), (0.13, _horn(523.3, 0.15)), (0.26, _horn(659.3, 0.6))),
        "alarm": _mixed(0.6, *((n * 0.17, _struck(740, 0.45, _BELL)) for n in range(3))),
        "knell": _mixed(0.7, (0, _drum(0.5)), (0, _struck(196, 1.6, _BELL))),
    }
    for name, samples in sounds.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
