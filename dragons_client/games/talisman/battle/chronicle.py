"""A line for each blow of a battle, round by round."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QModelIndex, QPersistentModelIndex, QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.talisman.log.reader import Reader
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.writing import RIGHT, cell, write
from shared.games.talisman.events import Battle, Round


class Line(NamedTuple):
    """A round's heading has no icon."""

    round: int
    words: str
    icon: str = ""
    damage: int | None = None
    harms_reader: bool = False


class Chronicle(Roll):
    def __init__(self) -> None:
        super().__init__("chronicle", QCoreApplication.translate("Chronicle", "Every blow, by round"), 26)
        self.lines: list[Line] = []

    def present(self, battle: Battle, reader: Reader) -> None:
        self.setCurrentRow(-1)
        self.lines = [
            line
            for index, fought in enumerate(battle.rounds)
            for line in self._round(battle, index, fought, reader)
        ]
        self.set_rows(
            [line.words if line.damage is None else f"{line.words}: −{line.damage}" for line in self.lines]
        )

    def turn_to(self, index: int) -> None:
        row = next((row for row, line in enumerate(self.lines) if line.round == index), None)
        if row is not None:
            self.setCurrentRow(row)
            self.scrollToItem(self.item(row), Roll.ScrollHint.PositionAtTop)

    def currentChanged(
        self, current: QModelIndex | QPersistentModelIndex, previous: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().currentChanged(current, previous)
        # The whole round is lit, not just the current row.
        self.viewport().update()

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        line = self.lines[row]
        if line.round == self.lines[max(0, self.currentRow())].round:
            painter.fillRect(box, palette.faded(palette.BANNER, 0.3))
        if not line.icon:
            painter.fillRect(QRectF(4, box.bottom() - 1, box.width() - 8, 1), palette.EDGE)
            write(
                painter,
                cell(box, 6, -4),
                line.words,
                fonts.font(16, fonts.BOLD, small_caps=True),
                palette.GOLD,
            )
            return
        colour = palette.WARNING if line.harms_reader else palette.GOOD
        art.paint_icon(painter, line.icon, cell(box, 8, 26))
        if line.damage is None:
            write(painter, cell(box, 32, -4), line.words, fonts.font(fonts.LABEL, fonts.BOLD), colour)
        else:
            write(painter, cell(box, 32, -46), line.words, fonts.font(fonts.LABEL), palette.TEXT)
            write(painter, cell(box, -46, -6), f"−{line.damage}", fonts.font(16, fonts.BOLD), colour, RIGHT)

    def _round(self, battle: Battle, index: int, fought: Round, reader: Reader) -> Iterator[Line]:
        fighters = battle.fighters
        ours = [not reader.view.is_hostile(fighter.seat) for fighter in fighters]
        yield Line(index, self.tr("Round {round}").format(round=index + 1))
        for blow in fought.blows:
            by = fighters[blow.by]
            words = self.tr("{striker} strikes {victim}").format(
                striker=by.name, victim=fighters[blow.at].name
            )
            yield Line(index, words, "flame" if by.breed else "city", blow.damage, ours[blow.at])
        for fell in fought.fell:
            words = (
                self.tr("{name} is slain") if fighters[fell].breed else self.tr("{name}’s defence is broken")
            )
            yield Line(index, words.format(name=fighters[fell].name), "skull", None, ours[fell])
        for fled in fought.fled:
            yield Line(
                index, self.tr("{name} flees").format(name=fighters[fled].name), "wing", None, ours[fled]
            )
