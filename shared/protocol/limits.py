"""The protocol's fixed numbers. Every bound lies well above real use."""

PROTOCOL = 1
DEFAULT_PORT = 7996

LARGEST_FRAME_BEFORE_LOGIN = 8 * 1024
LARGEST_REQUEST = 1024 * 1024
LARGEST_SERVER_FRAME = 64 * 1024 * 1024
LARGEST_TURN_FILE = 32 * 1024 * 1024
LARGEST_ORDERS_FILE = 512 * 1024
DEEPEST_NESTING = 32
MOST_VALUES = 100_000
"""In a request or plan, counted as its commas and opening brackets."""

LONGEST_NAME = 32
LONGEST_GAME_NAME = 60
LONGEST_PASSWORD = 256
LONGEST_CHAT_LINE = 500
MOST_SEATS = 32
COLOURS = 32
EMBLEMS = 16

REQUESTS_A_SECOND = 200
REQUESTS_AT_ONCE = 2000
BYTES_A_REQUEST = 4096
"""A frame counts as one request more for each time that it holds this many."""

MOST_CONNECTIONS = 400
"""With the ports, the turned away and the downloads, fewer than the 512 sockets that Windows can watch."""
MOST_CONNECTIONS_AN_ADDRESS = 250
LOGIN_SECONDS = 600
"""How long a connection may go without a login. A person may be typing, or asking for the password."""

TRIES_AT_ONCE = 10
SECONDS_A_TRY = 10
"""One connection's wrong passwords and codes."""
GUESSES_AT_ONCE = 40
GUESSES_A_SECOND = 2
"""One address's wrong guesses at one secret."""
HASHES_AT_ONCE = 2

REGISTRATIONS_AT_ONCE = 200
SECONDS_A_REGISTRATION = 60
"""For one address."""
MOST_ACCOUNTS = 10_000

MOST_GAMES_ENTERED = 8
"""The unfinished games that one connection plays or watches at once."""
MOST_SEATS_ENTERED = 48
"""In those of them that are under way."""
MOST_UNFINISHED_GAMES_HOSTED = 50
MOST_GAMES_HOSTED = 500
MOST_GAMES = 2000

SILENCE_SECONDS = 10
"""How long the server bears with a client that promised a heartbeat and sends nothing."""
CHAT_LINES = 100
"""How many lines of chat a joiner is given."""
EVENING_SECONDS = 18 * 3600
"""How long a finished game counts in the standings."""

FINAL_GRACE_SECONDS = 2.0
"""How long a turn waits after ``last_call`` for the final uploads."""
CLOCKS_A_TURN = 2
"""How many times ``battle_seconds`` a turn waits for all its battles by hand."""
BATTLE_ABSENCE_SECONDS = 10
"""How long a battle waits for the move of a player who is not connected."""
FIGURE_TURNS = 20
"""How many turns' figures one answer holds."""
LOG_TURNS = 60
"""How many turns' events a joiner is given."""
LOG_HAPPENINGS = 300
"""And how many events of note in a live game."""
