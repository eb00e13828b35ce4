"""The parts that a turn game's header, and its other rows of figures, are made of."""

from collections.abc import Iterable

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import fonts
from dragons_client.theme.widgets import Figure, Rule


def rule_between(row: QHBoxLayout, figures: Iterable[QWidget]) -> QHBoxLayout:
    """Fills the row with them in equal shares."""
    for figure in figures:
        if row.count():
            row.addWidget(Rule(vertical=True))
        row.addWidget(figure, 1)
    return row


def header_figure(icon: str, title: str, name: str, size: int = 25) -> Figure:
    figure = Figure(icon, title=title, name=name, size=size)
    figure.title.setFont(fonts.font(14, fonts.SEMIBOLD, small_caps=True))
    figure.caption.setFont(fonts.font(14))
    return figure


def stacked(*widgets: QWidget) -> QWidget:
    stack = QWidget()
    column = QVBoxLayout(stack)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addStretch()
    for widget in widgets:
        column.addWidget(widget)
    column.addStretch()
    return stack
