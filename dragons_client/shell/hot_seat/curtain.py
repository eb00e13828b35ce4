"""The page between two players. It is given the lobby alone, so it can show only what is public."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPixmap, QShortcut
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.net.transport import Clock
from dragons_client.shell.frame.pause import PauseNote
from dragons_client.shell.frame.turns.countdown import Countdown
from dragons_client.shell.hot_seat.drapes import paint_drapes
from dragons_client.shell.hot_seat.order import at_this_screen
from dragons_client.shell.widgets.backdrop import Board
from dragons_client.shell.widgets.hall_page import scrolling
from dragons_client.shell.wording import arms_of
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import Banner, Button, ElidingLabel, Icon, Label, Role, Rule, Shield
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import GameState, Lobby

GUARD_SECONDS = 0.6
"""A click that was meant for the table just taken away must not open the next one."""

_WIDTH = 660
_COLUMNS = 3
_PLACE_HEIGHT = 52
_CREST = 150
_MIDDLE = Qt.AlignmentFlag.AlignHCenter


class Place(Button):
    """One player at this screen, and how far they have come."""

    def __init__(self, seat: int) -> None:
        super().__init__(name=f"sit_as_{seat}")
        self.seat = seat
        self.setFixedHeight(_PLACE_HEIGHT)
        self._name = ElidingLabel("", Role.SUBHEADING, size=fonts.BODY)
        self._state = ElidingLabel("", Role.DIM, size=fonts.SMALL)
        words = QVBoxLayout(self)
        words.setContentsMargins(50, 4, 6, 4)
        words.setSpacing(0)
        for label in (self._name, self._state):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            words.addWidget(label)

    def show_lobby(self, lobby: Lobby) -> None:
        seat = lobby.seats[self.seat]
        self._arms = arms_of(seat)
        if lobby.outcome is not None:
            state, tip = self.tr("See the ending"), self.tr("Show the ending as {name} sees it")
        elif seat.out:
            state, tip = self.tr("Fallen"), self.tr("Let {name} look on")
        elif seat.ready:
            state, tip = self.tr("Ready. Go back?"), self.tr("Let {name} go back to their plan")
        else:
            state, tip = self.tr("Yet to plan"), self.tr("Let {name} plan now")
        self._name.setText(seat.name)
        self._state.setText(state)
        self._state.set_colour(palette.GOOD if seat.ready and not seat.out else None)
        self.setAccessibleName(seat.name)
        self.setAccessibleDescription(state)
        set_tooltip(self, tip.format(name=seat.name))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_shield(QPainter(self), QRectF(9, 7, 34, 38), self._arms)


class Curtain(QWidget):
    seat_wanted = Signal(int)
    leave_wanted = Signal()

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.setObjectName("curtain")
        # The keys rest here, and on no button: the last player may still be typing.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.pause = PauseNote(live=False)
        self.problem = Banner(name="curtain_problem")
        self._due: int | None = None
        self._drapes = QPixmap()
        self._places: list[Place] = []
        self._clock, self._drawn_at = clock, clock.now()
        self._when = ElidingLabel("", Role.SMALL_CAPS, centred=True)
        self._shield, self._hourglass = Shield(size=_CREST), Icon("hourglass", _CREST)
        self._title = ElidingLabel("", Role.TITLE, size=44, centred=True)
        self._title.setObjectName("curtain_title")
        self._note = Label("", Role.NOTE, size=fonts.SUBHEADING, wrap=True, centred=True)
        self._lift = Button(name="lift_curtain", primary=True, size=fonts.HEADING)
        self._lift.setMinimumSize(300, 52)
        set_tooltip(self._lift, self.tr("Open the curtain (Ctrl+Enter)"))
        self._lift.clicked.connect(lambda: self._want(self._due))
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, autoRepeat=False).activated.connect(self._lift.click)
        self._countdown = Countdown(clock)
        self._lay_out()

    @property
    def is_guarded(self) -> bool:
        return self._clock.now() < self._drawn_at + GUARD_SECONDS

    def show_lobby(self, lobby: Lobby, due: int | None) -> None:
        self._due = due
        over = lobby.outcome is not None
        when = self.tr("{game} · The end") if over else self.tr("{game} · Turn {n}")
        self._when.setText(when.format(game=lobby.name, n=lobby.turn))
        self._shield.setVisible(due is not None)
        self._hourglass.setVisible(due is None)
        self._lift.setVisible(due is not None)
        if due is None:
            self._hourglass.set_icon("crown" if over else "hourglass")
            self._title.setText(self.tr("The game is over") if over else self.tr("All here are ready"))
        else:
            name = lobby.seats[due].name
            self._shield.set_arms(arms_of(lobby.seats[due]))
            self._title.setText(self.tr("Pass to {name}").format(name=name))
            short = self._lift.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDTH * 2 // 3)
            self._lift.setText(self.tr("I am {name}").format(name=short))
        self.setAccessibleName(self._title.text())
        self._note.setText(self._remark(lobby))
        self.pause.show_lobby(lobby)
        self._show_places(lobby)
        self._countdown.setVisible(lobby.state is GameState.RUNNING and lobby.seconds_left is not None)
        if lobby.seconds_left is not None:
            self._countdown.run(lobby.seconds_left, int(lobby.options["turn_seconds"]))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drapes.size() != self.size() * ratio:
            self._drapes = QPixmap(self.size() * ratio)
            self._drapes.setDevicePixelRatio(ratio)
            with QPainter(self._drapes) as painter:
                paint_drapes(painter, QRectF(self.rect()))
        QPainter(self).drawPixmap(0, 0, self._drapes)

    def _want(self, seat: int | None, _checked: bool = False) -> None:
        if seat is not None and not self.is_guarded:
            self.seat_wanted.emit(seat)

    def _remark(self, lobby: Lobby) -> str:
        if lobby.outcome is not None:
            return self.tr("Each of you can see how it ended.")
        if self._due is not None:
            return self.tr("Everyone else, look away.")
        awaited = ", ".join(seat.name for seat in lobby.seats if seat.name and not (seat.ready or seat.out))
        if awaited:
            return self.tr("Waiting for {names}.").format(names=awaited)
        return self.tr("The next turn is on its way.")

    def _show_places(self, lobby: Lobby) -> None:
        seats = at_this_screen(lobby)
        if seats != [place.seat for place in self._places]:
            for place in self._places:
                place.hide()
                place.deleteLater()
            self._places = [Place(seat) for seat in seats]
            columns = 2 if len(seats) == 4 else _COLUMNS
            for number, place in enumerate(self._places):
                place.clicked.connect(partial(self._want, place.seat))
                self._grid.addWidget(place, *divmod(number, columns))
            rows = min(2, -(-len(seats) // columns))
            self._roll.setFixedHeight(rows * (_PLACE_HEIGHT + self._grid.spacing()))
        for place in self._places:
            place.show_lobby(lobby)

    def _lay_out(self) -> None:
        places = QWidget()
        self._grid = QGridLayout(places)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        self._roll = scrolling(places)
        board = Board()
        board.setFixedWidth(_WIDTH)
        column = QVBoxLayout(board)
        column.setContentsMargins(32, 20, 32, 20)
        column.addWidget(self._when)
        column.addWidget(self._shield, 0, _MIDDLE)
        column.addWidget(self._hourglass, 0, _MIDDLE)
        column.addWidget(self._title)
        column.addWidget(self._note)
        column.addSpacing(6)
        column.addWidget(self._lift, 0, _MIDDLE)
        for part in (Rule(), self._roll, self.pause, self.problem):
            column.addWidget(part)
        leave = Button(self.tr("Save and leave"), name="leave_curtain", icon="back")
        set_tooltip(
            leave, self.tr("Everyone's seat and orders are kept, and you can go on from the list of games")
        )
        leave.clicked.connect(self.leave_wanted)
        page = QGridLayout(self)
        page.setContentsMargins(28, 60, 28, 60)
        page.addWidget(board, 0, 0, Qt.AlignmentFlag.AlignCenter)
        page.addWidget(leave, 0, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        page.addWidget(self._countdown, 0, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
