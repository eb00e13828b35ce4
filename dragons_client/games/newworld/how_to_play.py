"""The card that a new player reads in the first turn: the aim, and four things to do."""

from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.newworld.glory.score.activities import way_to_win
from dragons_client.scenarios.flagship.terms import victory
from shared.games.newworld.view import View


class NewWorldHowToPlay(HowToPlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        steps = (
            (
                "ship",
                self.tr("Make landfall"),
                self.tr("Choose your ship and click to the west. At the coast, drag its units ashore."),
            ),
            (
                "compass",
                self.tr("Explore"),
                self.tr("Set explorers to Explore. New land scores, and landmarks are yours to name."),
            ),
            (
                "colony",
                self.tr("Settle"),
                self.tr("Found a colony with your settler, by a river if you can. Build a farm and a mill."),
            ),
            (
                "sword",
                self.tr("Hold your own"),
                self.tr("A fort trains soldiers. Declare war, and a leader’s army can take a colony."),
            ),
        )
        remark = self.tr("Everyone plans at once, and missions go on by themselves. Press Ready when done.")
        self.write("", steps, remark, self.tr("The book on the right, or Ctrl+B, opens this card again."))

    def present(self, view: View) -> None:
        aim = victory(flagship) if (flagship := view.scenarios.flagship) else way_to_win(view)
        self.aim.setText(aim + " " + self.tr("The Score screen tells what earns your nation points."))
