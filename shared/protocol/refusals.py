"""Fixed sentences, which the client translates: why a live game refuses a command, and limits passed."""

from shared.translatable import QT_TRANSLATE_NOOP

PAUSED = QT_TRANSLATE_NOOP("Orders", "The game is paused.")
COUNTING_IN = QT_TRANSLATE_NOOP("Orders", "Wait for the count to end.")
OVER = QT_TRANSLATE_NOOP("Orders", "The game is over.")
TOO_FAST = QT_TRANSLATE_NOOP("Orders", "Too many commands at once.")

TOO_MANY_TRIES = QT_TRANSLATE_NOOP("Refusals", "Too many wrong tries. Wait ten seconds, and try again.")
TOO_MANY_REGISTRATIONS = QT_TRANSLATE_NOOP(
    "Refusals", "Too many new accounts have come from your address. Try again in a minute."
)
TOO_MANY_ACCOUNTS = QT_TRANSLATE_NOOP("Refusals", "This server has no room for more accounts.")
TOO_MANY_CONNECTIONS = QT_TRANSLATE_NOOP("Refusals", "The server has too many connections. Try again soon.")
LOGIN_TOO_LATE = QT_TRANSLATE_NOOP("Refusals", "Nobody logged in for ten minutes. Connect again.")
TOO_MANY_ENTERED = QT_TRANSLATE_NOOP("Refusals", "You are in too many games at once. Leave one first.")
TOO_MANY_HOSTED = QT_TRANSLATE_NOOP("Refusals", "You are the host of too many games. Delete one first.")
TOO_MANY_GAMES = QT_TRANSLATE_NOOP("Refusals", "This server has no room for more games. Delete one first.")
