"""What the start page offers first: each way to play, the settings and the keys."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.start.card import BigButton
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, IconButton, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.version import VERSION


class Choices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.solo = BigButton(
            "dragon", self.tr("Play solo"), self.tr("You against the bots"), name="play_solo", primary=True
        )
        self.learn = BigButton("book", self.tr("Learn to play"), self.tr("A guided first game"), name="learn")
        self.host = BigButton("crown", self.tr("Host"), "", name="host")
        self.join = BigButton("people", self.tr("Join"), self.tr("Play on a friend's computer"), name="join")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.setSpacing(8)
        column.addStretch()
        tip = self.tr("Host with options: a password, closed registration, another port")
        self.host_options = IconButton("gear", tip, name="host_options", side=46)
        self.host_options.setFixedHeight(self.host.height())
        hosting = QHBoxLayout()
        hosting.setSpacing(6)
        hosting.addWidget(self.host, 1)
        hosting.addWidget(self.host_options)
        column.addWidget(self.solo)
        column.addWidget(self.learn)
        column.addLayout(hosting)
        column.addWidget(self.join)
        self.hot_seat = Button(self.tr("Hot-seat"), name="hot_seat", icon="hourglass", size=fonts.SUBHEADING)
        self.hot_seat.setFixedHeight(44)
        set_tooltip(self.hot_seat, self.tr("Several players take turns at this computer"))
        self.slow = QHBoxLayout()
        self.slow.addWidget(self.hot_seat, 1)
        self.by_file = Button(self.tr("Play by file"), name="by_file", icon="letter", size=fonts.SUBHEADING)
        self.by_file.setFixedHeight(44)
        set_tooltip(self.by_file, self.tr("One turn at a time, by e-mail or any messenger"))
        self.slow.addWidget(self.by_file, 1)
        column.addLayout(self.slow)
        column.addStretch()
        self.settings = Button(self.tr("Settings"), name="settings", size=fonts.LABEL)
        set_tooltip(self.settings, self.tr("Sound, motion, text size and language (Ctrl+,)"))
        self.keys = Button(self.tr("Keys"), name="keys", size=fonts.LABEL)
        set_tooltip(self.keys, self.tr("The sheet of keys (?)"))
        foot = QHBoxLayout()
        foot.addWidget(self.settings)
        foot.addWidget(Label(self.tr("Version {n}").format(n=VERSION), Role.DIM, size=13, centred=True), 1)
        foot.addWidget(self.keys)
        column.addLayout(foot)
        self.setFocusProxy(self.solo)

    def show_server(self, running: bool) -> None:
        self.host.set_hint(
            self.tr("Your server is still running") if running else self.tr("Friends join this computer")
        )
