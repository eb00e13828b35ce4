"""The bots' opening truce, which they keep and the screen counts down. It binds no player."""

from collections.abc import Mapping

TRUCE_SECONDS: Mapping[str, int] = {"random": 0, "easy": 300, "normal": 120, "hard": 0}
"""By level, how long a bot leaves the enemy's roosts alone. An idle bot always does."""
