"""Chooses the language at start, for the game's text, Qt's own, and figures."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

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
    if code != SOURCE_LANGUAGE:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("dragons", str(resource("translations")))):
            translator = QTranslator(app)
            if translator.load(f"{name}_{code}", folder):
                app.installTranslator(translator)
