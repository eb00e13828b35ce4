from twisted.internet.task import Clock

from dragons_server.scheduling.pulse import Pulse


def beats(steps):
    clock, times = Clock(), []
    Pulse(clock, 10, lambda: times.append(clock.seconds())).start()
    clock.pump(steps)
    return times


def test_lateness_does_not_add_up():
    assert beats([3] * 20) == [12, 21, 30, 42, 51, 60]


def test_a_stall_is_followed_by_no_burst():
    assert beats([10, 95] + [1] * 20) == [10, 105, 115, 125]


def test_a_pulse_that_makes_up_for_short_stalls_keeps_its_count():
    clock, times = Clock(), []
    Pulse(clock, 10, lambda: times.append(clock.seconds()), makes_up=30).start()
    clock.pump([35, 5, 100, 10])
    assert times == [35, 35, 35, 40, 140, 150]
