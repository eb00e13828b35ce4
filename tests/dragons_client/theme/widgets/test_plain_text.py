import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from dragons_client.theme.widgets import Banner, Button, Dialog, ElidingLabel, Figure, Label

TYPED = "<b></b><i></i>Bo"


def banner(owner):
    result = Banner(owner)
    result.warn(TYPED, TYPED)
    return result


@pytest.mark.parametrize(
    "build",
    [
        lambda owner: Label(TYPED, parent=owner),
        lambda owner: ElidingLabel(TYPED, parent=owner),
        lambda owner: Figure("coin", owner, title=TYPED, caption=TYPED),
        lambda owner: Dialog(owner, TYPED, TYPED),
        banner,
    ],
    ids=["label", "eliding label", "figure", "dialog", "banner"],
)
def test_markup_in_a_name_is_shown_and_not_obeyed(qapp, build):
    owner = QWidget()
    build(owner)
    labels = [label for label in owner.findChildren(QLabel) if label.text() == TYPED]
    assert labels
    for label in labels:
        label.setWordWrap(False)
        assert label.sizeHint().width() >= label.fontMetrics().horizontalAdvance(TYPED) - 2
        assert label.textFormat() == Qt.TextFormat.PlainText


def test_an_ampersand_on_a_button_is_no_shortcut(qapp):
    button = Button("Salt &Pepper")
    assert button.text() == "Salt &&Pepper"
    assert button.accessibleName() == "Salt &Pepper"


def test_a_name_too_long_for_its_label_is_elided(qapp):
    label = ElidingLabel("Vermithrax the Unreasonably Long")
    label.resize(80, 24)
    assert label.shown_text().startswith("Verm")
    assert label.shown_text().endswith("…")
