"""A game before it begins: its seats and options, which the host may change, and Start."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from dragons_client.net.address import Address
from dragons_client.net.link import Answer, Ask
from dragons_client.shell.hall_page import HallPage, scrolling
from dragons_client.shell.option_form import NumberField, OptionForm
from dragons_client.shell.seat_list import SeatList
from dragons_client.shell.wording import declared
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Banner, Button, ElidingLabel, Label, Role, Rule
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.declaration import Declaration
from shared.protocol.messages import Control, Error, Lobby
from shared.protocol.requests import Request, SetOptions, SetSeat, Start

SOLO_LEVEL = "normal"


class LobbyPage(HallPage):
    leave_wanted = Signal()

    def __init__(
        self, declaration: Declaration, lobby: Lobby, ask: Ask, invitations: list[Address], *, solo: bool
    ) -> None:
        super().__init__("lobby_page", QSize(1220, 780), invitations)
        self._lobby, self._ask, self._solo = lobby, ask, solo
        self._unanswered = 0
        self._start_wanted = False
        self.subtitle.setText(f"{declared(declaration.title)}. {declared(declaration.blurb)}")
        self._count = NumberField(1, declaration.most_seats)
        self._count.setObjectName("seat_count")
        self._count.setAccessibleName(self.tr("Number of seats"))
        set_tooltip(self._count, self.tr("How many play, bots included"))
        self._count.chosen.connect(self._set_count)
        self.seats = SeatList(declaration.bot_levels, solo=solo)
        self.seats.bot_chosen.connect(self._set_seat)
        self._options = OptionForm(declaration.options)
        self._options.edited.connect(self._set_option)
        self._problem = Banner(name="lobby_problem")
        self._status = ElidingLabel("", Role.NOTE)
        self._start = Button(self.tr("Start"), name="start_game", primary=True, size=fonts.HEADING)
        self._start.setMinimumWidth(190)
        set_tooltip(self._start, self.tr("Begin the game for everyone"))
        self._start.clicked.connect(self._want_start)
        # A guest cannot change the options, but must be able to read them.
        self.setStyleSheet(f"QSpinBox:disabled, QLineEdit:disabled {{ color: {palette.TEXT.name()}; }}")
        self._lay_out()
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        hosting = lobby.your_seat == lobby.host
        self.title.setText(lobby.name)
        self.seats.show_seats(lobby)
        self._options.show_options(lobby.options, editable=hosting)
        self._count.setEnabled(hosting)
        if not self._count.hasFocus():
            self._count.show_value(len(lobby.seats))
        self._start.setVisible(hosting)
        self._status.setText(self._status_of(lobby))

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.setContentsMargins(0, 0, 4, 0)
        heading.addWidget(Label(self.tr("Seats"), Role.HEADING), 1)
        heading.addWidget(self._count)
        grid = QGridLayout()
        grid.setHorizontalSpacing(20)
        grid.addLayout(heading, 0, 0)
        grid.addWidget(scrolling(self.seats), 1, 0)
        grid.addWidget(Rule(vertical=True), 0, 1, 2, 1)
        grid.addWidget(Label(self.tr("Options"), Role.HEADING), 0, 2)
        grid.addWidget(scrolling(self._options), 1, 2)
        grid.setColumnStretch(0, 4)
        grid.setColumnStretch(2, 5)
        self.body.addLayout(grid, 1)
        self.body.addWidget(self._problem)
        leave = Button(self.tr("Leave"), name="leave_lobby", icon="back")
        set_tooltip(leave, self.tr("Give up your seat"))
        leave.clicked.connect(self.leave_wanted)
        self.buttons.addWidget(leave)
        self.buttons.addStretch()
        self.buttons.addWidget(self._status)
        self.buttons.addWidget(self._start)
        if self._lobby.your_seat == self._lobby.host:
            self.setFocusProxy(self._start)

    def _status_of(self, lobby: Lobby) -> str:
        if lobby.your_seat != lobby.host:
            return self.tr("Waiting for {host} to start the game.").format(host=lobby.seats[lobby.host].name)
        free = sum(seat.controller == Control.OPEN for seat in lobby.seats)
        one, many = self.tr("A bot will take the open seat."), self.tr("Bots will take the {n} open seats.")
        return plural(free, one, many) if free else ""

    def _set_count(self, count: int) -> None:
        before = len(self._lobby.seats)
        self._change(SetOptions(game_id=self._lobby.game_id, seats=count))
        if self._solo:
            for seat in range(before, count):
                self._ask(SetSeat(game_id=self._lobby.game_id, seat=seat, bot=SOLO_LEVEL), lambda _: None)

    def _set_seat(self, seat: int, level: str | None) -> None:
        self._change(SetSeat(game_id=self._lobby.game_id, seat=seat, bot=level))

    def _set_option(self, key: str, value: object) -> None:
        self._change(SetOptions(game_id=self._lobby.game_id, options={key: value}))

    def _want_start(self) -> None:
        """Start waits for what was just typed, so that no game begins without an option that was refused."""
        self._start.setFocus()
        self._start_wanted = True
        self._start_if_settled()

    def _start_if_settled(self) -> None:
        if self._start_wanted and not self._unanswered:
            self._start_wanted = False
            self._change(Start(game_id=self._lobby.game_id))

    def _change(self, request: Request) -> None:
        self._unanswered += 1
        self._ask(request, self._answered)

    def _answered(self, answer: Answer) -> None:
        self._unanswered -= 1
        if isinstance(answer, Error):
            self._start_wanted = False
            self._problem.warn(answer.message)
            self._start.setFocus()
            self.show_lobby(self._lobby)
        else:
            self._problem.hide()
            self._start_if_settled()

    def forget_requests(self) -> None:
        """The connection is lost, so none of them will be answered."""
        self._unanswered = 0
        self._start_wanted = False
