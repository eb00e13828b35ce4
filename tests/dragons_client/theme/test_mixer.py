import threading
import wave
from array import array
from contextlib import contextmanager

import pytest

from dragons_client.theme import speaker
from dragons_client.theme.mixer import MOST_AT_ONCE, Mixer
from dragons_client.theme.speaker import REPEAT_SECONDS, Sound, Speaker
from shared.resources import resource


def mixer_of(*sounds):
    mixer = Mixer()
    for samples in sounds:
        mixer.add(array("h", samples))
    return mixer


def taken(mixer, frames):
    return array("h", mixer.take(frames)).tolist()


@pytest.mark.parametrize("sound", Sound)
def test_every_sound_has_an_audible_file_as_the_mixer_needs_it(sound):
    with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, speaker.RATE)
        assert max(array("h", file.readframes(file.getnframes()))) > 8000


def test_overlapping_sounds_are_summed_and_silence_follows():
    mixer = mixer_of([1, 2, 3])
    assert taken(mixer, 2) == [1, 2]
    mixer.add(array("h", [10, 20]))
    assert taken(mixer, 3) == [13, 20, 0]
    assert taken(mixer, 2) == [0, 0]


def test_a_loud_sum_is_bent_under_the_limit():
    loud, louder, lowest = taken(mixer_of(*[[10000, 12000, -32000]] * 3), 3)
    assert 27000 < loud < louder < -lowest <= 32767


def test_one_sound_too_many_replaces_the_nearest_to_its_end():
    assert taken(mixer_of([500], *[[1, 1]] * MOST_AT_ONCE), 1) == [MOST_AT_ONCE]


def test_a_volley_opens_one_device_and_drops_quick_repeats(monkeypatch):
    now, opened, added, go, closed = [0.0], [], [], threading.Event(), threading.Event()

    @contextmanager
    def device(mixer):
        opened.append(mixer)
        go.wait(10)
        yield
        closed.set()

    monkeypatch.setattr(speaker, "_device", device)
    monkeypatch.setattr(speaker, "_DRAIN_SECONDS", 0)
    monkeypatch.setattr(speaker, "_LULL_SECONDS", -60)
    monkeypatch.setattr(Mixer, "add", lambda self, samples: added.append(samples))
    playing = Speaker(lambda: now[0])
    for now[0] in (0, REPEAT_SECONDS / 2, REPEAT_SECONDS * 1.1):
        playing.play(Sound.ZAP, 1)
        playing.play(Sound.HURT, 1)
    go.set()
    assert closed.wait(10)
    assert (len(opened), len(added)) == (1, 4)
