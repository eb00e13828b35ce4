import pytest

from dragons_server.net import queueing


@pytest.fixture
def started(rig, monkeypatch):
    """Bob's and Cy's first views are large, and wait their turn."""
    monkeypatch.setattr(queueing, "LARGE_VIEW_BYTES", 0)
    ann, bob, cy = rig.lobby("Ann", "Bob", "Cy", seats=3, turn_seconds=0)
    ann.do("start")
    return ann, bob, cy


def test_other_work_is_done_between_two_large_views(rig, started):
    _, bob, cy = started
    seen = []
    rig.clock.callLater(0, lambda: seen.extend(len(each.heard("view")) for each in (bob, cy)))
    rig.clock.advance(0)
    assert (seen, len(cy.heard("view"))) == ([1, 0], 1)


def test_later_news_does_not_overtake_a_large_view(rig, started):
    ann, bob, _ = started
    ann.do("say", text="Hello")
    rig.clock.advance(0)
    assert [each["type"] for each in bob.heard() if each["type"] in ("view", "chat")] == ["view", "chat"]


def test_one_who_has_gone_holds_up_nobody(rig, started):
    _, bob, cy = started
    bob.close()
    rig.clock.advance(0)
    assert cy.view["turn"] == 1
