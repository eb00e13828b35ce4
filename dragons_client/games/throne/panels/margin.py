"""The parchment beside the board: the next thing to try, and a key to the terrains. It hides no square."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from dragons_client.games.game_time import clock_reading
from dragons_client.games.throne.board.viewport import Viewport
from dragons_client.games.throne.panels.key import Key
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Label, Parchment, Role, Rule
from dragons_client.theme.wording import set_tooltip
from shared.games.throne.events import Built, Event, Recruited, Taken
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View

NARROWEST, WIDEST = 176, 300


class Margin(Parchment):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("throne_margin")
        self._done: set[type[Event]] = set()
        self.title = Label("", Role.SUBHEADING, colour=palette.BANNER, wrap=True, centred=True)
        self.advice = Label("", colour=palette.INK, size=fonts.LABEL, wrap=True)
        self.advice.setObjectName("throne_advice")
        self.advice.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.advice.setMinimumHeight(130)
        self.truce = Label("", Role.STRONG, colour=palette.BANNER, size=14, wrap=True, centred=True)
        set_tooltip(
            self.truce, self.tr("Bots may still take land and fight troops, and you may attack them.")
        )
        self.limit = Label("", Role.NOTE, colour=palette.INK_DIM, size=14, wrap=True, centred=True)
        self._key = Key()
        self.help = Button(self.tr("How to play"), name="throne_help", icon="book", size=fonts.LABEL)
        self.zoom = Button(name="throne_zoom", icon="map", size=fonts.LABEL)
        self.zoom.hide()
        for button in (self.zoom, self.help):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(self.zoom, self.tr("From near, drag any land without your troops to move the board"))
        set_tooltip(self.help, self.tr("The whole game on one card"))
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 10, 9, 9)
        column.setSpacing(4)
        foot = self.truce, self.limit, self.zoom, self.help
        for widget in (self.title, self.advice, Rule(), self._key, Rule(), *foot):
            column.addWidget(widget, int(widget is self._key))

    def show_zoom(self, viewport: Viewport) -> None:
        self.zoom.setVisible(viewport.can_zoom)
        self.zoom.setText(self.tr("Whole board (Z)") if viewport.is_near else self.tr("Zoom in (Z)"))

    def show_truce(self, seconds: float) -> None:
        self.truce.setVisible(seconds > 0)
        words = self.tr("Bots spare your towns and cities for {time}.")
        self.truce.setText(words.format(time=clock_reading(ceil(seconds))))

    def note(self, events: Iterable[Event], seat: int | None) -> None:
        """What the player has once done is not advised again."""
        self._done |= {type(event) for event in events if event.seat == seat}

    def present(self, view: View, tick_seconds: float, is_playing: bool) -> None:
        title, advice = self._next_step(view) if is_playing else self._aim()
        self.title.setText(title)
        self.advice.setText(advice)
        self._key.present(view.rules.terrain)
        self.limit.setVisible(view.last_tick is not None)
        if view.last_tick is not None:
            limit = clock_reading(round(view.last_tick * tick_seconds))
            self.limit.setText(self.tr("At {time} the best score wins.").format(time=limit))

    def _next_step(self, view: View) -> tuple[str, str]:
        assert view.seat is not None
        own = view.players[view.seat]
        if own.cities > 1 or Built in self._done:
            return self._aim()
        if own.towns or Taken in self._done:
            words = self.tr(
                "Save {n} points, choose a town of yours and press Build city. Keep clicking green rings."
            )
            return self.tr("4. Build a city"), words.format(n=view.rules.costs.build)
        if own.land > 1:
            if (Terrain.TOWN, None) not in zip(view.terrain, view.owners, strict=True):
                return self._aim()
            words = self.tr(
                "Drag troops all the way to a free town. One is enough: the wheel sets how many go."
            )
            return self.tr("3. Take a town"), words
        if Recruited in self._done or any(view.troops[square] for square in view.waits):
            words = self.tr("Drag from your troops to any square. Each troop’s step costs action points.")
            return self.tr("2. March"), words
        return self.tr("1. Recruit"), self.tr(
            "Click your city to raise troops, and again whenever its ring is green."
        )

    def _aim(self) -> tuple[str, str]:
        return self.tr("Win the throne"), self.tr(
            "Take every rival city. A player who has no city left is out."
        )
