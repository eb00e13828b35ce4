"""Join: the servers on this network with their games, and a field for an address."""

import sys

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from dragons_client.net.address import Address, BadAddress
from dragons_client.net.discovery import Found
from dragons_client.shell.refusals import address_text
from dragons_client.shell.start.card import Card
from dragons_client.shell.widgets.hall_page import scrolling
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Label, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.protocol.discovery import ListedGame
from shared.protocol.messages import GameState

_GAMES_SHOWN = 3


def what_to_try(platform: str) -> str:
    if platform == "win32":
        return QCoreApplication.translate(
            "JoinCard",
            "In Windows Security, under Firewall, allow Python on private networks, and set this "
            "network's profile to Private. The host must do the same.",
        )
    if platform == "darwin":
        return QCoreApplication.translate(
            "JoinCard",
            "In System Settings, under Privacy & Security, Local Network, allow the app that started "
            "the game, such as Terminal. The host's firewall must allow incoming connections.",
        )
    return QCoreApplication.translate(
        "JoinCard",
        "Let mDNS through the firewall, here and at the host:\n"
        "    sudo ufw allow 5353/udp\n    sudo firewall-cmd --add-service=mdns",
    )


class ServerRow(Button):
    def __init__(self, server: Found) -> None:
        super().__init__(name="server_row")
        self.name = ElidingLabel("", Role.SUBHEADING)
        self.games = [ElidingLabel("", Role.DIM) for _ in range(_GAMES_SHOWN + 1)]
        words = QVBoxLayout()
        words.setSpacing(0)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 12, 8)
        row.setSpacing(12)
        icons = Icon("city", 38), Icon("next", 20)
        for label in (self.name, *self.games):
            words.addWidget(label)
        row.addWidget(icons[0])
        row.addLayout(words, 1)
        row.addWidget(icons[1])
        for part in (self.name, *self.games, *icons):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show_server(server)

    def show_server(self, server: Found) -> None:
        self.server = server
        lines = [self._line(game) for game in server.games[:_GAMES_SHOWN]]
        if more := len(server.games) - len(lines) + server.more_games:
            lines.append(plural(more, self.tr("and one more game"), self.tr("and {n} more games")))
        lines = lines or [self.tr("No games yet")]
        self.name.setText(server.name)
        for number, label in enumerate(self.games):
            label.setText(lines[number] if number < len(lines) else "")
            label.setVisible(number < len(lines))
        self.setAccessibleName(server.name)
        self.setAccessibleDescription("\n".join(lines))
        set_tooltip(self, "\n".join([server.name, *lines, *map(str, server.addresses)]))
        heights = self.name.sizeHint().height() + len(lines) * self.games[0].sizeHint().height()
        self.setFixedHeight(heights + 18)

    def _line(self, game: ListedGame) -> str:
        if game.state == GameState.LOBBY:
            seats = plural(game.open_seats, self.tr("one open seat"), self.tr("{n} open seats"))
            full = self.tr("full")
            return f"{game.name} · {seats if game.open_seats else full}"
        states: dict[str, str] = {GameState.PAUSED: self.tr("paused"), GameState.OVER: self.tr("finished")}
        state = states.get(game.state, self.tr("under way"))
        return f"{game.name} · {state}"


class JoinCard(Card):
    address_given = Signal(object)
    server_picked = Signal(object)
    """A ``Found``."""

    HEIGHT = None

    def __init__(self) -> None:
        super().__init__("join", "")
        self.rows: dict[str, ServerRow] = {}
        self.heading.setText(self.tr("Join a friend"))
        self._looking = Label("", Role.NOTE, size=fonts.SUBHEADING, colour=palette.TEXT, centred=True)
        self._advice = Label("", Role.DIM, wrap=True)
        self._advice.setObjectName("join_advice")
        self._empty = QWidget()
        empty = QVBoxLayout(self._empty)
        empty.addWidget(Icon("compass", 56), 0, Qt.AlignmentFlag.AlignHCenter)
        empty.addWidget(self._looking)
        empty.addWidget(self._advice)
        content = QWidget()
        self._list = QVBoxLayout(content)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.addWidget(self._empty)
        self._list.addStretch()
        self.body.addWidget(scrolling(content), 1)
        self.give_room_to_body()
        self.address = QLineEdit(placeholderText=self.tr("as on the host's screen"))
        set_tooltip(self.address, self.tr("A computer's name or number, with or without a port"))
        self.add_field(self.tr("Address"), self.address, "address")
        button = self.add_button(self.tr("Connect"), self.tr("Connect to this address"), "connect")
        button.clicked.connect(self._submit)
        self.address.returnPressed.connect(self._submit)
        self.setFocusProxy(self.address)

    def set_looking(self, looking: bool) -> None:
        if looking:
            advice = self.tr(
                "If your friend's does not appear: be on the same network, not a guest Wi-Fi or a VPN.\n\n"
                "{system}\n\nOr type the address that the host's screen shows."
            )
            self._looking.setText(self.tr("Looking for servers nearby…"))
            self._advice.setText(advice.format(system=what_to_try(sys.platform)))
        else:
            self._looking.setText(self.tr("Looking for servers is turned off."))
            self._advice.setText(self.tr("Type the address that the host's screen shows."))
            self._advice.setAlignment(Qt.AlignmentFlag.AlignHCenter)

    def show_servers(self, servers: list[Found]) -> None:
        """Rows keep their order, so that a newcomer never slides under a click."""
        for server_id in self.rows.keys() - {server.server_id for server in servers}:
            gone = self.rows.pop(server_id)
            gone.hide()
            gone.deleteLater()
        for server in servers:
            if server.server_id in self.rows:
                self.rows[server.server_id].show_server(server)
            else:
                self._add_row(server)
        self._empty.setVisible(not servers)

    def _add_row(self, server: Found) -> None:
        row = self.rows[server.server_id] = ServerRow(server)
        row.clicked.connect(lambda: self.server_picked.emit(row.server))
        self._list.insertWidget(self._list.count() - 1, row)

    def _submit(self) -> None:
        if len(self.rows) == 1 and not self.address.text().strip():
            next(iter(self.rows.values())).click()
            return
        try:
            address = Address.parsed(self.address.text())
        except BadAddress as mistake:
            self.problem.setText(address_text(mistake))
        else:
            self.address_given.emit(address)
