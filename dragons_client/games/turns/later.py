"""Parts of a table that are not on show at first. Each is built when first used, or in an earlier pause."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.mapview.picture import MapPicture
from shared.loading import uncollected

Part = TypeVar("Part", bound=QWidget, covariant=True)

_PAUSE_MS = 60


class Later(Generic[Part]):
    """A class attribute, which a table reads as the part itself. ``make`` is given the table.

    The table's ``install`` is then given the part's name and the part.
    """

    def __init__(self, make: Callable[[QWidget], Part]) -> None:
        self._make = make

    def __set_name__(self, kind: type, name: str) -> None:
        self._name = name

    def __get__(self, table: Any, kind: type) -> Part:
        if table is None:
            raise AttributeError(self._name)
        with uncollected():
            part = vars(table)[self._name] = self._make(table)
            table.install(self._name, part)
        return part


def later(screen: Callable[[], Part]) -> Later[Part]:
    """For a screen, which unlike a card needs no table to lie on."""
    return Later(lambda _: screen())


class Stagehand(QObject):
    """Builds one part at a time, and none while the player drags or a map is moving or being baked."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self._names = [
            name
            for kind in type(table).__mro__
            for name, member in vars(kind).items()
            if isinstance(member, Later)
        ]
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work)
        self._pause.start()

    @property
    def is_done(self) -> bool:
        return not self._names

    def _work(self) -> None:
        if self._is_calm():
            getattr(self._table, self._names.pop(0))
        if not self.is_done:
            self._pause.start()

    def _is_calm(self) -> bool:
        if not self._table.isVisible() or QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return False
        return all(land.is_baked() for land in self._table.findChildren(MapPicture) if land.isVisible())
