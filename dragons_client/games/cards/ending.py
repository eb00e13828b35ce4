"""The end of the game: who won and how, and everyone's rank."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.widgets import Button, Label, Role, Rule
from dragons_client.theme.widgets.achievement import Achievement
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.wording import number, set_tooltip
from dragons_client.theme.writing import CENTRE, RIGHT, cell, write
from shared.games.outcome import Outcome


@dataclass(frozen=True)
class Placing:
    """One seat's row."""

    name: str
    arms: Arms
    note: str
    trophies: tuple[str, ...] = ()
    """Icons."""


def note_on(outcome: Outcome, seat: int, fell: Callable[[int], str]) -> str:
    """For a seat's ``Placing``. ``fell`` words the turn or tick of a fall."""
    if (out_at := outcome.out_at[seat]) is not None:
        return fell(out_at)
    if seat in outcome.winners:
        return QCoreApplication.translate("Standings", "victorious")
    return QCoreApplication.translate("Standings", "stood to the end")


class Ending(Overlay):
    charts_wanted = Signal()
    replay_wanted = Signal()
    leave_wanted = Signal()

    def __init__(self, stage: QWidget, charts_tip: str, replay_tip: str) -> None:
        super().__init__(stage, "ending", 1240, 640)
        self.title = Label("", Role.TITLE, size=56, centred=True)
        self.title.setObjectName("ending_title")
        self.how = Label("", Role.SUBHEADING, wrap=True, centred=True)
        self.arms = Achievement(palette.GOLD)
        room = self.arms.sizePolicy()
        room.setRetainSizeWhenHidden(True)
        self.arms.setSizePolicy(room)
        self.standings = Standings()
        self.footnote = QHBoxLayout()
        charts = Button(self.tr("Charts"), name="ending_charts", icon="scales", size=18)
        set_tooltip(charts, charts_tip)
        charts.clicked.connect(self.charts_wanted)
        replay = Button(self.tr("Replay"), name="ending_replay", icon="play", size=18)
        set_tooltip(replay, replay_tip)
        replay.clicked.connect(self.replay_wanted)
        stay = Button(self.tr("Look around"), name="ending_stay", icon="map", size=18)
        set_tooltip(stay, self.tr("Close this card (Esc)"))
        stay.clicked.connect(self.dismiss)
        leave = Button(self.tr("Leave the game"), name="ending_leave", primary=True, size=18)
        set_tooltip(leave, self.tr("Get up from this table"))
        leave.clicked.connect(self.leave_wanted)
        left = QVBoxLayout()
        left.setSpacing(2)
        left.addWidget(self.title)
        left.addWidget(self.how)
        left.addWidget(self.arms, 1)
        buttons = QGridLayout()
        for place, button in enumerate((charts, replay, stay, leave)):
            buttons.addWidget(button, *divmod(place, 2))
        right = QVBoxLayout()
        right.setSpacing(8)
        right.addWidget(Label(self.tr("Final standings"), Role.HEADING, centred=True))
        right.addWidget(Rule())
        right.addWidget(self.standings, 1)
        right.addWidget(Rule())
        right.addLayout(self.footnote)
        right.addLayout(buttons)
        row = QHBoxLayout(self.panel)
        row.setContentsMargins(28, 14, 28, 20)
        row.setSpacing(28)
        row.addLayout(left, 6)
        row.addLayout(right, 5)

    def announce(
        self, outcome: Outcome, placings: Sequence[Placing], seat: int | None, how: str, *, draw: bool = False
    ) -> None:
        """``seat`` is the reader's, or None for a spectator."""
        won = seat in outcome.winners
        verdict = self.tr("Victory") if won else self.tr("Defeat")
        if seat is None:
            verdict = self.tr("The game is over")
        self.title.setText(self.tr("A draw") if draw else verdict)
        self.title.set_colour(None if won or draw or seat is None else palette.WARNING)
        self.setAccessibleName(self.title.text())
        self.how.setText(how)
        if outcome.winners:
            honoured = placings[seat if won and seat is not None else outcome.winners[0]]
            self.arms.present(honoured.arms, honoured.name)
        self.arms.setVisible(bool(outcome.winners))
        self.standings.present(outcome, placings, seat)


class Standings(Roll):
    def __init__(self) -> None:
        super().__init__("standings", QCoreApplication.translate("Standings", "Final standings"), 50)

    def present(self, outcome: Outcome, placings: Sequence[Placing], own: int | None) -> None:
        self._outcome, self._placings, self._own = outcome, placings, own
        self._seats = sorted(
            range(len(outcome.ranks)), key=lambda seat: (outcome.ranks[seat], -outcome.scores[seat])
        )
        words = self.tr("{rank}. {wizard}, score {score}: {note}")
        self.set_rows(
            [
                words.format(
                    rank=outcome.ranks[seat],
                    wizard=placings[seat].name,
                    score=number(outcome.scores[seat]),
                    note=placings[seat].note,
                )
                for seat in self._seats
            ]
        )

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        seat, outcome = self._seats[row], self._outcome
        placing = self._placings[seat]
        if seat == self._own:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.faded(palette.BANNER, 0.4))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
        figures = fonts.font(fonts.HEADING, fonts.BOLD)
        if seat in outcome.winners:
            art.paint_icon(painter, "crown", cell(box, 8, 38))
        else:
            write(painter, cell(box, 4, 42), str(outcome.ranks[seat]), figures, palette.DIM, CENTRE)
        paint_shield(painter, cell(box, 48, 82), placing.arms)
        words = cell(box, 92, -100 - 28 * len(placing.trophies))
        write(painter, words.adjusted(0, 3, 0, -21), placing.name, fonts.font(18, fonts.BOLD), palette.TEXT)
        write(painter, words.adjusted(0, 26, 0, -3), placing.note, fonts.font(14, italic=True), palette.DIM)
        for place, trophy in enumerate(placing.trophies):
            art.paint_icon(painter, trophy, cell(box, -126 - 28 * place, -100 - 28 * place))
        write(painter, cell(box, -96, -10), number(outcome.scores[seat]), figures, palette.GOLD_LIGHT, RIGHT)
