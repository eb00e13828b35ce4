"""One scenario in the lobby: its switch and blurb and, once it is on, the options that matter."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.lobby.option_form import OptionForm
from dragons_client.shell.lobby.seat_options import own_values, summary
from dragons_client.shell.widgets.fields import name_field
from dragons_client.shell.wording import declared
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Icon, Label, Panel, Role, Rule
from dragons_client.theme.wording import set_tooltip
from shared.games.declaration import Scenario
from shared.protocol.messages import Lobby


class ScenarioCard(Panel):
    edited = Signal(str, object)
    choice_wanted = Signal()
    """This player wants to choose their own seat's options."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.setObjectName(f"scenario_{scenario.name}")
        self.setAccessibleName(declared(scenario.title))
        self.scenario = scenario
        self._switch = QCheckBox()
        tip = self.tr("Play with this scenario. Scenarios can be combined.")
        name_field(self._switch, f"option_{scenario.name}", declared(scenario.title), tip)
        self._switch.clicked.connect(lambda: self.edited.emit(scenario.name, self._switch.isChecked()))
        self._own = Label("", Role.STRONG, colour=palette.GOLD_LIGHT, size=fonts.LABEL, wrap=True)
        self._own.setObjectName(f"own_{scenario.name}")
        self._choose = Button(self.tr("Choose…"), name=f"choose_{scenario.name}", primary=True)
        set_tooltip(self._choose, self.tr("No other player is told your choice, not even the host."))
        self._choose.clicked.connect(self.choice_wanted)
        self.form = OptionForm((*scenario.options, *scenario.seat_options))
        self.form.edited.connect(self.edited)
        self._details = QWidget()
        self._lay_out()

    def show_lobby(self, lobby: Lobby) -> None:
        scenario, seat = self.scenario, lobby.your_seat
        hosting, on = seat == lobby.host, bool(lobby.options.get(scenario.name))
        chooser = scenario.chooser(lobby.options)
        self.setVisible(on or hosting)
        self.set_selected(on)
        self._switch.setEnabled(hosting)
        self._switch.setChecked(on)
        self._details.setVisible(on)
        self.form.show_options(lobby.options, editable=hosting)
        self._choose.setVisible(chooser == "player" and seat is not None)
        self._own.setText(self._own_text(lobby) if chooser and seat is not None else "")
        self._own.setVisible(bool(self._own.text()))

    def _own_text(self, lobby: Lobby) -> str:
        seat = lobby.your_seat
        if seat is not None and own_values(self.scenario, lobby, seat):
            return "\n".join((self.tr("Yours, in secret"), summary(self.scenario, lobby, seat)))
        if self.scenario.chooser(lobby.options) == "player":
            return self.tr("Choose your own in secret, or you get what is set below.")
        if seat == lobby.host:
            return self.tr("Set each seat by the button beside its name, or it gets what is set below.")
        return ""

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(Label(declared(self.scenario.title), Role.SUBHEADING, colour=palette.GOLD_LIGHT))
        words.addWidget(Label(declared(self.scenario.blurb), Role.DIM, size=fonts.SMALL, wrap=True))
        head = QHBoxLayout()
        head.setSpacing(10)
        head.addWidget(Icon(self.scenario.icon, 32))
        head.addLayout(words, 1)
        head.addWidget(self._switch)
        own = QHBoxLayout()
        own.addWidget(self._own, 1)
        own.addWidget(self._choose)
        details = QVBoxLayout(self._details)
        details.setContentsMargins(0, 0, 0, 0)
        details.setSpacing(4)
        details.addWidget(Rule())
        details.addLayout(own)
        details.addWidget(self.form)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 4, 6, 6)
        column.setSpacing(2)
        column.addLayout(head)
        column.addWidget(self._details)
