"""SQLite's own refusals, on the fake clock. ``tests/crashes`` has real disks."""

from dragons_server.hosting.stored.outages import PROBE_SECONDS


def refuse_writes(rig, refusing=True):
    with rig.database.transaction() as sql:
        sql.execute(f"PRAGMA query_only = {refusing}")


def test_one_refused_write_stops_every_countdown_until_the_disk_is_mended(rig):
    (ann,), (bob,) = rig.game("Ann"), rig.game("Bob")
    refuse_writes(rig)
    assert "disk cannot be written" in ann.plan({"gift": 1})["message"]
    rig.wait(1)
    left = bob.lobby["seconds_left"]
    rig.wait(100)
    assert (ann.lobby["pause"], bob.lobby["pause"], bob.view["turn"]) == ("disk", "disk", 1)
    refuse_writes(rig, False)
    rig.wait(PROBE_SECONDS)
    assert (ann.lobby["pause"], bob.lobby["pause"], bob.lobby["seconds_left"]) == (None, None, left)


def test_a_turn_that_could_not_be_stored_is_resolved_once_with_nobodys_help(rig):
    (ann,) = rig.game("Ann")
    rig.turns.hold()
    ann.plan({"gift": 5}, ready=True)
    refuse_writes(rig)
    rig.turns.release()
    rig.wait(10)
    assert (ann.lobby["pause"], ann.view["turn"]) == ("disk", 1)
    refuse_writes(rig, False)
    rig.wait(PROBE_SECONDS + 1)
    assert (ann.lobby["pause"], ann.view["turn"], ann.view["view"]["total"]) == (None, 2, 5)


def test_the_hosts_pause_outlasts_the_disks(rig):
    (ann,) = rig.game("Ann")
    ann.do("pause")
    refuse_writes(rig)
    ann.cannot("resume")
    rig.wait(1)
    refuse_writes(rig, False)
    rig.wait(PROBE_SECONDS + 1)
    assert ann.lobby["pause"] == "host"
