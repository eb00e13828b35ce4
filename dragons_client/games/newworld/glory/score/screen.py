"""The score: one nation's points, line by line, beside the race of all the totals."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout

from dragons_client.encyclopedia.pages import Plate
from dragons_client.games.newworld.glory.portrait import portrait
from dragons_client.games.newworld.glory.score.activities import way_to_win
from dragons_client.games.newworld.glory.score.breakdown import Breakdown
from dragons_client.games.newworld.glory.score.race import Race
from dragons_client.games.newworld.glory.words import nation_name
from dragons_client.games.newworld.screen import Screen
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, ElidingLabel, Figure, Icon, Label, Parchment, Role
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural
from shared.games.newworld.glory.points import CAN_BE_LOST, Reckoning

_ROOMY_FROM = 760


class ScoreScreen(Screen):
    """The points are the player's own. Once the game is over, they are those of the race's chosen row."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("score_screen")
        self._chosen: int | None = None
        self._make_own()
        self.race = Race()
        self.terms = Label("", colour=palette.INK, wrap=True, centred=True)
        self.turn = Label("", Role.SUBHEADING, colour=palette.BANNER)
        self.left = Label("", Role.STRONG, colour=palette.INK)
        self._time = Bar(palette.BANNER.lighter(130))
        clock = QHBoxLayout()
        clock.setSpacing(10)
        for widget in (Icon("hourglass", 24, tint=palette.INK), self.turn, self._time, self.left):
            clock.addWidget(widget)
        scroll = Parchment()
        column = QVBoxLayout(scroll)
        column.addWidget(self.terms)
        column.addLayout(clock)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._own, 1)
        row.addWidget(TitledPanel(self.tr("The race"), self.race, scroll), 1)
        self.setFocusProxy(self.race)
        self.race.chosen.connect(self._choose)

    def _make_own(self) -> None:
        self.breakdown = Breakdown()
        self.total = Figure("star", name="score_total", size=36)
        self.nation = ElidingLabel("", Role.HEADING)
        self.summary = Label("", Role.DIM, size=15, wrap=True)
        self._plate = Plate(self._paint_portrait)
        self._note = ElidingLabel("", Role.NOTE, centred=True)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self.nation)
        words.addWidget(self.summary)
        words.addStretch()
        head = QHBoxLayout()
        head.setSpacing(12)
        head.addWidget(self._plate)
        head.addLayout(words, 3)
        head.addWidget(self.total, 2)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(self.breakdown)
        area.setAccessibleName(self.tr("Points, line by line"))
        self._own = TitledPanel("")
        self._own.column.addLayout(head)
        self._own.column.addSpacing(2)
        self._own.column.addWidget(area, 1)
        self._own.column.addWidget(self._note)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() >= _ROOMY_FROM
        self._plate.setFixedSize(*((300, 170) if roomy else (124, 72)))
        self.breakdown.set_roomy(roomy)

    def refresh(self) -> None:
        view, last = self.view, self.view.terms.last_turn
        self.race.present(view, self.seats)
        self.terms.setText(way_to_win(view))
        turn = view.turn - 1 if view.outcome else view.turn
        words = self.tr("Turn {turn} of {last}") if last else self.tr("Turn {turn}")
        self.turn.setText(words.format(turn=turn, last=last))
        self._time.set_value(view.turn - 1, last)
        left = plural(last - view.turn + 1, self.tr("This is the last turn"), self.tr("{n} turns to play"))
        self.left.setText(self.tr("The game is over") if view.outcome else left if last else "")
        self._time.setVisible(bool(last))
        self._show_points()

    def _shown_seat(self) -> int | None:
        if not self.view.reckonings:
            return self.view.seat
        return next(each for each in (self._chosen, self.view.seat, *self.race.order) if each is not None)

    def _choose(self, row: int) -> None:
        if self.view.reckonings:
            self._chosen = self.race.order[row]
            self._show_points()

    def _reckoning(self, seat: int) -> Reckoning:
        view = self.view
        return view.reckonings[seat] if view.reckonings else Reckoning(view.charter, view.points)

    def _show_points(self) -> None:
        view, seat = self.view, self._shown_seat()
        self._own.setVisible(seat is not None)
        if seat is None:
            return
        reckoning = self._reckoning(seat)
        points = reckoning.points
        theirs = self.tr("The points of {name}").format(name=self.seats[seat].name)
        self._own.title.setText(self.tr("Your points") if seat == view.seat else theirs)
        self.nation.setText(nation_name(reckoning.charter))
        summary = [self.tr("Activity points: {points}").format(points=number(points.activity))]
        at_risk = sum(max(0, points.abilities.get(each, 0)) for each in CAN_BE_LOST)
        if at_risk and not view.outcome:
            summary.append(self.tr("Can be lost: {points}").format(points=number(at_risk)))
        self.summary.setText("\n".join(summary))
        self.total.set_value(number(points.total))
        self.total.set_caption(self._lead(seat))
        self.breakdown.present(view, reckoning)
        self._note.setText(
            self.tr("Choose a nation in the race to see its points.")
            if view.outcome
            else self.tr("Rivals see your total, and neither its parts nor your nation.")
        )
        self._plate.update()

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        if (seat := self._shown_seat()) is not None:
            portrait(self._reckoning(seat).charter, self.seats[seat].arms)(painter, box)

    def _lead(self, seat: int) -> str:
        players = self.view.players
        rival = next(
            (
                each
                for each in self.race.order
                if players[each].team != players[seat].team and players[each].out_at is None
            ),
            None,
        )
        if rival is None:
            return ""
        gap = players[seat].score - players[rival].score
        words = self.tr("{points} ahead of {name}") if gap > 0 else self.tr("{points} behind {name}")
        return (words if gap else self.tr("Level with {name}")).format(
            points=number(abs(gap)), name=self.seats[rival].name
        )
