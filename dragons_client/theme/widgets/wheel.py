"""Scrolling a page must not change a value that happens to pass under the mouse."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QWheelEvent

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget as _Widget
else:
    # PySide allows a class one widget among its bases.
    _Widget = object


class WheelNeedsFocus(_Widget):
    """Goes before the control among the bases. Give that ``StrongFocus``, or the wheel takes the focus."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
