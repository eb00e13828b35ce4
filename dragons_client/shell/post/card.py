"""The start page's card for play by file."""

from dragons_client.shell.start.card import BigButton, Card
from dragons_client.theme.widgets import Label, Role


class PostCard(Card):
    HEIGHT = 340

    def __init__(self) -> None:
        super().__init__("post", "")
        self.heading.setText(self.tr("Play by file"))
        hint = self.tr("One turn at a time, by e-mail or any messenger. Nobody needs to be online.")
        self.body.addWidget(Label(hint, Role.DIM, wrap=True, centred=True))
        self.open = BigButton(
            "letter",
            self.tr("Open a turn file"),
            self.tr("Or drop it on this window"),
            name="open_turn_file",
            primary=True,
        )
        self.host = BigButton(
            "crown", self.tr("Host by file"), self.tr("Begin or continue a game here"), name="host_by_file"
        )
        self.body.addWidget(self.open)
        self.body.addWidget(self.host)
        self.setFocusProxy(self.open)
