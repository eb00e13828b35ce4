"""Sky Siege's bots, by level."""

from collections.abc import Callable

from msgspec import Struct

from shared.dice import Dice
from shared.games.bot import LiveBot
from shared.games.skysiege.commands import Command
from shared.games.skysiege.view import View


class IdleBot(Struct):
    dice: Dice

    def act(self, view: View) -> Command | None:
        return None


LEVELS: dict[str, Callable[[Dice], LiveBot[View, Command]]] = {"idle": IdleBot}
