"""The foot of a lobby: Leave, what the game waits for, and Start, Ready or Take a seat."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.shell.hot_seat.order import at_this_screen
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, ElidingLabel, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.protocol.codes import Control
from shared.protocol.messages import Lobby


class Footer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.leave = Button(self.tr("Leave"), name="leave_lobby", icon="back")
        set_tooltip(self.leave, self.tr("Give up your place here"))
        self.add = Button(self.tr("Add a player here"), name="add_companion", icon="plus")
        set_tooltip(self.add, self.tr("Hot-seat: another player takes turns with you at this computer"))
        self._status = ElidingLabel("", Role.NOTE)
        self.start = _main(self.tr("Start"), "start_game", self.tr("Begin the game for everyone"))
        self.ready = _main("", "lobby_ready", self.tr("Tell the host whether you are ready"))
        self.ready.setCheckable(True)
        self.sit = _main(self.tr("Take a seat"), "sit_down", self.tr("Play in this game"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(14)
        row.addWidget(self.leave)
        row.addWidget(self.add)
        row.addStretch()
        for part in (self._status, self.start, self.ready, self.sit):
            row.addWidget(part)

    def show_lobby(self, lobby: Lobby) -> None:
        seat, hosting = lobby.your_seat, lobby.your_seat == lobby.host
        ready = seat is not None and lobby.seats[seat].ready
        self.add.setVisible(seat is not None and bool(lobby.options.get("hot_seat")))
        self.start.setVisible(hosting)
        self.ready.setVisible(seat is not None and not hosting)
        self.ready.setChecked(ready)
        self.ready.setText(self.tr("Waiting…") if ready else self.tr("Ready"))
        self.sit.setVisible(seat is None and any(each.controller == Control.OPEN for each in lobby.seats))
        self._status.setText(self._status_of(lobby))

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


def _main(text: str, name: str, tip: str) -> Button:
    button = Button(text, name=name, primary=True, size=fonts.HEADING)
    button.setMinimumWidth(190)
    set_tooltip(button, tip)
    return button
