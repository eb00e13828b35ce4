"""Chooses the language at start, for the game's text, Qt's own, and figures."""

import sys
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from dragons_client.theme.wording import with_local_keys
from shared.resources import resource

SOURCE_LANGUAGE = "en"


def languages() -> list[str]:
    compiled = resource("translations").glob("dragons_*.qm")
    return [SOURCE_LANGUAGE, *sorted(file.stem.removeprefix("dragons_") for file in compiled)]


def language_name(code: str) -> str:
    """In that language, so that it can be found from any other."""
    return "English" if code == SOURCE_LANGUAGE else QLocale(code).nativeLanguageName().capitalize()


def chosen_language(setting: str, system: Sequence[str]) -> str:
    """The first that the game speaks, of the setting and the system's tags, such as ``sv-FI``."""
    offered, wanted = languages(), (setting, *(tag.partition("-")[0] for tag in system))
    return next((code for code in wanted if code in offered), SOURCE_LANGUAGE)


def install_language(app: QCoreApplication, setting: str) -> None:
    system = QLocale.system()
    code = chosen_language(setting, system.uiLanguages())
    QLocale.setDefault(system if system.language() == QLocale(code).language() else QLocale(code))
    own = _MacTranslator(app) if sys.platform == "darwin" else QTranslator(app)
    if code != SOURCE_LANGUAGE:
        qts = QTranslator(app)
        if qts.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(qts)
        own.load(f"dragons_{code}", str(resource("translations")))
    if not own.isEmpty():
        app.installTranslator(own)


class _MacTranslator(QTranslator):
    """Names the keys as a Mac does, in English too. Players' own text never passes through here."""

    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, source: str, comment: str | None = None, n: int = -1) -> Any:
        """None leaves the text to Qt's catalogue, or to the context of a base class."""
        if self.filePath():
            return with_local_keys(super().translate(context, source, comment, n) or "") or None
        # Qt reads and writes key sequences with the words of that context.
        return with_local_keys(source) if "Ctrl" in source and context != "QShortcut" else None
