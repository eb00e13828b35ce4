import pytest
from msgspec import Raw

from dragons_client.shell.afterwards.archive import Archive
from shared.protocol.messages import Error, Ok, PastTurn

PAST = Ok(id=1, past=PastTurn(Raw(b"{}"), Raw(b"[]")))


class Shelf:
    def __init__(self):
        self.asked, self.answers, self.shown = [], [], []
        self.archive = Archive(None, self.ask, 7, turns=3)
        self.archive.recalled.connect(lambda turn, past: self.shown.append(turn))

    def ask(self, request, answered):
        self.asked.append(request.turn)
        self.answers.append(answered)


@pytest.fixture
def shelf(qapp):
    return Shelf()


def test_dragging_the_slider_asks_for_the_first_turn_and_then_only_the_latest(shelf):
    for turn in range(1, 51):
        shelf.archive.want_turn(turn, None)
    assert shelf.asked == [1]
    shelf.answers[0](PAST)
    shelf.answers[1](PAST)
    assert shelf.asked == shelf.shown == [1, 50]
    assert not shelf.archive.is_recalling


def test_figures_are_fetched_page_by_page_and_only_once(shelf):
    shelf.archive.want_figures()
    shelf.answers[0](Ok(id=1, figures=[[{"gold": 1}], [{"gold": 2}]]))
    shelf.answers[1](Ok(id=2, figures=[[{"gold": 3}]]))
    shelf.archive.want_figures()
    assert shelf.asked == [1, 3]
    assert [seats[0]["gold"] for seats in shelf.archive.figures] == [1, 2, 3]


def test_what_a_lost_connection_swallowed_is_asked_again(shelf):
    shelf.archive.want_turn(2, 0)
    shelf.archive.ask_again()
    shelf.answers[1](PAST)
    assert (shelf.asked, shelf.shown) == ([2, 2], [2])


def test_a_refusal_is_told_and_not_repeated(shelf, qtbot):
    shelf.archive.want_figures()
    with qtbot.waitSignal(shelf.archive.failed) as told:
        shelf.answers[0](Error(id=1, code="novelty", message="The disk is gone."))
    assert "The disk is gone." in told.args[0]
    assert shelf.asked == [1]
