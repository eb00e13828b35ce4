import os
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from msgspec import Raw

from shared.protocol import turn_files
from shared.protocol.errors import Refusal
from shared.protocol.turn_files import ORDERS, TURN, Orders, file_name, orders_in, read, written_orders

KEY = "ab" * 32
SENT = Orders(mark="0" * 32, seat=1, turn=2, revision=3, plan=Raw(b'{"tax":20}'))
FILE = written_orders(SENT, KEY)


@pytest.mark.parametrize(
    "mailed",
    [
        FILE.replace(b"\n", b"\r\n"),
        FILE.replace(b"\n", b" "),
        FILE.replace(b" ", "\u00a0".encode()).replace(b"\n", "\u00a0\n".encode()),
        b"\n\n" + FILE.rstrip(),
        FILE.decode().encode("utf-8-sig"),
        FILE.decode().encode("utf-16"),
    ],
    ids=["crlf", "one line", "no-break spaces", "blank lines", "bom", "utf-16"],
)
def test_a_file_outlasts_what_mail_and_editors_do_to_text(mailed):
    orders, signed = orders_in(mailed)
    assert (orders, signed.is_by(KEY), signed.is_by("cd" * 32)) == (SENT, True, False)


def test_a_file_that_is_cut_anywhere_is_refused():
    for length in range(len(FILE.rstrip(b"=\n"))):
        with pytest.raises(Refusal):
            orders_in(FILE[:length])


@pytest.mark.parametrize("name", ["../../x", "C:\\x", "-rf", "CON", "a\nb\0", "$(x)`y`", "...", "🐉" * 60])
def test_any_name_makes_a_plain_file_name(name):
    made = file_name(TURN, name, name, 0, 1)
    assert PurePosixPath(made).name == PureWindowsPath(made).name == made
    assert made.isprintable()
    assert made[0] not in ".-"
    assert len(made.encode()) < 255
    assert not set(made) & set('$`:*?"<>| ')
    assert made != file_name(TURN, name, name, 1, 1)


def test_a_file_name_keeps_names_in_any_script():
    assert file_name(ORDERS, "Vår kväll", "龍", 1, 7) == "Vår_kväll-turn007-seat2-龍.dragons-orders"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Refusal, match=turn_files.NOT_ORDERS):
        read(tmp_path / "pipe", ORDERS)
