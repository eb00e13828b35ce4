"""ALSA is given a configuration of the test's own, so that no real device is touched."""

import ctypes.util
import os
import subprocess
import sys
from array import array

import pytest

from dragons_client.theme.speaker import Sound

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would play aloud")


def play(folder, sound, gain=1.0, alsa="", before=""):
    (folder / "alsa.conf").write_text(alsa)
    apart = {"ALSA_CONFIG_PATH": str(folder / "alsa.conf"), "PULSE_SERVER": f"unix:{folder}/none"}
    code = f"{before}\nfrom dragons_client.theme.speaker import Speaker\nSpeaker().play('{sound}', {gain})"
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | apart, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def loudest(folder, sound, gain):
    """The recording device never waits, so only its beginning is kept."""
    taken = folder / f"{gain}.raw"
    recorder = f"|head -c 40000 > {taken}; cat > /dev/null"
    play(folder, sound, gain, f'pcm.default {{ type file slave.pcm {{ type null }} file "{recorder}" }}')
    return max(array("h", taken.read_bytes()))


def test_without_a_device_there_is_no_complaint(tmp_path):
    play(tmp_path, Sound.TURN)


def test_without_the_library_there_is_no_complaint(tmp_path):
    play(tmp_path, Sound.TURN, before="import sys; sys.modules['miniaudio'] = None")


def test_a_damaged_file_brings_no_complaint(tmp_path):
    (tmp_path / "damaged.wav").write_bytes(b"not a sound at all")
    play(tmp_path, tmp_path / "damaged")


@pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="needs ALSA")
@pytest.mark.parametrize("sound", [Sound.TICK, Sound.TURN, Sound.ZAP])
def test_a_sound_reaches_the_device_at_its_gain(tmp_path, sound):
    full = loudest(tmp_path, sound, 1.0)
    assert full > 8000
    assert loudest(tmp_path, sound, 0.25) == pytest.approx(full / 4, abs=2)
