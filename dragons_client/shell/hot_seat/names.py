"""Asks who plays at this computer: everyone at once on the start page, or one more in a lobby."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from dragons_client.shell.refusals import reworded
from dragons_client.shell.start.card import Card
from dragons_client.shell.widgets.fields import add_field, name_field
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Dialog, Label, Role
from shared.mistake import Mistake
from shared.names import checked_name, name_key
from shared.protocol.limits import LONGEST_NAME

_FIELDS = 6


class NamesCard(Card):
    HEIGHT = 350

    names_given = Signal(object)
    """Two or more."""

    def __init__(self) -> None:
        super().__init__("hot_seat", "")
        self.heading.setText(self.tr("Who is playing?"))
        hint = self.tr(
            "You take turns at this computer, with a curtain between you. Saved games keep their players."
        )
        self.body.addWidget(Label(hint, Role.DIM, wrap=True, centred=True))
        grid = QGridLayout()
        self.body.addLayout(grid)
        self._fields = [QLineEdit(maxLength=LONGEST_NAME) for _ in range(_FIELDS)]
        play = self.add_button(
            self.tr("Play"), self.tr("Begin a game, or go on with a saved one"), "play_hot_seat"
        )
        play.clicked.connect(self._submit)
        for number, field in enumerate(self._fields):
            label = self.tr("Player {n}").format(n=number + 1)
            name_field(field, f"hot_seat_name_{number}", label)
            field.setPlaceholderText(label)
            field.setFont(fonts.font(fonts.SUBHEADING))
            field.returnPressed.connect(play.click)
            grid.addWidget(field, *divmod(number, 2))
        self.setFocusProxy(self._fields[0])

    def show_names(self, names: Sequence[str]) -> None:
        for field, name in zip(self._fields, names, strict=False):
            field.setText(name)
        first, second = self._fields[:2]
        self.setFocusProxy(second if first.text() and not second.text() else first)

    def _submit(self) -> None:
        try:
            names = [checked_name(field.text()) for field in self._fields if field.text().strip()]
        except Mistake as mistake:
            self.problem.setText(reworded(str(mistake)))
            return
        if len(names) < 2:
            self.problem.setText(self.tr("Name at least two players."))
        elif len(set(map(name_key, names))) < len(names):
            self.problem.setText(self.tr("Two players have the same name."))
        else:
            self.names_given.emit(names)


def ask_for_companion(owner: QWidget, add: Callable[[str], object]) -> None:
    title = QCoreApplication.translate("HotSeat", "Another player at this computer")
    text = QCoreApplication.translate(
        "HotSeat", "You plan one after another, with a curtain between you. They need no account."
    )
    dialog = Dialog(owner, title, text, name="companion_dialog")
    name = QLineEdit(maxLength=LONGEST_NAME)
    add_field(dialog, name, "companion_name", QCoreApplication.translate("HotSeat", "Name"))
    dialog.add_button(QCoreApplication.translate("HotSeat", "Cancel"), name="cancel_companion")
    word = QCoreApplication.translate("HotSeat", "Add")
    dialog.add_button(word, lambda: add(name.text()), name="confirm_companion", primary=True)
    dialog.open()
