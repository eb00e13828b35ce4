"""The palette of buildings, with their prices."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.games.newworld.colonies import pictures
from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool
from dragons_client.games.newworld.colonies.purposes import purpose
from dragons_client.games.newworld.colonies.tile import Offer
from dragons_client.games.newworld.colonies.words import no_site, tool_name
from dragons_client.theme.heraldry import Arms

KEYS: dict[Tool, str] = {
    "farm": "1",
    "mill": "2",
    "metal_mine": "3",
    "housing": "4",
    "tavern": "5",
    "church": "6",
    "commerce": "7",
    "fort": "8",
    "dock": "9",
    "gold_mine": "0",
    "prospect": "P",
}


class Toolbox(QWidget):
    """Its last place is for one more button of its owner's."""

    picked = Signal(str)

    def __init__(self, prefix: str, last: QWidget) -> None:
        super().__init__()
        self.offers = {tool: Offer(f"{prefix}_{tool}") for tool in KEYS}
        last.setSizePolicy(self.offers["farm"].sizePolicy())
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for index, widget in enumerate((*self.offers.values(), last)):
            grid.addWidget(widget, index // 2, index % 2)
            grid.setRowStretch(index // 2, 1)
            grid.setColumnStretch(index % 2, 1)
        for tool, offer in self.offers.items():
            offer.clicked.connect(lambda _=False, tool=tool: self.picked.emit(tool))

    def show_offers(self, colonies: Sequence[ColonyBooks], arms: Arms, chosen: Tool | None = None) -> None:
        """A tool is barred only if none of the colonies has a site for it."""
        first = colonies[0]
        bars = {
            "gold_mine": self.tr("Prospect first"),
            "dock": self.tr("No shore"),
            "prospect": self.tr("All searched"),
        }
        for tool, offer in self.offers.items():
            barred = not any(books.sites(tool) for books in colonies)
            offer.show_offer(
                tool_name(tool),
                pictures.of_tool(tool, arms),
                first.price(tool),
                first.spare if len(colonies) == 1 else first.price(tool),
                bar=bars.get(tool, self.tr("No space")) if barred else "",
                aside=KEYS[tool],
                tip=no_site(first, tool) if barred else purpose(tool),
            )
            offer.set_chosen(tool == chosen)


def tool_for(typed: str) -> Tool | None:
    return next((tool for tool, key in KEYS.items() if key == typed.upper()), None)
