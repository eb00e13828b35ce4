"""A game before it begins: seats, options, chat and standings, and Start or Ready."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.registry import SEAT_CHOICES
from dragons_client.net.address import Address
from dragons_client.net.link import Answer, Ask
from dragons_client.shell.announcements import announced
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.hot_seat.names import ask_for_companion
from dragons_client.shell.hot_seat.order import at_this_screen, is_shared
from dragons_client.shell.lobby.arms_picker import ArmsPicker
from dragons_client.shell.lobby.option_form import NumberField
from dragons_client.shell.lobby.option_sheet import OptionSheet
from dragons_client.shell.lobby.presets import Presets
from dragons_client.shell.lobby.scenario_card import own_values
from dragons_client.shell.lobby.seat_list import SeatList
from dragons_client.shell.lobby.seat_options_dialog import SeatOptionsDialog, may_set
from dragons_client.shell.post.naming import NamingDialog
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.widgets.fields import name_field
from dragons_client.shell.widgets.hall_page import HallPage, scrolling
from dragons_client.shell.widgets.standings import Standings
from dragons_client.shell.wording import declared, game_title, watchers
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Banner, Button, Dialog, ElidingLabel, Label, Role, Rule
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.declaration import Declaration, Scenario
from shared.games.options import Options
from shared.protocol.messages import Announcement, Control, Error, Lobby
from shared.protocol.requests import (
    AddCompanion,
    ChangeSeat,
    DressSeat,
    Join,
    Kick,
    Request,
    SetOptions,
    SetReady,
    SetSeat,
    SetSeatOptions,
    Start,
)

SOLO_LEVEL = "normal"


class LobbyPage(HallPage):
    leave_wanted = Signal()

    def __init__(
        self,
        declaration: Declaration,
        lobby: Lobby,
        conversation: Conversation,
        ask: Ask,
        invitations: list[Address],
        *,
        solo: bool,
    ) -> None:
        super().__init__("lobby_page", QSize(1220, 780) if solo else QSize(1560, 900), invitations)
        self._lobby, self._ask, self._solo = lobby, ask, solo
        self._unanswered = 0
        self._start_wanted = False
        self._picker: ArmsPicker | None = None
        self._declaration = declaration
        self._seat_dialog: SeatOptionsDialog | None = None
        self._make_seats(declaration)
        self._make_options(declaration)
        self._make_buttons()
        self._chat = ChatPanel(conversation, lobby, ask)
        self._standings = Standings(tallest=156)
        self._problem = Banner(name="lobby_problem")
        self._lay_out()
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        hosting = lobby.your_seat == lobby.host
        self.title.setText(lobby.name)
        self._show_subtitle(lobby)
        self.seats.show_seats(lobby)
        if self._own_choice is not None:
            self._own_choice.show_lobby(lobby, overlooked=is_shared(lobby))
        self._watchers.setText(watchers(lobby))
        self._watchers.setVisible(bool(lobby.spectators))
        self._count.setEnabled(hosting)
        if not self._count.hasFocus():
            self._count.show_value(len(lobby.seats))
        self._options.show_lobby(lobby)
        # A guest has no field to tab to, and scrolls the options themselves.
        self._option_area.setFocusPolicy(Qt.FocusPolicy.NoFocus if hosting else Qt.FocusPolicy.TabFocus)
        self._presets.show_options(lobby.options, editable=hosting)
        changed = ", ".join(declared(option.label) for option in self._options.changed(lobby.options))
        self._changes.setText(self.tr("Changed by the host: {options}").format(options=changed))
        self._changes.setVisible(bool(changed) and not self._solo)
        self._chat.show_lobby(lobby)
        self._standings.show_standings(lobby.standings)
        self._show_buttons(lobby)
        if self._seat_dialog is not None:
            self._seat_dialog.show_lobby(lobby)
        if self._picker is not None and self._picker.seat >= len(lobby.seats):
            self._picker.finish()
        elif self._picker is not None:
            self._picker.show_lobby(lobby)

    def announce(self, news: Announcement) -> None:
        self._chat.note(announced(news, self._lobby).text)

    def name_file_seat(self, seat: int) -> None:
        def seat_them(name: str) -> None:
            if name != self._lobby.seats[seat].name:
                self._change(SetSeat(game_id=self._lobby.game_id, seat=seat, by_file=name))

        # The list shows "By file" only once the server has agreed, and a focused one is left alone.
        self.seats.rows[seat].show_choice(self._lobby.seats[seat])
        self.setFocus()
        dialog = NamingDialog(self, seat, self._lobby.seats[seat].name)
        dialog.named.connect(seat_them)
        dialog.open()

    def forget_requests(self) -> None:
        """The connection is lost, so none of them will be answered."""
        self._unanswered = 0
        self._start_wanted = False
        self._chat.interrupt()

    def _make_seats(self, declaration: Declaration) -> None:
        self._count = NumberField(declaration.least_seats, declaration.most_seats)
        tip = self.tr("How many play, bots included")
        name_field(self._count, "seat_count", self.tr("Number of seats"), tip)
        self._count.chosen.connect(self._set_count)
        self.seats = SeatList(declaration, solo=self._solo)
        self.seats.bot_chosen.connect(self._set_seat)
        self.seats.file_wanted.connect(self.name_file_seat)
        self.seats.team_chosen.connect(lambda seat, team: self._dress(seat, team=team))
        self.seats.arms_wanted.connect(self._pick_arms)
        self.seats.screen_wanted.connect(
            lambda seat: self._change(ChangeSeat(game_id=self._lobby.game_id, seat=seat))
        )
        self.seats.kick_wanted.connect(self._confirm_kick)
        self.seats.options_wanted.connect(self._pick_seat_options)
        self._own_choice = SEAT_CHOICES[declaration.name]() if declaration.seat_options else None
        if self._own_choice is not None:
            self._own_choice.chosen.connect(self._choose_own)
        self._watchers = ElidingLabel("", Role.NOTE)

    def _make_options(self, declaration: Declaration) -> None:
        self._options = OptionSheet(declaration)
        self._options.choice_wanted.connect(lambda each: self._pick_seat_options(self._lobby.your_seat, each))
        self._options.edited.connect(lambda key, value: self._set_options({key: value}))
        self._option_area = scrolling(self._options)
        self._option_area.setAccessibleName(self.tr("Options"))
        self._presets = Presets(declaration)
        self._presets.chosen.connect(self._set_options)
        self._changes = Label("", Role.NOTE, colour=palette.GOLD_LIGHT, size=fonts.SMALL, wrap=True)
        # A guest cannot change the options, but must be able to read them.
        fields = "QSpinBox:disabled, QLineEdit:disabled, QComboBox:disabled"
        self.setStyleSheet(f"{fields} {{ color: {palette.TEXT.name()}; }}")

    def _make_buttons(self) -> None:
        leave = Button(self.tr("Leave"), name="leave_lobby", icon="back")
        set_tooltip(leave, self.tr("Give up your place here"))
        leave.clicked.connect(self.leave_wanted)
        self._status = ElidingLabel("", Role.NOTE)
        self._add = Button(self.tr("Add a player here"), name="add_companion", icon="plus")
        set_tooltip(self._add, self.tr("Hot-seat: another player takes turns with you at this computer"))
        self._add.clicked.connect(lambda: ask_for_companion(self, self._add_companion))
        self.buttons.addWidget(leave)
        self.buttons.addWidget(self._add)
        self.buttons.addStretch()
        self.buttons.addWidget(self._status)
        self._start = self._add_main(self.tr("Start"), "start_game", self.tr("Begin the game for everyone"))
        self._start.clicked.connect(self._want_start)
        self._ready = self._add_main("", "lobby_ready", self.tr("Tell the host whether you are ready"))
        self._ready.setCheckable(True)
        self._ready.clicked.connect(self._set_ready)
        self._sit = self._add_main(self.tr("Take a seat"), "sit_down", self.tr("Play in this game"))
        self._sit.clicked.connect(lambda: self._change(Join(game_id=self._lobby.game_id)))

    def _add_main(self, text: str, name: str, tip: str) -> Button:
        button = Button(text, name=name, primary=True, size=fonts.HEADING)
        button.setMinimumWidth(190)
        set_tooltip(button, tip)
        self.buttons.addWidget(button)
        return button

    def _lay_out(self) -> None:
        sides = QHBoxLayout()
        sides.setSpacing(8)
        seats = _column(self.tr("Seats"), self._count, scrolling(self.seats), self._watchers)
        if self._own_choice is not None:
            seats.insertWidget(1, self._own_choice)
        sides.addLayout(seats, 46)
        sides.addWidget(Rule(vertical=True))
        sides.addLayout(_column(self.tr("Options"), self._presets, self._option_area, self._changes), 43)
        talk = QWidget(self)
        column = _column(self.tr("Chat"), QWidget(), self._chat, self._standings)
        column.setContentsMargins(0, 0, 0, 0)
        talk.setLayout(column)
        talk.setVisible(not self._solo)
        if not self._solo:
            sides.addWidget(Rule(vertical=True))
            sides.addWidget(talk, 27)
        self.body.addLayout(sides, 1)
        self.body.addWidget(self._problem)

    def _show_subtitle(self, lobby: Lobby) -> None:
        scenarios = self._declaration.scenarios_in(lobby.options)
        # The game's own blurb may name a way to win that a scenario takes away.
        blurbs = [each.blurb for each in scenarios] or [self._declaration.blurb]
        self.subtitle.setText(
            f"{game_title(self._declaration, scenarios)}. {' '.join(map(declared, blurbs))}"
        )

    def _show_buttons(self, lobby: Lobby) -> None:
        seat, hosting = lobby.your_seat, lobby.your_seat == lobby.host
        ready = seat is not None and lobby.seats[seat].ready
        self._add.setVisible(seat is not None and bool(lobby.options.get("hot_seat")))
        self._start.setVisible(hosting)
        self._ready.setVisible(seat is not None and not hosting)
        self._ready.setChecked(ready)
        self._ready.setText(self.tr("Waiting…") if ready else self.tr("Ready"))
        self._sit.setVisible(seat is None and any(each.controller == Control.OPEN for each in lobby.seats))
        self._status.setText(self._status_of(lobby))
        if self.focusProxy() is None and seat is not None:
            self.setFocusProxy(self._start if hosting else self._ready)

    def _status_of(self, lobby: Lobby) -> str:
        if lobby.your_seat != lobby.host:
            return self.tr("Waiting for {host} to start the game.").format(host=lobby.seats[lobby.host].name)
        guests = [seat for n, seat in enumerate(lobby.seats) if seat.name and n not in at_this_screen(lobby)]
        guests = [seat for seat in guests if seat.controller != Control.FILE]
        slow = sum(not seat.ready for seat in guests)
        free = sum(seat.controller == Control.OPEN for seat in lobby.seats)
        one, many = self.tr("A bot will take the open seat."), self.tr("Bots will take the {n} open seats.")
        waiting = plural(slow, self.tr("One player is not ready."), self.tr("{n} players are not ready."))
        readiness = waiting if slow else self.tr("Everyone is ready.")
        return f"{readiness if guests else ''} {plural(free, one, many) if free else ''}".strip()

    def _add_companion(self, name: str) -> None:
        self._change(AddCompanion(game_id=self._lobby.game_id, name=name))

    def _pick_arms(self, seat: int) -> None:
        picker = self._picker = ArmsPicker(self, self._lobby, seat)
        picker.colour_chosen.connect(lambda colour: self._dress(seat, colour=colour))
        picker.emblem_chosen.connect(lambda emblem: self._dress(seat, emblem=emblem))
        picker.closed.connect(self._forget_picker)
        picker.open()

    def _forget_picker(self) -> None:
        self._picker = None

    def _pick_seat_options(self, seat: int | None, scenario: Scenario) -> None:
        if seat is None:
            return
        game_id = self._lobby.game_id
        dialog = self._seat_dialog = SeatOptionsDialog(self, self._declaration, scenario, self._lobby, seat)
        dialog.chosen.connect(
            lambda options: self._change(SetSeatOptions(game_id=game_id, seat=seat, options=dict(options)))
        )
        dialog.closed.connect(self._forget_seat_dialog)
        dialog.open()

    def _choose_own(self, options: Options) -> None:
        if (seat := self._lobby.your_seat) is None:
            return
        for scenario in self._declaration.scenarios:
            if may_set(scenario, self._lobby, seat):
                options = own_values(scenario, self._lobby, seat) | options
        self._change(SetSeatOptions(game_id=self._lobby.game_id, seat=seat, options=dict(options)))

    def _forget_seat_dialog(self) -> None:
        self._seat_dialog = None

    def _confirm_kick(self, seat: int) -> None:
        name = self._lobby.seats[seat].name

        def kick() -> None:
            # Somebody else may have the seat by now.
            if [each.name for each in self._lobby.seats[seat : seat + 1]] == [name]:
                self._change(Kick(game_id=self._lobby.game_id, seat=seat))
                if self._solo:
                    self._set_seat(seat, SOLO_LEVEL)

        title = self.tr("Remove {name}?").format(name=name)
        dialog = Dialog(self, title, self.tr("Their seat will be open again."), name="kick_dialog")
        dialog.add_button(self.tr("Cancel"), name="cancel_kick")
        dialog.add_button(self.tr("Remove"), kick, name="confirm_kick", primary=True)
        dialog.open()

    def _dress(
        self, seat: int, colour: int | None = None, emblem: int | None = None, team: int | None = None
    ) -> None:
        self._change(
            DressSeat(game_id=self._lobby.game_id, seat=seat, colour=colour, emblem=emblem, team=team)
        )

    def _set_ready(self, ready: bool) -> None:
        self._change(SetReady(game_id=self._lobby.game_id, ready=ready))

    def _set_count(self, count: int) -> None:
        before = len(self._lobby.seats)
        self._change(SetOptions(game_id=self._lobby.game_id, seats=count))
        if self._solo:
            for seat in range(before, count):
                self._ask(SetSeat(game_id=self._lobby.game_id, seat=seat, bot=SOLO_LEVEL), lambda _: None)

    def _set_seat(self, seat: int, level: str | None) -> None:
        self._change(SetSeat(game_id=self._lobby.game_id, seat=seat, bot=level))

    def _set_options(self, options: Options) -> None:
        self._change(SetOptions(game_id=self._lobby.game_id, options=dict(options)))

    def _want_start(self) -> None:
        """Start waits for what was just typed, so that no game begins without an option that was refused."""
        self._start.setFocus()
        self._start_wanted = True
        self._start_if_settled()

    def _start_if_settled(self) -> None:
        if not self._start_wanted or self._unanswered:
            return
        self._start_wanted = False
        if self._options.mistake is None:
            self._change(Start(game_id=self._lobby.game_id))
        else:
            self._point_at_mistake()

    def _change(self, request: Request) -> None:
        self._unanswered += 1
        self._ask(request, partial(self._answered, request))

    def _answered(self, request: Request, answer: Answer) -> None:
        self._unanswered -= 1
        keys = list(request.options) if isinstance(request, SetOptions) else []
        before = self._options.mistake
        self._options.answered(keys, refusal_text(answer) if isinstance(answer, Error) else None)
        if isinstance(answer, Error):
            self._start_wanted = False
            self._problem.warn(refusal_text(answer))
            if self._picker is None and self._seat_dialog is None:
                self.setFocus()
            self.show_lobby(self._lobby)
            if self._options.mistake != before:
                self._point_at_mistake()
        else:
            self._problem.setVisible(self._options.mistake is not None)
            self._start_if_settled()

    def _point_at_mistake(self) -> None:
        if self._options.mistake is not None:
            field, why = self._options.mistake
            self._problem.warn(why)
            field.setFocus()
            # The banner takes its room first.
            QTimer.singleShot(0, self, lambda: self._option_area.ensureWidgetVisible(field))


def _column(title: str, beside: QWidget, main: QWidget, foot: QWidget) -> QVBoxLayout:
    label = Label(title, Role.HEADING)
    label.setMinimumHeight(36)
    heading = QHBoxLayout()
    heading.setContentsMargins(0, 0, 4, 0)
    heading.addWidget(label, 1)
    heading.addWidget(beside)
    column = QVBoxLayout()
    column.setSpacing(6)
    column.addLayout(heading)
    column.addWidget(main, 1)
    column.addWidget(foot)
    return column
