"""Why any live game may refuse a command. Like a game's own reasons, the client translates them."""

from shared.translatable import QT_TRANSLATE_NOOP

PAUSED = QT_TRANSLATE_NOOP("Orders", "The game is paused.")
COUNTING_IN = QT_TRANSLATE_NOOP("Orders", "Wait for the count to end.")
OVER = QT_TRANSLATE_NOOP("Orders", "The game is over.")
TOO_FAST = QT_TRANSLATE_NOOP("Orders", "Too many commands at once.")
