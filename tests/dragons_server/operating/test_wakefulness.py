from contextlib import closing, contextmanager

from dragons_server.operating.wakefulness import Wakefulness


def test_sleep_is_held_off_once_for_each_spell_of_play_and_never_after_the_end():
    calls = []

    @contextmanager
    def hold():
        calls.append("hold")
        yield
        calls.append("release")

    with closing(Wakefulness(hold)) as wakefulness:
        for wanted in (False, True, True, False, True):
            wakefulness.keep_awake(wanted)
    assert calls == ["hold", "release", "hold", "release"]


def test_a_system_that_refuses_is_asked_again_the_next_time():
    calls = []

    def hold():
        calls.append("hold")
        raise OSError("no such service")

    with closing(Wakefulness(hold)) as wakefulness:
        for wanted in (True, False, True):
            wakefulness.keep_awake(wanted)
    assert calls == ["hold", "hold"]
