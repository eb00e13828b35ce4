"""The seats' side of a lobby: its widgets and dialogs, and the requests that they lead to."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from dragons_client.games.registry import SEAT_CHOICES
from dragons_client.net.link import Ask
from dragons_client.shell.hot_seat.names import ask_for_companion
from dragons_client.shell.hot_seat.order import is_shared
from dragons_client.shell.lobby.arms_picker import ArmsPicker
from dragons_client.shell.lobby.seat_list import SeatList
from dragons_client.shell.lobby.seat_options import may_set, own_values
from dragons_client.shell.lobby.seat_options_dialog import SeatOptionsDialog
from dragons_client.shell.place import SOLO_LEVEL
from dragons_client.shell.post.naming import NamingDialog
from dragons_client.shell.widgets.fields import NumberField, name_field
from dragons_client.shell.wording import watchers
from dragons_client.theme.widgets import Dialog, ElidingLabel, Role
from shared.games.declaration import Declaration, Scenario
from shared.games.options import Options
from shared.protocol.messages import Lobby
from shared.protocol.requests import (
    AddCompanion,
    ChangeSeat,
    DressSeat,
    Kick,
    Request,
    SetOptions,
    SetSeat,
    SetSeatOptions,
)


class Seating(QObject):
    def __init__(
        self,
        page: QWidget,
        declaration: Declaration,
        lobby: Lobby,
        ask: Ask,
        change: Callable[[Request], None],
        *,
        solo: bool,
    ) -> None:
        """``change`` sends a request whose refusal the page shows."""
        super().__init__(page)
        self._page, self._declaration, self._lobby = page, declaration, lobby
        self._ask, self._change, self._solo = ask, change, solo
        self._picker: ArmsPicker | None = None
        self._seat_dialog: SeatOptionsDialog | None = None
        self.count = NumberField(declaration.least_seats, declaration.most_seats)
        tip = self.tr("How many play, bots included")
        name_field(self.count, "seat_count", self.tr("Number of seats"), tip)
        self.count.chosen.connect(self._set_count)
        self.seats = SeatList(declaration, solo=solo)
        self.seats.bot_chosen.connect(self._set_seat)
        self.seats.file_wanted.connect(self.name_file_seat)
        self.seats.team_chosen.connect(lambda seat, team: self._dress(seat, team=team))
        self.seats.arms_wanted.connect(self._pick_arms)
        self.seats.screen_wanted.connect(lambda seat: change(ChangeSeat(game_id=lobby.game_id, seat=seat)))
        self.seats.kick_wanted.connect(self._confirm_kick)
        self.seats.options_wanted.connect(self.pick_seat_options)
        self.own_choice = SEAT_CHOICES[declaration.name]() if declaration.seat_options else None
        if self.own_choice is not None:
            self.own_choice.chosen.connect(self._choose)
            self.seats.proxy_wanted.connect(self.own_choice.choose_for)
        self.watchers = ElidingLabel("", Role.NOTE)

    @property
    def is_asking(self) -> bool:
        """Whether one of its dialogs has the keyboard."""
        return self._picker is not None or self._seat_dialog is not None

    def show_lobby(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.seats.show_seats(lobby)
        if self.own_choice is not None:
            self.own_choice.show_lobby(lobby, overlooked=is_shared(lobby))
        self.watchers.setText(watchers(lobby))
        self.watchers.setVisible(bool(lobby.spectators))
        self.count.setEnabled(lobby.your_seat == lobby.host)
        if not self.count.hasFocus():
            self.count.show_value(len(lobby.seats))
        if self._seat_dialog is not None:
            self._seat_dialog.show_lobby(lobby)
        if self._picker is not None and self._picker.seat >= len(lobby.seats):
            self._picker.finish()
        elif self._picker is not None:
            self._picker.show_lobby(lobby)

    def add_companion(self) -> None:
        game_id = self._lobby.game_id
        ask_for_companion(self._page, lambda name: self._change(AddCompanion(game_id=game_id, name=name)))

    def name_file_seat(self, seat: int) -> None:
        def seat_them(name: str) -> None:
            if name != self._lobby.seats[seat].name:
                self._change(SetSeat(game_id=self._lobby.game_id, seat=seat, by_file=name))

        # The list shows "By file" only once the server has agreed, and a focused one is left alone.
        self.seats.rows[seat].show_choice(self._lobby.seats[seat])
        self._page.setFocus()
        dialog = NamingDialog(self._page, seat, self._lobby.seats[seat].name)
        dialog.named.connect(seat_them)
        dialog.open()

    def pick_seat_options(self, seat: int | None, scenario: Scenario) -> None:
        if seat is None:
            return
        game_id = self._lobby.game_id
        dialog = self._seat_dialog = SeatOptionsDialog(
            self._page, self._declaration, scenario, self._lobby, seat
        )
        dialog.chosen.connect(
            lambda options: self._change(SetSeatOptions(game_id=game_id, seat=seat, options=dict(options)))
        )
        dialog.closed.connect(self._forget_seat_dialog)
        dialog.open()

    def _forget_seat_dialog(self) -> None:
        self._seat_dialog = None

    def _pick_arms(self, seat: int) -> None:
        picker = self._picker = ArmsPicker(self._page, self._lobby, seat)
        picker.colour_chosen.connect(lambda colour: self._dress(seat, colour=colour))
        picker.emblem_chosen.connect(lambda emblem: self._dress(seat, emblem=emblem))
        picker.closed.connect(self._forget_picker)
        picker.open()

    def _forget_picker(self) -> None:
        self._picker = None

    def _choose(self, seat: int, options: Options) -> None:
        for scenario in self._declaration.scenarios:
            if may_set(scenario, self._lobby, seat):
                options = own_values(scenario, self._lobby, seat) | options
        self._change(SetSeatOptions(game_id=self._lobby.game_id, seat=seat, options=dict(options)))

    def _confirm_kick(self, seat: int) -> None:
        name = self._lobby.seats[seat].name

        def kick() -> None:
            # Somebody else may have the seat by now.
            if [each.name for each in self._lobby.seats[seat : seat + 1]] == [name]:
                self._change(Kick(game_id=self._lobby.game_id, seat=seat))
                if self._solo:
                    self._set_seat(seat, SOLO_LEVEL)

        title = self.tr("Remove {name}?").format(name=name)
        dialog = Dialog(self._page, title, self.tr("Their seat will be open again."), name="kick_dialog")
        dialog.add_button(self.tr("Cancel"), name="cancel_kick")
        dialog.add_button(self.tr("Remove"), kick, name="confirm_kick", primary=True)
        dialog.open()

    def _dress(
        self, seat: int, colour: int | None = None, emblem: int | None = None, team: int | None = None
    ) -> None:
        self._change(
            DressSeat(game_id=self._lobby.game_id, seat=seat, colour=colour, emblem=emblem, team=team)
        )

    def _set_count(self, count: int) -> None:
        before = len(self._lobby.seats)
        self._change(SetOptions(game_id=self._lobby.game_id, seats=count))
        if self._solo:
            for seat in range(before, count):
                self._ask(SetSeat(game_id=self._lobby.game_id, seat=seat, bot=SOLO_LEVEL), lambda _: None)

    def _set_seat(self, seat: int, level: str | None) -> None:
        self._change(SetSeat(game_id=self._lobby.game_id, seat=seat, bot=level))
