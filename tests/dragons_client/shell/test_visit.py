from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from dragons_client.games.registry import TABLES
from dragons_client.net.clock import QtClock
from dragons_client.shell.place import Place
from dragons_client.shell.visit import Visit
from shared.protocol.errors import Code
from shared.protocol.messages import Error, GameInfo, GameList, GameState, Ok
from shared.protocol.requests import CreateGame, Join, Leave, Start
from tests.dragons_client.shell.test_next_game import OPEN, OVER, USUAL


@pytest.fixture
def asked():
    """Each request, with what hears its answer."""
    return []


@pytest.fixture
def visit(qtbot, asked):
    window, session = QWidget(), SimpleNamespace(ask=lambda *both: asked.append(both))
    qtbot.addWidget(window)
    visit = Visit(window, session, QtClock(window), Place("Attic", "Ann", solo=True, invitations=[]), None)
    visit.games_page.setParent(window)
    yield visit
    window.close()


def test_an_empty_list_asks_for_no_new_game_until_the_one_being_made_is_refused(visit, asked):
    def asks():
        return any("Press New game" in label.text() for label in visit.games_page.findChildren(QLabel))

    visit.games_page.questions.create_wanted.emit("talisman", "Evening", "")
    assert not asks()
    asked[-1][1](Error(id=1, code=Code.OVER_LIMIT, message="Too many games."))
    assert asks()


@pytest.mark.parametrize(("listed", "again"), [("Evening", Join), ("Another", CreateGame)])
def test_play_that_was_cut_off_begins_one_game(visit, asked, monkeypatch, listed, again):
    monkeypatch.setattr(visit.pages, "skip_lobby", lambda _: None)
    visit.games_page.questions.play_wanted.emit("throne", "Evening")
    visit.resume()
    seats = {"seats": 4, "open_seats": 0, "your_seat": 0, "host": "Ann", "players": ["Ann"]}
    lobby = GameInfo(game_id=1, game="throne", name=listed, state=GameState.LOBBY, turn=0, **seats)
    visit.hear(GameList(games=[lobby]))
    asked[-1][1](Ok(id=2, game_id=1))
    assert [type(request) for request, _ in asked] == [CreateGame, again, Start]


def test_play_is_started_however_often_the_link_drops(visit, asked, monkeypatch):
    monkeypatch.setitem(TABLES, "throne", lambda: QWidget(visit.games_page))
    visit.games_page.questions.play_wanted.emit("throne", "Evening")
    visit.resume()
    visit.hear(GameList(games=[GameInfo(**USUAL | OPEN | {"game": "throne", "name": "Evening"})]))
    asked[-1][1](Ok(id=2, game_id=2))
    visit.resume()
    asked[-1][1](Ok(id=4, game_id=2))
    assert [type(request) for request, _ in asked] == [CreateGame, Join, Start, Join, Start]
    asked[-1][1](Error(id=5, code=Code.WRONG_STATE, message="The game has begun."))
    assert visit.is_seated


def test_the_call_to_the_next_game_leaves_the_last_before_it_joins(visit, asked):
    visit.hear(GameList(games=[GameInfo(**USUAL | OVER)]))
    visit.enter(Join(game_id=1))
    asked.pop()[1](Ok(id=1, game_id=1))
    frame = QWidget()
    visit.pages.sitting = SimpleNamespace(frame=frame, save=lambda: None, end=lambda: None)
    visit.hear(GameList(games=[GameInfo(**USUAL | game) for game in (OPEN, OVER)]))
    frame.findChild(QWidget, "join_next_game").click()
    asked[-1][1](Ok(id=2))
    assert [(type(request), request.game_id) for request, _ in asked] == [(Leave, 1), (Join, 2)]
