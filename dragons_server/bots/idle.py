"""The bot of any live game that gives no commands."""

from msgspec import Struct

from shared.dice import Dice


class IdleBot(Struct):
    dice: Dice

    def act(self, view: object) -> None:
        return None
