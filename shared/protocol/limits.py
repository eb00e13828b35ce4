"""The protocol's fixed numbers. Every bound lies well above real use."""

PROTOCOL = 1
DEFAULT_PORT = 7996

LARGEST_FRAME_BEFORE_LOGIN = 8 * 1024
LARGEST_REQUEST = 1024 * 1024
LARGEST_SERVER_FRAME = 64 * 1024 * 1024
DEEPEST_NESTING = 32

LONGEST_NAME = 32
LONGEST_GAME_NAME = 60
LONGEST_PASSWORD = 256
LONGEST_CHAT_LINE = 500
MOST_SEATS = 32
COLOURS = 32
EMBLEMS = 16

SILENCE_SECONDS = 10
"""How long the server bears with a client that promised a heartbeat and sends nothing."""
CHAT_LINES = 100
"""How many lines of chat a joiner is given."""
EVENING_SECONDS = 18 * 3600
"""How long a finished game counts in the standings."""

FINAL_GRACE_SECONDS = 2.0
"""How long a turn waits after ``last_call`` for the final uploads."""
FIGURE_TURNS = 20
"""How many turns' figures one answer holds."""
LOG_TURNS = 60
"""How many turns' events a joiner is given."""
