"""Long Winter's reports."""

from shared.games.event import Tagged


class WinterForetold(Tagged, frozen=True):
    """To everyone, as the game begins."""

    first_turn: int
    hearths_fail: int
    last_turn: int


class FrostAdvanced(Tagged, frozen=True):
    """To everyone: in the coming turn the frost lies ``depth`` areas deep."""

    depth: int
    turns_left: int


class HearthsFailed(Tagged, frozen=True):
    """To everyone: from the coming turn a home shelters nothing."""

    turns_left: int


class FrostBit(Tagged, frozen=True):
    """To their owner: how many cities starved, the people that they lost, and how many pieces tired."""

    cities: int
    people: int
    pieces: int


WinterEvent = WinterForetold | FrostAdvanced | HearthsFailed | FrostBit
