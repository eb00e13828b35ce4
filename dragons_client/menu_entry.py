"""``dragons --add-to-menu``: a desktop entry that starts this very install, and is hidden once it is gone."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from shared.mistake import Mistake
from shared.resources import resource

ENTRY_NAME = "flight-of-dragons"


def add_to_menu() -> Path:
    """Gives the file that it wrote. Raises Mistake."""
    if sys.platform != "linux":
        raise Mistake("--add-to-menu is for Linux; on this system, make a shortcut to the program")
    # Without -P, Python would import from whichever folder the desktop starts it in.
    module = "" if getattr(sys, "frozen", False) else " -P -m dragons_client"
    places = {
        "Exec": f"{_quoted(sys.executable)}{module} %f",
        "TryExec": sys.executable,
        "Icon": str(resource("art", "icons", "app.svg")),
    }
    text = resource(f"{ENTRY_NAME}.desktop").read_text(encoding="utf-8")
    text += "".join(f"{key}={_escaped(value)}\n" for key, value in places.items())
    path = user_data_path() / "applications" / f"{ENTRY_NAME}.desktop"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="surrogateescape")
    except OSError as error:
        raise Mistake(f"cannot write {path}: {error.strerror}") from None
    return path


def _quoted(argument: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
