from dragons_client.games.interface import LogLine, Span
from dragons_client.shell.frame.log import Log, LogView


def test_a_long_log_is_never_blank_however_fast_its_news_comes(qtbot):
    log = Log(None)
    view = LogView(log, "log")
    qtbot.addWidget(view)
    view.show()
    for _ in range(3):
        log.add([LogLine("warn", "Jan", (Span(f"Line {number}"),)) for number in range(300)])
        assert view.visualRect(log.index(0)).isValid()
