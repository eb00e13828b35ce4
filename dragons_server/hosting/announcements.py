"""The English of what everyone at a game is told. Clients word the codes that they know themselves."""

from shared.protocol.codes import Happening
from shared.protocol.messages import Announcement

_WORDS = {
    Happening.PAUSED: "{name} paused the game.",
    Happening.RESUMED: "{name} resumed the game.",
    Happening.COUNTDOWN_CHANGED: "{name} changed the countdown.",
    Happening.NEW_HOST: "{name} is now the host.",
    Happening.DROPPED: "{name} lost the connection.",
    Happening.LEFT: "{name} has left the game.",
    Happening.RETURNED: "{name} is back.",
    Happening.CARETAKER: "A caretaker plays for {name} until they return.",
    Happening.REPLACED: "The host gave an absent player's seat to {name}.",
    Happening.TOOK_OVER: "{name} took over a bot's seat.",
    Happening.JOINED: "{name} joined the game.",
    Happening.KICKED: "The host removed {name} from the lobby.",
    Happening.FELL_BACK: "The saved game was damaged, and has gone back to its last good turn.",
    Happening.PLAN_LOST: "Your saved orders for this turn were damaged. Please give them again.",
    Happening.MENDED: "A part of the saved game was damaged, and has been mended. Your orders stand.",
}


def announcement(game_id: int, happening: Happening, seat: int | None, name: str) -> Announcement:
    message = _WORDS[happening].format(name=name or "The server's operator")
    return Announcement(game_id=game_id, code=happening, seat=seat, name=name, message=message)
