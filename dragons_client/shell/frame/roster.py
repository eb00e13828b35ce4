"""The dialog that lists a game's players."""

from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.shell.frame.presence import Mark, mark_of, status_of
from dragons_client.shell.wording import arms_of, seat_name, sides_of, team_name, watchers
from dragons_client.theme import palette
from dragons_client.theme.widgets import Dialog, ElidingLabel, Label, Role, Shield
from shared.protocol.messages import Lobby, SeatInfo

_ROWS = 11
_INKS = {Mark.PLANNING: palette.GOLD_LIGHT, Mark.AWAY: palette.WARNING, Mark.CARETAKER: palette.WARNING}


class Roster(Dialog):
    """Everyone by name, kept up to date while it is open."""

    def __init__(self, owner: QWidget, lobby: Lobby, live: bool) -> None:
        columns = len(sides_of(lobby)) or -(-len(lobby.seats) // _ROWS)
        super().__init__(owner, "", name="players", width=max(540, 60 + 395 * columns))
        self.set_title(self.tr("Players"))
        self._live = live
        self._rows: dict[int, tuple[ElidingLabel, ElidingLabel]] = {}
        self._watchers = Label("", Role.NOTE, wrap=True)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self.body.addLayout(self._grid)
        self.body.addWidget(self._watchers)
        self.add_button(self.tr("Close"), name="close_players", primary=True)
        self.show_lobby(lobby)

    def show_lobby(self, lobby: Lobby) -> None:
        teams, sides = [seat.team for seat in lobby.seats], sides_of(lobby)
        for index, seat in enumerate(lobby.seats):
            if index not in self._rows:
                place = (seat.team, teams[:index].count(seat.team)) if sides else divmod(index, _ROWS)
                self._add_row(index, seat, *place)
            name, status = self._rows[index]
            host = self.tr("host") if index == lobby.host else ""
            team = team_name(seat.team, sides) if sides or teams.count(seat.team) > 1 else ""
            name.setText(seat_name(seat, sides))
            status.setText(" · ".join(filter(None, (status_of(seat, self._live), host, team))))
            status.set_colour(_INKS.get(mark_of(seat, self._live)))
        self._watchers.setText(watchers(lobby))
        self._watchers.setVisible(bool(lobby.spectators))

    def _add_row(self, index: int, seat: SeatInfo, column: int, row: int) -> None:
        self._rows[index] = ElidingLabel("", Role.STRONG), ElidingLabel("", Role.NOTE)
        for place, part in enumerate((Shield(arms_of(seat)), *self._rows[index])):
            self._grid.addWidget(part, row, column * 3 + place)
            self._grid.setColumnStretch(column * 3 + place, (0, 2, 3)[place])
