"""The card that tells a new player the aim, and a few things to do."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, Icon, Label, Panel, Parchment, Role, Rule
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip


class HowToPlay(Overlay):
    encyclopedia_wanted = Signal()

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "how_to_play", 1020, 470)
        self.setAccessibleName(self.tr("How to play"))

    def write(self, aim: str, steps: Sequence[tuple[str, str, str]], remark: str, again: str) -> None:
        """Called once. A step is an icon, a title and a sentence or two."""
        row = self._steps = QHBoxLayout()
        row.setSpacing(10)
        for icon, title, words in steps:
            row.addWidget(_step(icon, title, words), 1)
        begin = Button(self.tr("To the game"), name="how_to_play_close", primary=True, size=18)
        set_tooltip(begin, self.tr("Close this card (Esc)"))
        begin.clicked.connect(self.dismiss)
        self.setFocusProxy(begin)
        more = Button(self.tr("Encyclopedia (F12)"), name="how_to_play_more", icon="book", size=18)
        set_tooltip(more, self.tr("Look up any rule"))
        more.clicked.connect(self.encyclopedia_wanted)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(more)
        buttons.addWidget(begin)
        buttons.addStretch()
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(26, 12, 26, 14)
        column.setSpacing(6)
        column.addWidget(Label(self.tr("How to play"), Role.TITLE, centred=True))
        self.aim = Label(aim, Role.SUBHEADING, wrap=True, centred=True)
        column.addWidget(self.aim)
        column.addWidget(Rule())
        column.addLayout(row, 1)
        self.remark = Label(remark, wrap=True, centred=True)
        column.addWidget(self.remark)
        column.addLayout(buttons)
        column.addWidget(Label(again, Role.NOTE, size=14, centred=True))

    def rewrite_steps(self, steps: Sequence[tuple[str, str, str]]) -> None:
        """As many of the last as are given."""
        for old, step in zip(self.findChildren(Parchment)[-len(steps) :], steps, strict=True):
            self._steps.replaceWidget(old, _step(*step))
            old.setParent(None)


def _step(icon: str, title: str, words: str) -> Parchment:
    card, medal = Parchment(), Panel(ornate=True)
    QVBoxLayout(medal).addWidget(Icon(icon, 68), 0, Qt.AlignmentFlag.AlignCenter)
    text = Label(words, colour=palette.INK, wrap=True)
    text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    column = QVBoxLayout(card)
    column.setContentsMargins(12, 12, 12, 6)
    column.setSpacing(4)
    column.addWidget(medal)
    column.addWidget(Label(title, Role.HEADING, colour=palette.BANNER, centred=True))
    column.addWidget(text, 1)
    return card
