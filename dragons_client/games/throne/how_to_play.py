"""Broken Throne on one card."""

from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.how_to_play import HowToPlay


class ThroneHowToPlay(HowToPlay):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        steps = (
            (
                "people",
                self.tr("Recruit"),
                self.tr("Click a town or city of yours whenever its ring is green."),
            ),
            (
                "fist",
                self.tr("March"),
                self.tr("Drag troops to any square. Every step costs points. The wheel sets how many go."),
            ),
            (
                "city",
                self.tr("Build"),
                self.tr("Take free towns, and build them into cities. Each city earns more points."),
            ),
            (
                "sword",
                self.tr("Attack"),
                self.tr("Drag on to a rival, and see the odds before you let go. Forests hide their troops."),
            ),
        )
        self.write(
            self.tr("Take every rival city to win. Lose your last city, and you are out."),
            steps,
            self.tr("There are no turns: a move happens the moment that you make it."),
            self.tr("The game waits for you only while you play against bots alone."),
        )
