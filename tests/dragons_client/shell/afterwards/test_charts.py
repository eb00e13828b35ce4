import subprocess
import sys

from PySide6.QtCore import Qt

from dragons_client.games.interface import Measure, Seat
from dragons_client.shell.afterwards.calendar import Calendar, LiveCalendar
from dragons_client.shell.afterwards.charts import Charts
from dragons_client.theme.heraldry import Arms


def test_of_32_players_the_chosen_one_and_the_highest_stand_out(qtbot):
    seats = [Seat(f"<img src={seat}>", Arms(seat, seat), "bot", False) for seat in range(32)]
    charts = Charts(
        [Measure("gold", "coin", "Gold")], seats, range(32), turns=3, own=4, calendar=Calendar(str)
    )
    qtbot.addWidget(charts)
    charts.show_figures([[{"gold": seat * turn} for seat in range(32)] for turn in (1, 2, 3)])
    assert charts.charts[0].stressed == [4, 31, 30, 29, 28, 27]
    qtbot.keyClick(charts.legend, Qt.Key.Key_Down)
    assert charts.charts[0].stressed[0] == 5
    charts.show_turn(2)
    row = charts.legend.currentItem()
    assert (row.text(0), row.text(1)) == ("<img src=5>", "10")
    assert "&lt;img" in row.toolTip(0)


def test_a_latecomers_line_begins_where_they_joined(qtbot):
    seats = [Seat(name, Arms(0, 0), "player", False) for name in ("Ann", "Bob")]
    charts = Charts([Measure("gold", "coin", "Gold")], seats, (0, 1), turns=4, own=1, calendar=Calendar(str))
    qtbot.addWidget(charts)
    figures = [[{"gold": 5}] * count for count in (1, 1, 2, 2)]
    charts.show_figures(figures[:2])
    assert charts.charts[0].stressed == [0]
    charts.show_figures(figures)
    _, bobs, *_ = charts.charts[0]._drawn
    assert [(min(axis), max(axis)) for axis in bobs.getData()] == [(2, 3), (5, 5)]
    charts.show_turn(1)
    assert charts.legend.currentItem().text(1) == "0"


def test_pyqtgraph_is_not_loaded_until_a_chart_is_wanted():
    modules = "sys, dragons_client.shell.window, dragons_client.shell.afterwards.page"
    subprocess.run(
        [sys.executable, "-c", f"import {modules}; assert 'pyqtgraph' not in sys.modules"], check=True
    )


def test_a_live_games_stored_moments_are_named_by_the_clock():
    calendar = LiveCalendar(turns=301, last_tick=376, tick_seconds=2)
    assert [calendar.title(turn) for turn in (1, 25, 301)] == ["0:00", "1:00", "12:30"]
    calendar.learn([[{"tick": tick}] for tick in (1, 2, 40)])
    assert [calendar.title(turn) for turn in (2, 3, 301)] == ["0:02", "1:18", "12:30"]
