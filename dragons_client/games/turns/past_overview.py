"""The minimap and zoom buttons in the corner of a replay's map."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.view import MapView
from dragons_client.theme.widgets import IconButton, Panel


class PastOverview(Panel):
    def __init__(self, land: MapView, minimap: Minimap) -> None:
        super().__init__()
        land.setObjectName("replay_map")
        land.setAccessibleName(QCoreApplication.translate("PastMap", "The map as it was"))
        minimap.setObjectName("replay_minimap")
        minimap.setAccessibleName(QCoreApplication.translate("PastMap", "Overview of the map"))
        buttons = QVBoxLayout()
        for icon, label, name, steps in (
            ("plus", QCoreApplication.translate("PastMap", "Zoom in (+)"), "replay_zoom_in", 1),
            ("minus", QCoreApplication.translate("PastMap", "Zoom out (−)"), "replay_zoom_out", -1),
        ):
            buttons.addWidget(button := IconButton(icon, label, name=name))
            button.clicked.connect(lambda _=False, steps=steps: land.zoom_by(steps))
        self.setFixedSize(200, 130)
        inside = QHBoxLayout(self)
        inside.addWidget(minimap, 1)
        inside.addLayout(buttons)
