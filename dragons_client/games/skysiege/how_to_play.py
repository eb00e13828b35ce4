"""Sky Siege on one card."""

from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.skysiege.keys import bound_keys
from dragons_client.games.skysiege.vocabulary import aim_of
from shared.games.skysiege.setting import Terms


class SkyHowToPlay(HowToPlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self.write(
            "",
            self._worded_steps(),
            self.tr("The sun pulls, and burns whatever touches it. Everything else circles it."),
            self.tr("The game waits for you only while you play against bots alone."),
        )

    def present(self, terms: Terms) -> None:
        """The keys may have been rebound since it was last read."""
        self.aim.setText(aim_of(terms))
        self.rewrite_steps(self._worded_steps())

    def _worded_steps(self) -> list[tuple[str, str, str]]:
        steps = (
            (
                "wing",
                self.tr("Fly"),
                self.tr(
                    "{thrust} flies, and {brake} brakes. Point the mouse to turn, or use {left} and {right}."
                ),
            ),
            (
                "flame",
                self.tr("Fight"),
                self.tr(
                    "{main} attacks, and {special} is your breed’s special. Both use breath, which returns."
                ),
            ),
            (
                "hammer",
                self.tr("Build"),
                self.tr("Hold {use} at a site. Mines earn gold, villages heal, and towers shoot."),
            ),
            (
                "dragon",
                self.tr("Buy"),
                self.tr("When you fall, gold buys a new dragon. {breeds} shows the breeds at any time."),
            ),
        )
        return [(icon, title, words.format(**bound_keys())) for icon, title, words in steps]
