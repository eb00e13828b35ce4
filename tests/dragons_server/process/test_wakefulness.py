from contextlib import closing, contextmanager

from dragons_server.process.wakefulness import Wakefulness, is_played


def test_a_game_is_being_played_while_someone_sits_at_it(rig):
    hall = rig.server.hall
    assert not is_played(hall.listing())
    (ann,) = rig.lobby("Ann")
    assert is_played(hall.listing())
    ann.ok("start", game_id=ann.game_id)
    assert is_played(hall.listing())
    ann.ok("leave", game_id=ann.game_id)
    assert not is_played(hall.listing())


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
