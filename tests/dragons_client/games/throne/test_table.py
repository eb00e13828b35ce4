from unittest.mock import Mock

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from dragons_client.games.interface import PANEL_HEIGHT
from dragons_client.games.throne.board.tableau import Tableau
from dragons_client.games.throne.encyclopedia.contents import Articles
from dragons_server.games.throne.game import GAME
from shared.games.throne.commands import Destroy, Move
from shared.games.throne.events import Built, Taken
from shared.games.throne.terrain import Terrain
from shared.protocol.messages import PastTurn, TurnLog
from tests.dragons_client.games.throne.sitting import raw, state_of
from tests.dragons_server.games.throne.builder import RULES


def test_the_panel_says_what_the_points_buy_and_how_all_stand(sit):
    game = sit("Ca3 Ca . fb8 .b2", points=22)
    purse, roll = game.table.side.purse, game.find("throne_standing")
    assert (purse.points.value.text(), purse.income.text()) == ("22", "+4 a second")
    assert purse.buys.text() == "Moves 5 troops, 11 at home"
    assert roll.item(1).text() == "<b>Bo</b>: Cities 1, Towns 0, Land 3, Troops 2+, Score 53"


def test_the_panel_fits_eight_players(sit):
    game = sit("Ca Cc Cd Ce Cf Cg Ch")
    assert game.table.panel().minimumSizeHint().height() <= PANEL_HEIGHT


def test_the_advice_follows_what_the_player_has_done(sit):
    game = sit("", ". Ca . t")
    titles = [game.table.margin.title.text()]
    for keys in ("r", " lm", " lm", "c"):
        game.type(keys)
        titles.append(game.table.margin.title.text())
    assert titles == ["1. Recruit", "2. March", "3. Take a town", "4. Build a city", "Win the throne"]
    assert not game.table.is_covered()
    game.press("throne_help")
    assert game.table.is_covered()
    game.type(Qt.Key.Key_Escape)
    assert game.board.hasFocus()


def test_nobody_is_sent_to_a_free_town_when_none_is_left(sit):
    assert sit("Ca3 .a tb").table.margin.title.text() == "Win the throne"


def test_a_city_in_danger_is_warned_of_once_and_its_line_leads_there(sit):
    game = sit("Ca2 . . . .b9", "", "", "Ca50")
    assert not game.log
    game.rival(Move(4, 3, 9))
    game.tick(3)
    assert [line.text for line in game.log] == ["A city of yours is in danger."]
    assert (game.table.markings.threatened, game.sounds) == ([0], ["alarm"])
    game.log[0].follow()
    assert game.table.hand.cursor == 0


def test_taking_the_last_rival_city_wins(sit, qtbot):
    game = sit("Ca", *[""] * 8, ". . . . . . . . .a5")
    game.drag(98, 99)
    assert [line.text for line in game.log] == [
        "You have taken a city from <b>Bo</b>.",
        "<b>Bo</b> has fallen to Ada.",
    ]
    assert game.find("ending_title").text() == "Victory"
    with qtbot.waitSignal(game.table.replay_wanted):
        game.press("ending_replay")


def test_a_fallen_player_may_watch_on_or_take_over(sit, qtbot):
    game = sit("Ca .b5 . . Cc")
    game.rival(Move(1, 0, 5))
    assert game.table.fallen.cause.text() == "<b>Bo</b> has taken your last city."
    with qtbot.assertNotEmitted(game.table.take_over_wanted), qtbot.assertNotEmitted(game.table.leave_wanted):
        game.type(" m", Qt.Key.Key_Return)
    game.press("fallen_watch")
    game.tick()
    assert not game.table.fallen.isVisible()
    game.press("sidelines_open")
    with qtbot.waitSignal(game.table.take_over_wanted):
        game.press("take_over")


def test_a_spectator_can_look_but_not_command(sit):
    game = sit("Ca5", seat=None)
    game.press("fallen_watch")
    game.drag(0, 1)
    game.type("r")
    assert not game.sent
    assert game.find("throne_square").text() == "City, 5 troops: Ada"
    assert not game.find("throne_recruit").isVisible()


def test_the_board_scales_with_the_window_and_is_still_aimed_truly(sit, qtbot):
    game = sit("Ca5")
    small = game.board.box(0).width()
    game.window.resize(1920, 1080)
    qtbot.waitUntil(lambda: game.board.box(0).width() > small * 1.3)
    game.drag(0, 11)
    assert game.sent == [Move(0, 11, 5)]


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_all(sit, qtbot):
    game = sit("Ca9 t f", ". .b1")
    game.type("4 lmc", "h jlm", Qt.Key.Key_Home, "dd")
    game.tick(3)
    fresh = Tableau(game.board.picture_of(0).width())
    fresh.show(game.board.view, game.board.arms)
    assert len(game.sent) == 4
    assert all(game.board.picture_of(square) == fresh.image.copy(fresh.box(square)) for square in range(100))
    assert fresh.show(game.board.view, game.board.arms) == []


def test_animation_runs_after_a_move_and_then_stops(sit, qtbot):
    game = sit("Ca9")
    game.drag(0, 1)
    assert game.board.effects.is_playing
    qtbot.waitUntil(lambda: not game.board.effects.is_playing)


def test_the_encyclopedia_gives_this_games_figures(sit):
    rules = msgspec.structs.replace(RULES, costs=msgspec.structs.replace(RULES.costs, build=77))
    assert "77 points." in [entry.figures for page in Articles(rules, 1).all() for entry in page.entries]
    game = sit("Ca", rules=rules)
    game.table.open_encyclopedia()
    titles = set()
    for _ in range(5):
        game.type(Qt.Key.Key_Down)
        game.window.grab()
        titles.add(game.find("encyclopedia_index").currentItem().text())
    assert len(titles) == 5


def test_the_replay_shows_a_past_board_and_its_news(sit, qtbot):
    game = sit("Ca .b5 Cc")
    stage = game.table.replay_stage()
    qtbot.addWidget(stage)
    events = GAME.told(GAME.apply(game.world, 1, Move(1, 0, 5)), None, True)
    lines = stage.show_past(PastTurn(raw(GAME.watchers_view(game.world, True)), raw(events)), game.seats)
    assert [line.text for line in lines] == [
        "Ada has fallen to <b>Bo</b>.",
        "<b>Bo</b> has taken a city from Ada.",
    ]
    assert stage.board.view.owners[0] == 1
    assert {measure.key for measure in game.table.measures()} <= set(GAME.figures(game.world, 0))


def test_the_cursor_does_not_hide_the_words_that_rise_from_its_square(sit, monkeypatch):
    game = sit("", "", ". . Ca3")
    monkeypatch.setattr("dragons_client.games.throne.board.effects.time", Mock(monotonic=lambda: 0))
    box = game.board.box(game.table.hand.cursor)
    words = QImage((box.size() * 2).toSize(), QImage.Format.Format_RGB32)
    words.fill(QColor("magenta"))
    game.board.effects.rise(box, words)
    shown = game.board.grab(box.toRect()).toImage()
    assert {shown.pixelColor(at, at).name() for at in range(shown.width())} == {"#ff00ff"}


def test_a_joiners_log_is_filled_with_dated_lines_that_lead_to_their_squares(sit):
    game = sit("Ca3 . ta")
    past = TurnLog(62, raw([Taken(0, 2, Terrain.TOWN, None)]))
    game.table.show_state(msgspec.structs.replace(state_of(game.world, 0, []), log=(past,)))
    assert [(line.when, line.text) for line in game.log] == [("1:01", "You have taken a free town.")]
    assert game.sounds == []
    game.log[0].follow()
    assert game.table.hand.cursor == 2


def test_one_who_comes_back_is_not_advised_to_do_what_they_have_done(sit):
    game = sit("Ca3 .a t")
    assert game.table.margin.title.text() == "3. Take a town"
    past = TurnLog(62, raw([Built(0, 2)]))
    game.table.show_state(msgspec.structs.replace(state_of(game.world, 0, []), log=(past,)))
    assert game.table.margin.title.text() == "Win the throne"


def test_the_log_says_who_has_destroyed_what(sit):
    game = sit("Ca Ca tb")
    game.type("dd")
    game.rival(Destroy(2))
    assert [line.text for line in game.log] == [
        "You have destroyed a city.",
        "<b>Bo</b> has destroyed a town.",
    ]
