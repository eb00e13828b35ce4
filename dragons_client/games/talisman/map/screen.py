"""The Map screen: choosing dragons, and sending them. A new month moves nothing and keeps the choice."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.map.area_card import AreaCard
from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.map.dragon_bar import DragonBar
from dragons_client.games.talisman.map.dragon_card import DragonCard
from dragons_client.games.talisman.map.key import Key
from dragons_client.games.talisman.map.pageant import Pageant
from dragons_client.games.talisman.map.tour import next_stop
from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.vocabulary import refusal
from dragons_client.games.turns.blank_map import BlankMapNote
from dragons_client.games.turns.overview import Overview
from dragons_client.games.turns.side_column import TALL, SideColumn
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.view import MapView, Pointing
from dragons_client.theme.widgets import PictureBorder
from shared.games.talisman.edits import hunting, sent_to, with_dragon
from shared.games.talisman.events import Event
from shared.games.talisman.legality import dragon_fault
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import MOST_WAYPOINTS, DragonOrders, Plan
from shared.grid.geometry import Area

_CLOSER_ZOOM = 64


class MapScreen(Screen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("map_screen")
        self.chosen: list[int] = []
        self._board: Board | None = None
        self._opened = False
        self._weighed: tuple[Plan, list[Dragon]] | None = None
        """What the odds on show are for."""
        self._news: Sequence[Event] = ()
        self.land = MapView()
        self.land.setObjectName("map")
        self.land.setAccessibleName(self.tr("Map"))
        self.land.setAccessibleDescription(
            self.tr(
                "Arrows move the cursor. N: your next dragon. R: next rival. C: next city. A: open the area."
            )
        )
        self.land.still_layers.append(self._draw_still)
        self.land.live_layers.append(self._draw_live)
        self.minimap = Minimap(self.land, self._draw_marks)
        self.bar = DragonBar()
        self.card = DragonCard()
        self.area_card = AreaCard()
        self.key = Key()
        self._side = SideColumn(Overview(self.land, self.minimap, self._go_home), self.area_card, self.card)
        self._blank_note = BlankMapNote()
        self._lay_out()
        self._wire()
        self.setFocusProxy(self.land)

    def bottom_bar(self) -> QWidget:
        return self.bar

    def refresh(self) -> None:
        board = self._board
        if board is None or board.view is not self.view or board.wizards != list(self.wizards):
            newly_seated = board is None or board.view.seat != self.view.seat
            before = board.view if board and not newly_seated else None
            board = self._board = Board(self.land, self.view, self.plan, self.wizards)
            if before and before.month == self.view.month - 1:
                board.pageant = Pageant(before, self.view, self._news)
                if not board.pageant.is_empty:
                    self.land.play_scene()
            if newly_seated:
                self._go_home()
            self.key.show_bonds(self.view)
            self._blank_note.setVisible(self.view.is_watchers and not self.view.chart.seen_grid().any())
        board.plan, self._weighed = self.plan, None
        board.shows_leads = self.key.leads.isChecked()
        board.chosen = [dragon for dragon in map(self.view.dragon, self.chosen) if dragon]
        self.chosen = [dragon.id for dragon in board.chosen]
        self.bar.show_board(board)
        if board.chosen:
            self.card.show_board(board)
        elif self.card.isAncestorOf(self.window().focusWidget() or self):
            self.land.setFocus()
        self.area_card.setHidden(bool(board.chosen))
        self.card.setVisible(bool(board.chosen))
        self._follow_pointer()
        self.land.redraw()
        self.minimap.redraw()

    def hear(self, events: Sequence[Event]) -> None:
        """The latest month's news, to be played out when its view is presented."""
        self._news = events

    def centre_on(self, area: Area) -> None:
        self.land.centre_on(area)

    def choose(self, dragons: list[int]) -> None:
        self.chosen = dragons
        self.refresh()
        if len(self.chosen) == 1:
            self.bar.scrollToItem(self.bar.item_of(self.chosen[0]))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._opened and self.height() >= TALL:
            self.land.zoom_to(_CLOSER_ZOOM)
        self._opened = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.fit(self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.chosen:
            self.choose([])
        elif event.key() == Qt.Key.Key_Home:
            self._go_home()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.choose([dragon.id for dragon in self.view.dragons])
        elif event.key() == Qt.Key.Key_N and self.view.dragons:
            self._choose_next([dragon.id for dragon in self.view.dragons])
            self._reveal_chosen()
        elif event.key() in (Qt.Key.Key_R, Qt.Key.Key_C):
            backward = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._tour(event.key() == Qt.Key.Key_R, -1 if backward else 1)
        elif event.key() == Qt.Key.Key_A:
            self.area_wanted.emit(self.land.pointing.cell if self.land.pointing else self.view.home)
        else:
            super().keyPressEvent(event)

    def _tour(self, of_rivals: bool, step: int) -> None:
        chosen = self.view.dragon(self.chosen[0]) if self.chosen else None
        pieces = self.view.known_dragons if of_rivals else all_cities(self.view)
        if stop := next_stop(pieces, chosen.area if chosen else self.view.home, self.land.pointing, step):
            self.land.setFocus()
            self.land.point_at(stop)
            self.land.reveal(stop.cell)
        elif of_rivals:
            self.refused.emit(self.tr("You have seen no rival dragons."))

    def _lay_out(self) -> None:
        corner = self.over_land = QVBoxLayout(self.land)
        corner.setContentsMargins(14, 10, 20, 8)
        corner.addStretch()
        self._blank_note.lie_on(corner)
        corner.addWidget(self.key, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(PictureBorder(self.land), 1)
        row.addWidget(self._side)

    def _wire(self) -> None:
        self.land.clicked.connect(self._click)
        self.land.double_clicked.connect(self._double_click)
        self.land.right_clicked.connect(self._right_click)
        self.land.pointed.connect(self._follow_pointer)
        self.key.leads.toggled.connect(self.refresh)
        self.bar.chosen.connect(self._choose_from_bar)
        self.bar.opened.connect(self._open_cave)
        self.card.dismissed.connect(lambda: self.choose([]))
        self.card.change.clicked.connect(lambda: self.quest_wanted.emit(list(self.chosen), None))
        self.card.fly_home.clicked.connect(lambda: self._send(self.view.home))
        self.card.stealth.valueChanged.connect(
            lambda value: self._order(lambda old: replace(old, stealth=value))
        )
        self.card.courage.valueChanged.connect(
            lambda value: self._order(lambda old: replace(old, courage=value))
        )

    def _click(self, pointing: Pointing) -> None:
        if self._board is None:
            return
        area, dragons = self._board.area_at(pointing), self._own_dragons_at(pointing)
        if dragons and pointing.adding:
            others = [dragon for dragon in self.chosen if dragon not in dragons]
            self.choose(others if set(dragons) <= set(self.chosen) else others + dragons)
        elif dragons:
            self._choose_next(dragons)
        elif not self.chosen:
            self.area_wanted.emit(area)
        elif quarry := self._board.quarry_at(pointing):
            self.quest_wanted.emit(list(self.chosen), quarry)
        elif self._may_go(area):
            self.quest_wanted.emit(list(self.chosen), area)

    def _double_click(self, pointing: Pointing) -> None:
        dragons = self._own_dragons_at(pointing)
        if dragons and not pointing.adding:
            self._open_cave(next((dragon for dragon in self.chosen if dragon in dragons), dragons[0]))

    def _right_click(self, pointing: Pointing) -> None:
        if not self.chosen:
            self.refused.emit(self.tr("Choose a dragon first, then right-click its goal."))
        elif self._board and pointing.adding:
            self._add_waypoint(self._board.area_at(pointing))
        elif self._board and (quarry := self._board.quarry_at(pointing)):
            self._order(lambda old: hunting(old, quarry))
        elif self._board:
            self._send(self._board.area_at(pointing))

    def _add_waypoint(self, area: Area) -> None:
        if any(len(self.plan.dragons[dragon].waypoints) >= MOST_WAYPOINTS for dragon in self.chosen):
            self.refused.emit(self.tr("A dragon can have at most {n} waypoints.").format(n=MOST_WAYPOINTS))
        else:
            self._order(lambda old: replace(old, waypoints=(*old.waypoints, area)))

    def _own_dragons_at(self, pointing: Pointing) -> list[int]:
        """The keyboard points at whole areas. It means the dragons only where it can mean nothing else."""
        if pointing.pixel is not None:
            token = self._board.own_token_at(pointing) if self._board else None
            return list(token.dragons) if token else []
        if pointing.adding or not (
            self.chosen or pointing.piece is not None or self.view.city_at(pointing.cell)
        ):
            return [dragon.id for dragon in self.view.dragons if dragon.area == pointing.cell]
        return []

    def _choose_next(self, dragons: list[int]) -> None:
        now = dragons.index(self.chosen[0]) if len(self.chosen) == 1 and self.chosen[0] in dragons else -1
        self.choose([dragons[(now + 1) % len(dragons)]])

    def _choose_from_bar(self, dragons: list[int]) -> None:
        self.choose(dragons)
        if len(dragons) == 1:
            self._reveal_chosen()

    def _reveal_chosen(self) -> None:
        dragon = self.view.dragon(self.chosen[0])
        if dragon and not self.land.camera.shows(dragon.area[0] + 0.5, dragon.area[1] + 0.5, -1):
            self.centre_on(dragon.area)

    def _open_cave(self, dragon: int) -> None:
        self.choose([dragon])
        self.quest_wanted.emit([dragon], None)

    def _go_home(self) -> None:
        self.centre_on(self.view.home)

    def _may_go(self, goal: Area) -> bool:
        fault = dragon_fault(self.view, sent_to(self.view, self.plan.dragons[self.chosen[0]], goal))
        if fault:
            self.refused.emit(refusal(fault))
        return fault is None

    def _send(self, goal: Area) -> None:
        if self._may_go(goal):
            self._order(lambda old: sent_to(self.view, old, goal))

    def _order(self, change: Callable[[DragonOrders], DragonOrders]) -> None:
        plan = self.plan
        for dragon in self.chosen:
            plan = with_dragon(plan, dragon, change(plan.dragons[dragon]))
        self.plan_edited.emit(plan)

    def _follow_pointer(self) -> None:
        board, pointing = self._board, self.land.pointing
        if board is None:
            return
        on_dragon = pointing and board.own_token_at(pointing)
        self.land.setCursor(Qt.CursorShape.PointingHandCursor if on_dragon else Qt.CursorShape.ArrowCursor)
        if not self.chosen:
            area = board.area_at(pointing) if pointing else self.view.home
            self.area_card.show_area(board, area if self.view.chart.contains(area) else self.view.home)
        elif self._weighed != (plan := board.plan_if_clicked(), board.chosen):
            self._weighed = plan, board.chosen
            self.card.odds.show_attack(self.view, plan, board.journeys, board.chosen)

    def _draw_still(self, painter: QPainter, camera: Camera) -> None:
        if self._board:
            self._board.draw_still(painter, camera)

    def _draw_live(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if self._board:
            self._board.draw_live(painter, camera, beat)

    def _draw_marks(self, painter: QPainter, pixel_of: Callable[[Area], QPointF]) -> None:
        if self._board:
            self._board.draw_marks(painter, pixel_of)
