from PySide6.QtCore import QSize

from dragons_client.theme import art
from dragons_client.theme.style import apply_theme
from dragons_client.theme.widgets import Button, IconButton


def test_an_icon_stands_clear_of_its_words_without_widening_the_button(qapp):
    apply_theme(qapp)
    button, stock = Button("Resume", icon="dragon"), Button("Resume")
    side = button.iconSize().height()
    stock.setIconSize(QSize(side, side))
    stock.setIcon(art.icon("dragon"))
    image = button.icon().pixmap(button.iconSize(), 1.0).toImage()
    inked = [x for x in range(image.width()) for y in range(side) if image.pixelColor(x, y).alpha()]
    assert side / 2 < max(inked) < image.width() - 4
    assert button.sizeHint() == stock.sizeHint()


def test_an_icon_alone_stays_square_and_so_in_the_middle(qapp):
    button = IconButton("cross", "Close")
    button.set_icon("tick")
    assert button.iconSize().width() == button.iconSize().height()
