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


def _rush(low: float, high: float, seconds: float, swell: float = 0.01) -> Samples:
    """Noise between two pitches, that swells and dies away."""
    t = _time(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(round(low + high)).normal(size=len(t)))
    pitches = np.fft.rfftfreq(len(t), 1 / RATE) + 1
    noise = np.fft.irfft(spectrum / (1 + (low / pitches) ** 4) / (1 + (pitches / high) ** 4), len(t))
    shaped = noise * np.minimum(1, t / swell) * (1 - t / seconds) ** 2
    return np.asarray(shaped / np.abs(shaped).max())


def _glide(first: float, last: float, seconds: float, rasp: float = 1.0, flutter: float = 0.0) -> Samples:
    t = _time(seconds)
    pitch = first * (last / first) ** (t / seconds) * (1 + flutter * np.sin(2 * np.pi * 31 * t))
    tone = np.tanh(rasp * np.sin(2 * np.pi * np.cumsum(pitch) / RATE))
    return np.asarray(tone * np.minimum(1, t / 0.004) * (1 - t / seconds) ** 2)


def _chimes(gap: float, seconds: float, *pitches: float) -> list[tuple[float, Samples]]:
    return [(n * gap, 0.5 * _struck(pitch, seconds, _BELL)) for n, pitch in enumerate(pitches)]


def _mixed(peak: float, *notes: tuple[float, Samples]) -> Samples:
    """Each note begins at its time in seconds."""
    placed = [np.pad(note, (round(start * RATE), 0)) for start, note in notes]
    whole = np.zeros(max(map(len, placed)))
    for note in placed:
        whole[: len(note)] += note
    return np.asarray(whole * peak / np.abs(whole).max())


def _of_the_sky() -> dict[str, Samples]:
    """Those that come many times a second are short and quiet."""
    rubble = [(0.15 + n * 0.09, _struck(130 + n * 67 % 150, 0.14, _WOOD) / (3 + n / 2)) for n in range(10)]
    return {
        "flame": _mixed(0.32, (0, _rush(120, 900, 0.3, 0.06)), (0, 0.2 * _rush(2000, 4500, 0.2, 0.04))),
        "zap": _mixed(0.32, (0, 0.5 * _glide(1700, 380, 0.11, 3, 0.25)), (0, _rush(2500, 7000, 0.07))),
        "gust": _mixed(0.4, (0, _rush(300, 900, 0.5, 0.12)), (0.08, 0.5 * _rush(900, 2200, 0.4, 0.12))),
        "spit": _mixed(0.34, (0, _glide(220, 720, 0.12, 1, 0.2)), (0, 0.6 * _rush(1200, 3500, 0.16))),
        "frost": _mixed(0.3, (0, _rush(3000, 7000, 0.2)), *_chimes(0.025, 0.22, 2349, 1760, 2794)),
        "hurl": _mixed(0.42, (0, _glide(170, 60, 0.25, 2)), (0, _rush(150, 1100, 0.4, 0.04))),
        "ray": _mixed(0.3, (0, _glide(1320, 880, 0.2)), (0, 0.5 * _glide(1980, 1320, 0.16))),
        "strike": _mixed(0.34, (0, _struck(1050, 0.07, _WOOD)), (0, 0.6 * _rush(900, 4000, 0.05, 0.001))),
        "hurt": _mixed(0.5, (0, _glide(210, 70, 0.16, 3)), (0, 0.8 * _rush(300, 1800, 0.1, 0.002))),
        "blast": _mixed(0.55, (0, 0.7 * _drum(0.35)), (0, _rush(60, 900, 0.6, 0.004))),
        "rumble": _mixed(0.34, (0, _rush(50, 220, 0.9, 0.05))),
        "slain": _mixed(
            0.65, (0, _drum(0.4)), (0, _rush(80, 1400, 0.7)), (0.05, 0.6 * _glide(520, 110, 0.85, 5, 0.09))
        ),
        "ruin": _mixed(0.8, (0, _drum(0.7)), (0, 1.5 * _rush(40, 520, 1.5)), *rubble),
        "rise": _mixed(0.4, (0, _rush(300, 1400, 0.5, 0.25)), *_chimes(0.09, 0.5, 392, 587.3, 784)),
        "relic": _mixed(0.45, *_chimes(0.06, 0.6, 784, 987.8, 1174.7, 1568, 1975.5)),
        "bounty": _mixed(0.45, *_chimes(0.07, 0.35, 1568, 2093)),
    }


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
    for name, samples in (sounds | _of_the_sky()).items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
