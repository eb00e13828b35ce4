"""``dragons-server players``, ``kick``, ``ban``, ``unban`` and ``reset-password``."""

import sys
from getpass import getpass
from typing import Annotated

import typer

from dragons_server.commands.asking import DataDir, ask, ask_running, say, say_table, used_folder
from dragons_server.operating import orders
from shared.mistake import Mistake

Name = Annotated[str, typer.Argument(metavar="NAME", help="An account's name, however cased or spaced.")]


def players(data_dir: DataDir = None) -> None:
    """List the accounts."""
    rows = ask(used_folder(data_dir), orders.ListPlayers(), list[orders.PlayerRow])
    if not rows:
        say("There are no players.")
        return
    say_table(
        ["Name", "Status", "Games"],
        ([row.name, _status(row), ", ".join(map(str, row.games))] for row in rows),
    )


def kick(name: Name, data_dir: DataDir = None) -> None:
    """Disconnect a player. They keep their seats, and may log in again."""
    say(f"Disconnected {ask_running(used_folder(data_dir), orders.Kick(name))}.")


def ban(name: Name, data_dir: DataDir = None) -> None:
    """Disconnect a player, and refuse their account from now on."""
    say(f"Banned {ask(used_folder(data_dir), orders.SetBanned(name, True), str)}.")


def unban(name: Name, data_dir: DataDir = None) -> None:
    """Let a banned account in again."""
    say(f"{ask(used_folder(data_dir), orders.SetBanned(name, False), str)} may log in again.")


def reset_password(name: Name, data_dir: DataDir = None) -> None:
    """Give an account a new password, asked for or read from standard input, and log it out everywhere."""
    folder = used_folder(data_dir)
    # The name is tried first, so that nobody types a password twice for nothing.
    name = ask(folder, orders.FindPlayer(name), str)
    say(f"{ask(folder, orders.ResetPassword(name, _new_password(name)), str)} has a new password.")


def _status(row: orders.PlayerRow) -> str:
    return "banned" if row.banned else "online" if row.online else "away"


def _new_password(name: str) -> str:
    try:
        if not sys.stdin.isatty():
            return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
        password = getpass(f"New password for {name}: ")
        if getpass("Once more: ") != password:
            raise Mistake("the two passwords differ; nothing was changed")
    except UnicodeError:
        raise Mistake("the password is not UTF-8 text; nothing was changed") from None
    except EOFError:
        raise Mistake("no password was given; nothing was changed") from None
    return password
