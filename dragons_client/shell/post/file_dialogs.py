"""Asks where turn and orders files are, or are to go."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from dragons_client.shell.settings.comforts import Comforts
from dragons_client.theme import art
from shared.protocol.turn_files import ORDERS, TURN, Kind
from shared.resources import resource


class FileDialogs:
    """The system's file dialogs, which begin where the last one ended. The game goes on beneath them."""

    def __init__(self, comforts: Comforts) -> None:
        self._comforts = comforts

    def open(self, owner: QWidget, kind: Kind, then: Callable[[list[Path]], object]) -> None:
        """One turn file, or any number of orders files."""
        if kind is TURN:
            title = QCoreApplication.translate("TurnFiles", "Open a turn file")
            mode = QFileDialog.FileMode.ExistingFile
        else:
            title = QCoreApplication.translate("TurnFiles", "Import orders")
            mode = QFileDialog.FileMode.ExistingFiles
        dialog = self._dialog(owner, title, mode, "last_opened_from", then)
        dialog.setNameFilters(_filters(kind))
        dialog.open()

    def folder(self, owner: QWidget, then: Callable[[Path], object]) -> None:
        title = QCoreApplication.translate("TurnFiles", "Choose a folder for the turn files")
        mode = QFileDialog.FileMode.Directory
        dialog = self._dialog(owner, title, mode, "last_exported_to", lambda paths: then(paths[0]))
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def save(self, owner: QWidget, suggested: Path, then: Callable[[Path], object]) -> None:
        title = QCoreApplication.translate("TurnFiles", "Save your orders")
        mode = QFileDialog.FileMode.AnyFile
        dialog = self._dialog(owner, title, mode, "last_opened_from", lambda paths: then(paths[0]))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(_filters(ORDERS))
        dialog.setDefaultSuffix(ORDERS.suffix)
        dialog.setDirectory(str(suggested.parent))
        dialog.selectFile(suggested.name)
        dialog.open()

    def _dialog(
        self,
        owner: QWidget,
        title: str,
        mode: QFileDialog.FileMode,
        place: str,
        then: Callable[[list[Path]], object],
    ) -> QFileDialog:
        usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
        last = Path(getattr(self._comforts.preferences, place) or usual)
        dialog = QFileDialog(owner, title, str(last if last.is_dir() else Path.home()))
        dialog.setObjectName("file_dialog")
        dialog.setFileMode(mode)
        _make_legible(dialog)

        def chosen() -> None:
            if paths := [Path(each) for each in dialog.selectedFiles()]:
                self._comforts.keep(**{place: str(paths[0] if paths[0].is_dir() else paths[0].parent)})
                then(paths)

        dialog.accepted.connect(chosen)
        dialog.finished.connect(dialog.deleteLater)
        return dialog


def _make_legible(dialog: QFileDialog) -> None:
    """Where the system has no dialog, Qt's own has black arrows, and cuts turn and player out of a name."""
    dialog.resize(900, 520)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    up = QIcon(str(resource("art", "controls", "up.svg")))
    arrows = {"backButton": art.icon("back"), "forwardButton": art.icon("next"), "toParentButton": up}
    for name, arrow in arrows.items():
        if button := dialog.findChild(QToolButton, name):
            button.setIcon(arrow)


def _filters(kind: Kind) -> list[str]:
    turns = QCoreApplication.translate("TurnFiles", "Turn files")
    orders = QCoreApplication.translate("TurnFiles", "Orders files")
    everything = QCoreApplication.translate("TurnFiles", "All files")
    return [f"{turns if kind is TURN else orders} (*{kind.suffix})", f"{everything} (*)"]
