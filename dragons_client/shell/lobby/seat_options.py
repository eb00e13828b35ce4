"""A seat's own, secret options: what a lobby shows of them, and who may set them."""

from dragons_client.shell.lobby.option_form import value_text
from dragons_client.shell.wording import declared
from shared.games.declaration import Declaration, Scenario
from shared.games.options import Options, seat_key, seat_value
from shared.protocol.codes import Control
from shared.protocol.messages import Lobby


def own_values(scenario: Scenario | Declaration, lobby: Lobby, seat: int) -> Options:
    """What a seat has of its own, as far as this player may know."""
    keys = {option.key: seat_key(option.key, seat) for option in scenario.seat_options}
    return {key: lobby.seat_options[own] for key, own in keys.items() if own in lobby.seat_options}


def summary(scenario: Scenario, lobby: Lobby, seat: int) -> str:
    known = lobby.options | lobby.seat_options
    return "\n".join(
        f"{declared(option.label)}: {value_text(option, seat_value(known, option.key, seat))}"
        for option in scenario.seat_options
    )


def is_proxy(lobby: Lobby, seat: int) -> bool:
    """The host makes the choices of a player by file."""
    return lobby.your_seat == lobby.host and lobby.seats[seat].controller == Control.FILE


def may_set(scenario: Scenario, lobby: Lobby, seat: int) -> bool:
    chooser = scenario.chooser(lobby.options)
    if chooser == "player":
        return lobby.your_seat == seat or is_proxy(lobby, seat)
    return chooser == "host" and lobby.your_seat == lobby.host
