"""The end of the game: who won and how, everyone's rank, and the code of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.achievement import Achievement
from dragons_client.games.talisman.overlay import Overlay
from dragons_client.games.talisman.roll import CENTRE, RIGHT, Roll, cell, write
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.sockets import parts_held
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role, Rule
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.declaration import Outcome
from shared.games.talisman.view import View


class Ending(Overlay):
    charts_wanted = Signal()
    replay_wanted = Signal()
    leave_wanted = Signal()

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "ending", 1240, 640)
        self.title = Label("", Role.TITLE, size=56, centred=True)
        self.title.setObjectName("ending_title")
        self.how = Label("", Role.SUBHEADING, wrap=True, centred=True)
        self.arms = Achievement(palette.GOLD)
        self.standings = Standings()
        self.code = ElidingLabel("", Role.STRONG)
        self.code.setObjectName("map_code")
        self._copy = Button(self.tr("Copy"), name="copy_map_code", icon="scroll")
        set_tooltip(self._copy, self.tr("A host who enters this code gets the same land again."))
        self._copy.clicked.connect(self._copy_code)
        charts = Button(self.tr("Charts"), name="ending_charts", icon="scales", size=18)
        set_tooltip(charts, self.tr("Every player’s gold, cities, dragons and magic, month by month"))
        charts.clicked.connect(self.charts_wanted)
        replay = Button(self.tr("Replay"), name="ending_replay", icon="play", size=18)
        set_tooltip(replay, self.tr("The whole game again, through anyone’s eyes or with the fog lifted"))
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
        code = QHBoxLayout()
        code.addWidget(Label(self.tr("Map code"), Role.SMALL_CAPS))
        code.addWidget(self.code, 1)
        code.addWidget(self._copy)
        buttons = QGridLayout()
        for place, button in enumerate((charts, replay, stay, leave)):
            buttons.addWidget(button, *divmod(place, 2))
        right = QVBoxLayout()
        right.setSpacing(8)
        right.addWidget(Label(self.tr("Final standings"), Role.HEADING, centred=True))
        right.addWidget(Rule())
        right.addWidget(self.standings, 1)
        right.addWidget(Rule())
        right.addLayout(code)
        right.addLayout(buttons)
        row = QHBoxLayout(self.panel)
        row.setContentsMargins(28, 14, 28, 20)
        row.setSpacing(28)
        row.addLayout(left, 6)
        row.addLayout(right, 5)

    def present(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> None:
        won = view.seat in outcome.winners
        verdict = self.tr("Victory") if won else self.tr("Defeat")
        self.title.setText(self.tr("The game is over") if view.is_watchers else verdict)
        self.title.set_colour(None if won or view.is_watchers else palette.WARNING)
        self.setAccessibleName(self.title.text())
        self.how.setText(self._how(view, wizards, outcome))
        honoured = wizards[view.seat if won or not outcome.winners else outcome.winners[0]]
        self.arms.present(honoured.arms, honoured.name)
        self.arms.setVisible(bool(outcome.winners))
        self.standings.present(view, wizards, outcome)
        self.code.setText(view.map_code)

    def _how(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> str:
        if not outcome.winners:
            return self.tr("No realm is left standing, and nobody wins.")
        how = {
            "talisman": self.tr("The Talisman is whole again."),
            "last_standing": self.tr("Every rival realm has fallen."),
            "score": self.tr("The best score has decided the game."),
            "limit": self.tr("The last month is over, and the best score decides."),
        }.get(outcome.ended_by, self.tr("The game is over."))
        months = max(1, view.month - 1)
        if outcome.winners == [view.seat]:
            who = plural(months, self.tr("You win after one month."), self.tr("You win after {n} months."))
        elif view.seat in outcome.winners:
            mates = [wizards[seat].name for seat in outcome.winners if seat != view.seat]
            who = self.tr("You share the victory with {names} in month {month}.").format(
                names=QLocale().createSeparatedList(mates), month=months
            )
        else:
            who = plural(
                len(outcome.winners),
                self.tr("{names} wins in month {month}."),
                self.tr("{names} share the victory in month {month}."),
                names=QLocale().createSeparatedList([wizards[seat].name for seat in outcome.winners]),
                month=months,
            )
        return f"{how}\n{who}"

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.code.text())
        self._copy.setText(self.tr("Copied"))
        self._copy.set_icon("tick")


class Standings(Roll):
    def __init__(self) -> None:
        super().__init__("standings", QCoreApplication.translate("Standings", "Final standings"), 50)

    def present(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> None:
        self._view, self._wizards, self._outcome = view, wizards, outcome
        self._seats = sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__)
        words = self.tr("{rank}. {wizard}, score {score}: {note}")
        self.set_rows(
            [
                words.format(
                    rank=outcome.ranks[seat],
                    wizard=wizards[seat].name,
                    score=number(outcome.scores[seat]),
                    note=self._note(seat),
                )
                for seat in self._seats
            ]
        )

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        seat, outcome = self._seats[row], self._outcome
        wizard, parts = self._wizards[seat], parts_held(self._view, seat)
        if seat == self._view.seat:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.faded(palette.BANNER, 0.4))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
        figures = fonts.font(fonts.HEADING, fonts.BOLD)
        if seat in outcome.winners:
            art.paint_icon(painter, "crown", cell(box, 8, 38))
        else:
            write(painter, cell(box, 4, 42), str(outcome.ranks[seat]), figures, palette.DIM, CENTRE)
        paint_shield(painter, cell(box, 48, 82), wizard.arms)
        words = cell(box, 92, -100 - 28 * parts)
        write(painter, words.adjusted(0, 3, 0, -21), wizard.name, fonts.font(18, fonts.BOLD), palette.TEXT)
        write(
            painter, words.adjusted(0, 26, 0, -3), self._note(seat), fonts.font(14, italic=True), palette.DIM
        )
        for part in range(parts):
            art.paint_icon(painter, "gem", cell(box, -126 - 28 * part, -100 - 28 * part))
        write(painter, cell(box, -96, -10), number(outcome.scores[seat]), figures, palette.GOLD_LIGHT, RIGHT)

    def _note(self, seat: int) -> str:
        if (out_at := self._outcome.out_at[seat]) is not None:
            return self.tr("fell in month {month}").format(month=out_at)
        return self.tr("victorious") if seat in self._outcome.winners else self.tr("stood to the end")
