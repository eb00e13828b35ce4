"""The score: the player's own points by activity, beside the race of all the totals."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from dragons_client.encyclopedia.pages import Plate
from dragons_client.games.newworld.encyclopedia.plates import building, scene, unit
from dragons_client.games.newworld.score.activities import Activity, activities, way_to_win
from dragons_client.games.newworld.score.race import Race
from dragons_client.games.newworld.screen import Screen
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, Figure, Icon, Label, Panel, Parchment, Role
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, plural
from shared.games.newworld.terrain import Terrain

_PICTURES = {
    "colonies": scene(Terrain.GRASS, [building("centre", 2)]),
    "exploration": scene(Terrain.MOUNTAIN, [unit("explorer")]),
    "combat": scene(Terrain.FOREST, [unit("cavalry")]),
}


class ActivityCard(Panel):
    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self.setObjectName(f"score_{activity.key}")
        self.set_edge(palette.EDGE)
        self.points = Label("", Role.FIGURE, colour=palette.GOLD_LIGHT, size=24)
        self.share = Bar(thickness=8)
        self.how = Label("", Role.DIM, wrap=True)
        self.how.setMinimumWidth(160)
        self.now = Label("", size=15, wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 6, 14, 6)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(3)
        grid.addWidget(Plate(_PICTURES[activity.key]), 0, 0, 6, 1)
        grid.addWidget(Label(activity.title, Role.SUBHEADING), 1, 1)
        grid.addWidget(self.points, 1, 2)
        for row, widget in enumerate((self.share, self.how, self.now), 2):
            grid.addWidget(widget, row, 1, 1, 2)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 4)
        grid.setRowStretch(0, 1)
        grid.setRowStretch(5, 1)

    def present(self, activity: Activity, total: int, now: str) -> None:
        self.points.setText(number(activity.points))
        self.share.set_value(activity.points, total)
        self.how.setText(activity.how)
        self.now.setText(now)
        self.now.setVisible(bool(now))
        self.setAccessibleName(f"{activity.title} {self.points.text()}")


class ScoreScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("score_screen")
        self.cards: dict[str, ActivityCard] = {}
        self.total = Figure("star", name="score_total", size=36)
        self._own = TitledPanel(self.tr("Your points"), self.total)
        self._activities = QVBoxLayout()
        self._own.column.addLayout(self._activities, 1)
        self._own.column.addWidget(
            Label(self.tr("Rivals see your total, and nothing of its parts."), Role.NOTE, centred=True)
        )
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
        row.addWidget(self._own, 2)
        row.addWidget(TitledPanel(self.tr("The race"), self.race, scroll), 3)
        self.setFocusProxy(self.race)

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
        self._own.setVisible(view.seat is not None)
        if view.seat is not None:
            self._show_own(view.seat)

    def _show_own(self, seat: int) -> None:
        points = self.view.points
        self.total.set_value(number(points.total))
        self.total.set_caption(self._lead(seat))
        remarks = {"colonies": self._income(), "exploration": self._finds()}
        for activity in activities(self.view):
            if activity.key not in self.cards:
                self.cards[activity.key] = ActivityCard(activity)
                self._activities.addWidget(self.cards[activity.key], 1)
            self.cards[activity.key].present(activity, points.total, remarks.get(activity.key, ""))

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

    def _income(self) -> str:
        if not self.view.colonies:
            return self.tr("You have no colony to earn them.")
        points = sum(colony.level for colony in self.view.colonies) * self.view.rules.points.centre_level
        return plural(points, self.tr("You now earn one a turn."), self.tr("You now earn {n} a turn."))

    def _finds(self) -> str:
        found = sum(mark.finder == self.view.seat for mark in self.view.landmarks)
        return (
            plural(
                found, self.tr("You were first to one landmark."), self.tr("You were first to {n} landmarks.")
            )
            if found
            else ""
        )
