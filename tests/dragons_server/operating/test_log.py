import os
from contextlib import closing

from twisted.logger import Logger

from dragons_server.operating.log import OLD_LOGS, Log


def test_the_log_keeps_only_its_newest_lines(tmp_path):
    with closing(Log(tmp_path / "server.log", None, largest=200)) as log:
        for number in range(100):
            Logger(observer=log).info("Line {number}", number=number)
    assert len(list(tmp_path.iterdir())) == 1 + OLD_LOGS
    assert max(path.stat().st_size for path in tmp_path.iterdir()) <= 210
    assert (tmp_path / "server.log").read_text().endswith(" info  Line 99\n")


def test_a_players_text_stays_text(tmp_path):
    with closing(Log(tmp_path / "server.log", None)) as log:
        Logger(observer=log).info("{text}", text="龍 %s {x}\n2030-01-01 forged")
    first, second = (tmp_path / "server.log").read_text("utf-8").splitlines()
    assert (first.endswith("龍 %s {x}"), second) == (True, "    2030-01-01 forged")


def test_a_pipe_that_nobody_reads_holds_nothing_up(tmp_path):
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe, closing(Log(tmp_path / "server.log", pipe)) as log:
        for _ in range(2000):
            Logger(observer=log).info("x" * 200)
        os.close(reading)
    assert len((tmp_path / "server.log").read_text().splitlines()) == 2000
