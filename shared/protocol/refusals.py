"""The refusals that a player can meet in the window, worded so that the client can translate them.

Each fills its blanks as ``shared.translatable.unfilled`` requires. Those that only a program can earn are
worded where they are raised, and stay in English.
"""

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

OTHER_PROTOCOL = QT_TRANSLATE_NOOP(
    "Refusals",
    "This server speaks protocol {0}, but the client speaks protocol {1}. Use one version.",
)
NOT_BEGUN = QT_TRANSLATE_NOOP("Refusals", "The game “{0}” has not begun.")
ALREADY_BEGUN = QT_TRANSLATE_NOOP("Refusals", "The game “{0}” has already begun.")
ENDED = QT_TRANSLATE_NOOP("Refusals", "The game “{0}” is over.")
RESUME_FIRST = QT_TRANSLATE_NOOP("Refusals", "The game “{0}” is paused. Resume it first.")
OLD_PLAN = QT_TRANSLATE_NOOP("Refusals", "Revision {0} of this plan is older than the stored revision {1}.")
OTHER_TURN = QT_TRANSLATE_NOOP("Refusals", "This is turn {0}, not turn {1}.")
BATTLE_PAUSED = QT_TRANSLATE_NOOP("Refusals", "The game is paused, and the battle with it.")
NOT_ALONE = QT_TRANSLATE_NOOP("Refusals", "A game cannot be deleted while another player is in it.")
NO_HEARER = QT_TRANSLATE_NOOP("Refusals", "A private line needs the seat of a player to read it.")
LINE_LENGTH = QT_TRANSLATE_NOOP("Refusals", "A line of chat must have {0} to {1} characters, not {2}.")

SEAT_HELD = QT_TRANSLATE_NOOP("Refusals", "That seat is held by “{0}”.")
NOBODY_TO_REMOVE = QT_TRANSLATE_NOOP("Refusals", "That seat is not held by another player.")
COLOUR_TAKEN = QT_TRANSLATE_NOOP("Refusals", "“{0}” has that colour.")
EMBLEM_TAKEN = QT_TRANSLATE_NOOP("Refusals", "“{0}” has that emblem.")
NAME_AT_TABLE = QT_TRANSLATE_NOOP("Refusals", "Another seat is already called “{0}”.")
TOO_FEW_SEATS = QT_TRANSLATE_NOOP("Refusals", "{0} players are seated, so {1} seats are too few.")
ONE_TEAM = QT_TRANSLATE_NOOP(
    "Refusals", "Every seat is on the same team, so there is nobody to play against."
)
SIDE_EMPTY = QT_TRANSLATE_NOOP("Refusals", "“{0}” has nobody. Move a player or a bot to that team.")
SIDE_TOO_LARGE = QT_TRANSLATE_NOOP("Refusals", "“{0}” has {1} seats, and a team takes {2} at most.")
NO_HOT_SEAT = QT_TRANSLATE_NOOP("Refusals", "This game does not allow several players at one computer.")
COMPANIONS_SEATED = QT_TRANSLATE_NOOP("Refusals", "First remove those who share a computer: “{0}”.")
OFF_BY_FILE = QT_TRANSLATE_NOOP("Refusals", "“{0}” is off while a seat is played by file.")
KEPT_OUT = QT_TRANSLATE_NOOP("Refusals", "The host removed you from the game “{0}”. You may return in {1} s.")

NO_SEAT = QT_TRANSLATE_NOOP("Refusals", "You have no seat in the game “{0}”.")
ALREADY_SEATED = QT_TRANSLATE_NOOP("Refusals", "You already have a seat in the game “{0}”.")
SEATED_SPECTATOR = QT_TRANSLATE_NOOP(
    "Refusals", "You have a seat in this game, so you cannot be its spectator."
)
NOT_A_SPECTATOR = QT_TRANSLATE_NOOP("Refusals", "“{0}” is not a spectator of this game.")
KEEPS_SEAT = QT_TRANSLATE_NOOP("Refusals", "“{0}” is here, and keeps the seat.")
NOT_A_BOTS_SEAT = QT_TRANSLATE_NOOP("Refusals", "Seat {0} is not held by a bot that is still in the game.")
NOT_A_PLAYERS_SEAT = QT_TRANSLATE_NOOP(
    "Refusals", "Seat {0} is not that of a player who is still in the game."
)
TAKEOVER_NOT_NOW = QT_TRANSLATE_NOOP("Refusals", "A seat can be taken over only while the game is under way.")
TAKEOVER_OFF = QT_TRANSLATE_NOOP("Refusals", "This game does not allow taking over a bot's seat.")
TAKEOVER_NOT_OUT = QT_TRANSLATE_NOOP("Refusals", "Only a player who is out may take over a bot's seat.")
TAKEOVER_SPENT = QT_TRANSLATE_NOOP("Refusals", "You have already taken over a seat in this game.")

REQUEST_FAILED = QT_TRANSLATE_NOOP("Refusals", "The server failed on this request; see its log.")
STORE_FAILED = QT_TRANSLATE_NOOP("Refusals", "The server could not use its store: “{0}”.")
TURN_UNSTORED = QT_TRANSLATE_NOOP("Refusals", "Turn {0} could not be stored: “{1}”. Nothing is lost.")
MOVES_UNSTORED = QT_TRANSLATE_NOOP(
    "Refusals", "The latest moves could not be stored: “{0}”. Nothing is lost."
)
TURN_UNRESOLVED = QT_TRANSLATE_NOOP(
    "Refusals", "Turn {0} could not be resolved (see the server's log). Nothing is lost."
)
MOVES_UNRESOLVED = QT_TRANSLATE_NOOP(
    "Refusals", "The latest moves could not be resolved (see the server's log). Nothing is lost."
)
TURN_DAMAGED = QT_TRANSLATE_NOOP("Refusals", "Turn {0} of the game “{1}” is damaged.")
SAVE_DAMAGED = QT_TRANSLATE_NOOP(
    "Refusals", "The saved game “{0}” is damaged in all its last turns. It has been left as it is."
)
SAVE_UNREADABLE = QT_TRANSLATE_NOOP("Refusals", "The saved game “{0}” cannot be read; see the server's log.")
SAVED_BY_OLDER = QT_TRANSLATE_NOOP(
    "Refusals", "The game “{0}” was saved by an older version of the server. It has been left as it is."
)
SAVED_BY_NEWER = QT_TRANSLATE_NOOP(
    "Refusals", "The game “{0}” was saved by a newer version of the server. It has been left as it is."
)
