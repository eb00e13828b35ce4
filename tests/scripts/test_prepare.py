import pytest

from scripts import prepare


def stopped(capsys, step, *arguments):
    with pytest.raises(SystemExit) as stop:
        step(*arguments)
    assert stop.value.code == 2
    return capsys.readouterr().err


def test_a_python_that_is_too_old_gets_a_clear_message(capsys, monkeypatch):
    monkeypatch.setattr(prepare.sys, "version_info", (3, 9, 2))
    assert "needs Python 3.11 or later" in stopped(capsys, prepare.prepare, {})


def test_a_missing_library_is_named_in_a_command_for_one_who_is_not_root(capsys, monkeypatch):
    monkeypatch.setattr(prepare.os, "geteuid", lambda: 1000, raising=False)
    missing = prepare.missing_system_packages({"libnowhere.so.1": "libnowhere1"})
    said = stopped(capsys, prepare.install_system_packages, missing)
    assert "sudo apt-get install -y --no-install-recommends libnowhere1" in said
