"""The report, the charts and the replay in a real window, against a real server."""

from tests.end_to_end.player import CONTROL, Key, Player


def test_a_finished_game_can_be_charted_and_replayed_then_and_later(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.host()
        ann.register()
        ann.create("Evening", seats=2, bots=["easy"], turn_seconds=0, month_limit=3)
        ann.start()
        ann.press(Key.Key_R, CONTROL)
        assert ann.find("report_title").text() == "The beginning"
        ann.press(Key.Key_Escape)
        gold = ann.table.view.gold
        while not ann.lobby.outcome:
            ann.end_month()

        ann.click("ending_charts")
        legend = ann.find("chart_legend")
        ann.click("replay_turn")
        ann.press(Key.Key_Home)
        ann.wait(lambda: legend.currentItem().text(1) == f"{gold:,}", "the first month's gold")
        assert legend.currentItem().text(0) == "Ann"
        ann.press(Key.Key_Escape)
        ann.click("ending_leave")

        ann.join("Evening")
        ann.click("ending_replay")
        stage = ann.find("afterwards").stage
        ann.press(Key.Key_Home)
        ann.wait(lambda: stage.board and stage.board.view.month == 1, "the first month")
        assert stage.board.view.chart.seen_grid().all()
        ann.choose("replay_eyes", "As Ann saw it")
        ann.wait(lambda: stage.board.view.seat == 0, "Ann's own view")
        assert stage.board.view.gold == gold
        assert not stage.board.view.chart.seen_grid().all()
        stops = set()
        for _ in range(20):
            ann.press(Key.Key_Tab)
            assert ann.find("afterwards").isAncestorOf(ann.window.focusWidget())
            stops.add(ann.window.focusWidget().objectName())
        assert {"afterwards_charts", "replay_eyes", "replay_map", "replay_news", "replay_turn"} <= stops
        ann.click("replay_play")
        ann.wait(lambda: stage.board.view.month == ann.month, "the replay to reach the end")
