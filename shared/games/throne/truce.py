"""The bots' opening truce, which they keep and the screen counts down. It binds no player."""

from collections.abc import Mapping

TRUCE_ENDS: Mapping[str, int] = {"random": 0, "easy": 240, "normal": 120, "hard": 60}
"""By level, the tick before which a bot leaves rivals' towns and cities alone. An idle bot always does."""
