"""The minimap in its panel, with the buttons that zoom the map and bring it home."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.view import MapView
from dragons_client.theme.widgets import IconButton, Panel


class Overview(Panel):
    """``prefix`` goes before the name of each control."""

    def __init__(
        self, land: MapView, minimap: Minimap, go_home: Callable[[], None] | None = None, prefix: str = ""
    ) -> None:
        super().__init__(ornate=True)
        minimap.setObjectName(f"{prefix}minimap")
        minimap.setAccessibleName(self.tr("Overview of the map"))
        buttons = QVBoxLayout()
        buttons.setSpacing(2)
        for icon, label, name, action in (
            ("plus", self.tr("Zoom in (+)"), "zoom_in", lambda: land.zoom_by(1)),
            ("minus", self.tr("Zoom out (−)"), "zoom_out", lambda: land.zoom_by(-1)),
            ("home", self.tr("Show your home (Home)"), "show_home", go_home),
        ):
            if action is not None:
                button = IconButton(icon, label, name=prefix + name)
                button.clicked.connect(action)
                buttons.addWidget(button)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 9, 14, 9)
        row.addWidget(minimap, 1)
        row.addLayout(buttons)
