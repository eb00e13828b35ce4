"""What a screen of any turn game is: given a view and a plan, it emits what the player wants."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class TurnScreen(QWidget):
    plan_edited = Signal(object)
    """The whole changed plan. ``present`` follows at once, with what was accepted of it."""
    refused = Signal(str)
    """A translated sentence on why what the player tried cannot be done."""
    map_wanted = Signal(object)
    """Back to the map: centred on an area, or as it was for None."""

    def refresh(self) -> None:
        """Shows ``view`` and ``plan``. It never rebuilds, moves or takes the focus from a control in use."""
        raise NotImplementedError

    def bottom_bar(self) -> QWidget | None:
        """The screen's own strip, about 88 px high, to the right of the frame's icons. Asked for once."""
        return None

    def commit(self) -> None:
        """Emits edits that were being held back. Called on leaving, on Ready and as the countdown ends."""
