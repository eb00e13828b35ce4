"""The card that a new player reads in the first month: the aim, and four things to do."""

from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.how_to_play import HowToPlay
from shared.games.talisman.view import View
from shared.scenarios.stack import flagship_sight, only_flagships_win


class TalismanHowToPlay(HowToPlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        steps = (
            (
                "dragon",
                self.tr("Take cities"),
                self.tr("Click a dragon, then right-click a free city. Cities pay the taxes that feed it."),
            ),
            (
                "egg",
                self.tr("Hatch eggs"),
                self.tr("Fill the nests under Eggs. More heat is faster, but dearer, and hatches weaker."),
            ),
            (
                "book",
                self.tr("Learn spells"),
                self.tr("Choose a spell and a budget under Research. Once learnt, cast it under Spells."),
            ),
            (
                "gem",
                self.tr("Hunt the parts"),
                self.tr("When a part wakes, send dragons to open land. Their clues shade your map."),
            ),
        )
        aim = self.tr("Hold all three parts of the Talisman to win. Lose your home city, and you are out.")
        month = self.tr("Everyone plans at once, and orders stand until changed. Press Ready when done.")
        again = self.tr("The Realm screen opens this card again.")
        self.write(aim, steps, month, again)

    def present(self, view: View) -> None:
        if only_flagships_win(view):
            self.aim.setText(
                self.tr("The last flagship standing wins. Lose yours, or your home city, and you are out.")
            )
            hunt = self.tr("Keep guards beside yours. Find a rival's, and send several dragons at once.")
            self.rewrite_steps([("flagship", self.tr("Hunt flagships"), hunt)])
        elif flagship_sight(view):
            self.aim.setText(
                self.tr(
                    "Gather the Talisman, or outlast every rival. Lose flagship or home, and you are out."
                )
            )
