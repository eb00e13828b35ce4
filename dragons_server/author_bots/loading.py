"""Finds the class that ``module:Class`` names."""

import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from traceback import extract_tb
from typing import Any

from shared.games.declaration import Declaration
from shared.mistake import Mistake


def names_a_class(name: str) -> bool:
    """The capital tells ``mine:Seeker`` from ``hard:seeker``, whatever levels and styles are added."""
    return name.partition(":")[2][:1].isupper()


def method_for(game: Declaration) -> str:
    """The one that an author's class must have."""
    return "act" if game.live else "plan"


def made_bot(name: str, method: str | None = "plan") -> Any:
    """A new instance. Its module is looked for in the current folder first. Raises Mistake.

    For a ``method`` of None, that of either kind of game will do.
    """
    module_name, _, class_name = name.partition(":")
    if not names_a_class(name) or not all(part.isidentifier() for part in module_name.split(".")):
        raise Mistake(f"expected module:Class, such as mybot:MyBot for the file mybot.py, not {name!r:.80}")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            bot = getattr(import_module(module_name), class_name)()
    except (Exception, SystemExit) as error:
        raise Mistake(f"cannot load the bot {name}: {type(error).__name__}: {error}{_place(error)}") from None
    check_method(bot, name, method or ("act" if hasattr(bot, "act") else "plan"))
    return bot


def check_method(bot: object, name: str, method: str) -> None:
    if not callable(getattr(bot, method, None)):
        raise Mistake(f"the bot {name} has no method {method}(self, view)")


def _place(error: BaseException) -> str:
    last = extract_tb(error.__traceback__)[-1]
    is_the_authors = last.filename != __file__ and not last.filename.startswith("<")
    return f" ({last.filename}, line {last.lineno})" if is_the_authors else ""
