from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from dragons_client.theme.wording import number, plural, set_tooltip, signed


def test_a_tooltip_shows_markup_as_typed(qapp):
    typed = '<b>Bo</b> &amp; <img src="x">\n</qt>'
    widget, shown = QWidget(), QTextDocument()
    set_tooltip(widget, typed)
    shown.setHtml(widget.toolTip())
    assert shown.toPlainText() == typed


def test_braces_in_a_name_are_not_placeholders():
    assert plural(1, "One egg in {city}", "{n} eggs in {city}", city="{n}") == "One egg in {n}"
    assert plural(2, "One egg in {city}", "{n} eggs in {city}", city="{x}") == "2 eggs in {x}"


def test_figures_have_true_signs():
    assert [number(-410), signed(430), signed(-240), signed(0)] == ["−410", "+430", "−240", "0"]
