"""The dialog in which one seat is given its own, secret values of a scenario's seat options."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dragons_client.shell.lobby.option_form import OptionForm
from dragons_client.shell.lobby.seat_options import may_set, own_values
from dragons_client.shell.refusals import reworded
from dragons_client.shell.wording import declared, seat_name
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Dialog, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.declaration import Declaration, Scenario
from shared.games.options import Options, OptionValue, for_seat
from shared.mistake import Mistake
from shared.protocol.messages import Lobby


class SeatOptionsDialog(Dialog):
    """Each edit that leaves the values legal is sent at once, so that a sudden start loses none."""

    chosen = Signal(object)
    """All that this player sets of the seat, in every scenario."""

    def __init__(
        self, owner: QWidget, declaration: Declaration, scenario: Scenario, lobby: Lobby, seat: int
    ) -> None:
        super().__init__(owner, "", name="seat_options", width=600)
        self._declaration, self._scenario, self._lobby, self._seat = declaration, scenario, lobby, seat
        self._draft = {option.key: lobby.options[option.key] for option in scenario.seat_options}
        self._draft |= own_values(scenario, lobby, seat)
        by_player = scenario.chooser(lobby.options) == "player" and seat == lobby.your_seat
        title = self.tr("{scenario}: your own") if by_player else self.tr("{scenario} for {name}")
        self.set_title(title.format(scenario=declared(scenario.title), name=seat_name(lobby.seats[seat])))
        yours = self.tr("No other player is told your choice, not even the host.")
        theirs = self.tr("Only the host and this seat's player see it.")
        self.body.addWidget(Label(yours if by_player else theirs, Role.NOTE, wrap=True, centred=True))
        self._form = OptionForm(scenario.seat_options, prefix="seat_option", starred=False)
        self._form.edited.connect(self._edit)
        self._problem = Label("", Role.WARNING, size=fonts.LABEL, wrap=True)
        self._problem.setObjectName("seat_options_problem")
        self.body.addWidget(self._form)
        self.body.addWidget(self._problem)
        clear = self.add_button(
            self.tr("Use the common one"), lambda: self._send({}), name="clear_seat_options"
        )
        set_tooltip(clear, self.tr("Take back what was chosen for this seat"))
        self._done = self.add_button(self.tr("Done"), self._offer, name="close_seat_options", primary=True)
        set_tooltip(self._done, self.tr("Keep these"))
        self._show()

    def show_lobby(self, lobby: Lobby) -> None:
        before, self._lobby = self._lobby, lobby
        # With another number of seats, this number may be somebody else's.
        same = (len(lobby.seats), lobby.your_seat) == (len(before.seats), before.your_seat)
        chooser = self._scenario.chooser
        same = same and chooser(lobby.options) == chooser(before.options)
        if not (same and may_set(self._scenario, lobby, self._seat)):
            self.finish()
        elif lobby.options != before.options:
            self._show()

    def _edit(self, key: str, value: OptionValue) -> None:
        self._draft[key] = value
        self._show()
        self._offer()

    def _show(self) -> None:
        self._form.show_options(self._lobby.options | self._draft, editable=True)
        problem = self._mistake()
        # Its line is always kept, or the arrows would move under a pointer that is clicking them.
        self._problem.setText(problem or " ")
        self._done.setEnabled(not problem)

    def _mistake(self) -> str:
        options = self._lobby.options | for_seat(self._draft, self._seat)
        try:
            self._declaration.checked(options, len(self._lobby.seats))
        except Mistake as mistake:
            return reworded(str(mistake))
        return ""

    def _offer(self) -> None:
        if not self._mistake():
            self._send(self._draft)

    def _send(self, values: Options) -> None:
        kept = own_values(self._declaration, self._lobby, self._seat)
        for other in self._declaration.scenarios:
            if other is not self._scenario and may_set(other, self._lobby, self._seat):
                kept |= own_values(other, self._lobby, self._seat)
        self.chosen.emit(kept | values)
