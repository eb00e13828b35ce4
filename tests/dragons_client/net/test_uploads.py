from types import SimpleNamespace

import pytest

from dragons_client.net.uploads import DELAY_SECONDS, Uploader, Uploads
from shared.games.rejections import Dropped
from shared.protocol.errors import Code
from tests.dragons_client.net.fakes import FakeAsk, FakeClock, Recorder, turn_view


class Rig:
    def __init__(self):
        self.ask, self.clock, self.reporter = FakeAsk(), FakeClock(), Recorder()
        self.uploader = Uploader(turn_view(3, revision=4), self.ask, self.clock, self.reporter)

    def upload(self, tax):
        self.uploader.edit({"tax": tax})
        self.clock.advance(DELAY_SECONDS)


@pytest.fixture
def rig():
    return Rig()


def test_quick_edits_share_an_upload_and_cannot_put_it_off(rig):
    for tax in range(1, 5):
        rig.uploader.edit({"tax": tax})
        rig.clock.advance(DELAY_SECONDS / 2)
    assert rig.ask.plans() == [(3, {"tax": 2}), (3, {"tax": 4})]
    assert [each.revision for each in rig.ask.sent] == [5, 6]


def test_ready_carries_the_plan_and_later_edits_go_at_once(rig):
    rig.uploader.edit({"tax": 1})
    rig.uploader.set_ready(True)
    rig.ask.accept()
    rig.uploader.edit({"tax": 2})
    assert rig.ask.plans() == [(3, {"tax": 1}), (3, {"tax": 2})]
    assert all(each.ready for each in rig.ask.sent)


def test_the_final_upload_goes_even_unchanged_and_is_no_loss_if_late(rig):
    rig.uploader.send_final()
    rig.ask.refuse(Code.TURN_OVER)
    assert [each.final for each in rig.ask.sent] == [True]
    assert rig.reporter.calls == []


def test_an_edit_that_the_next_turn_overtakes_is_reported_and_never_sent(rig):
    rig.uploader.edit({"tax": 1})
    rig.uploader.end()
    rig.clock.advance(DELAY_SECONDS)
    assert (rig.ask.sent, rig.reporter.calls) == ([], [("too_late", 3)])


def test_edits_refused_as_late_are_reported_once(rig):
    for tax in (1, 2):
        rig.upload(tax)
        rig.ask.refuse(Code.TURN_OVER)
    assert rig.reporter.calls == [("too_late", 3)]


def test_a_dropped_order_is_named_once(rig):
    order = Dropped("tax", "Too high.")
    for tax in (1, 2):
        rig.upload(tax)
        rig.ask.accept(dropped=[order])
    assert rig.reporter.calls == [("dropped", 3, order)]
    assert rig.uploader.unconfirmed is None


def test_a_plan_that_could_not_be_stored_is_not_ready_and_goes_again(rig):
    rig.uploader.edit({"tax": 1})
    rig.uploader.set_ready(True)
    rig.ask.refuse(Code.SERVER_FAULT)
    assert not rig.uploader.ready
    assert [call[0] for call in rig.reporter.calls] == ["refused"]
    rig.uploader.flush()
    assert rig.ask.plans() == [(3, {"tax": 1})] * 2


def test_an_undone_edit_stays_unconfirmed_while_its_upload_is_unanswered():
    uploader = Uploader(turn_view(), FakeAsk(), FakeClock(), Recorder())
    uploader.edit({"tax": 5})
    uploader.flush()
    uploader.edit({"tax": 0})
    assert uploader.unconfirmed == b'{"tax":0}'


def show(uploads, turn):
    with uploads.turning(turn_view(turn)):
        pass


def uploads_with_an_unanswered_edit(rig):
    uploads = Uploads(rig.ask, rig.clock, rig.reporter)
    show(uploads, 1)
    uploads.uploader.edit({"tax": 1})
    uploads.uploader.flush()
    return uploads


def test_an_edit_still_unanswered_in_a_later_turn_is_warned_of_once_if_the_link_drops(rig):
    uploads = uploads_with_an_unanswered_edit(rig)
    show(uploads, 2)
    show(uploads, 3)
    assert rig.reporter.calls == []
    uploads.interrupt()
    uploads.interrupt()
    assert rig.reporter.calls == [("unsure", 1)]


def test_an_edit_that_was_answered_in_the_next_turn_is_in_no_doubt(rig):
    uploads = uploads_with_an_unanswered_edit(rig)
    show(uploads, 2)
    rig.ask.accept()
    uploads.interrupt()
    assert rig.reporter.calls == []


def test_a_second_view_of_a_turn_uses_no_revision_that_is_on_its_way(rig):
    uploads = uploads_with_an_unanswered_edit(rig)
    show(uploads, 1)
    uploads.uploader.set_ready(True)
    assert [each.revision for each in rig.ask.sent] == [1, 2]


def test_an_edit_that_a_full_disk_refused_goes_again_as_the_pause_ends(rig):
    uploads = uploads_with_an_unanswered_edit(rig)
    rig.ask.refuse(Code.SERVER_FAULT)
    for pause, sent in [("disk", 1), ("disk", 1), (None, 2), (None, 2)]:
        uploads.follow(SimpleNamespace(turn=1, pause=pause, seconds_left=None))
        assert rig.ask.plans() == [(1, {"tax": 1})] * sent


def test_a_refused_edit_waits_for_the_view_if_the_link_dropped_meanwhile(rig):
    uploads = uploads_with_an_unanswered_edit(rig)
    rig.ask.refuse(Code.SERVER_FAULT)
    uploads.follow(SimpleNamespace(turn=1, pause="disk", seconds_left=None))
    uploads.interrupt()
    uploads.follow(SimpleNamespace(turn=1, pause=None, seconds_left=None))
    assert len(rig.ask.sent) == 1
    show(uploads, 1)
    rig.clock.advance(DELAY_SECONDS)
    assert rig.ask.plans() == [(1, {"tax": 1})] * 2
