"""Finds the files under ``resources/``, in a checkout and in an installed wheel."""

from pathlib import Path

_TOP = Path(__file__).resolve().parent.parent
_ROOT = _TOP / "resources" if (_TOP / "resources" / "rules").is_dir() else _TOP / "dragons_resources"


def resource(*parts: str) -> Path:
    """The path of a shipped file, as in ``resource("rules", "talisman.toml")``."""
    return _ROOT.joinpath(*parts)
