import os
from contextlib import closing
from unittest.mock import Mock

from twisted.logger import Logger

from dragons_server.process.log import OLD_LOGS, Log, tell


def test_the_log_keeps_only_its_newest_lines(tmp_path):
    with closing(Log(tmp_path / "server.log", None, largest=200)) as log:
        for number in range(100):
            Logger(observer=log).info("Line {number}", number=number)
    assert len(list(tmp_path.iterdir())) == 1 + OLD_LOGS
    assert max(path.stat().st_size for path in tmp_path.iterdir()) <= 210
    assert (tmp_path / "server.log").read_text().endswith(" info  Line 99\n")


def test_a_log_that_cannot_be_renamed_as_on_windows_goes_on_growing(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "rename", Mock(side_effect=PermissionError))
    with closing(Log(tmp_path / "server.log", None, largest=200)) as log:
        for number in range(100):
            Logger(observer=log).info("Line {number}", number=number)
    assert len((tmp_path / "server.log").read_text().splitlines()) == 100


def test_a_console_is_written_to_in_its_own_code_page(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "device_encoding", lambda _: "cp850")
    with (tmp_path / "console").open("w", encoding="utf-8") as console:
        tell(console, "Åsa 龍")
    assert (tmp_path / "console").read_text("cp850") == "Åsa \\u9f8d\n"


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


def test_nothing_in_a_line_or_its_traceback_reaches_a_terminal_as_a_control(tmp_path):
    hostile = "\x1b[2J\r\x85\x9b\u2028\u202e\u200f\udc80"
    with closing(Log(tmp_path / "server.log", None)) as log:
        password = "sesame".upper()
        try:
            raise ValueError(hostile)
        except ValueError:
            Logger(observer=log).failure("{text}", text=hostile)
    text = (tmp_path / "server.log").read_bytes().decode()
    assert text.count(ascii(hostile)[1:-1]) == 2
    assert text.replace("\n", "").isprintable()
    assert password not in text


def test_a_log_that_cannot_be_opened_is_named_and_taken_up_once_it_can(tmp_path):
    (path := tmp_path / "server.log").mkdir()
    with (tmp_path / "echo").open("w") as echo, closing(Log(path, echo)) as log:
        Logger(observer=log).info("Lost")
        path.rmdir()
        Logger(observer=log).info("Kept")
    assert (tmp_path / "echo").read_text().count(f"Cannot write the log {path}") == 1
    assert [line.split()[-1] for line in path.read_text().splitlines()] == ["Kept"]
