import sys

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTranslator
from PySide6.QtGui import QKeySequence

from dragons_client.shell.settings.language import chosen_language, install_language
from dragons_client.theme.wording import number, with_local_keys


@pytest.fixture
def app(qapp):
    locale = QLocale()
    yield qapp
    QLocale.setDefault(locale)
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)
        translator.setParent(None)


@pytest.mark.parametrize(
    ("setting", "system", "chosen"),
    [
        ("", ["fi-FI", "sv-FI", "en"], "sv"),
        ("", ["en-GB", "sv"], "en"),
        ("", ["de-DE"], "en"),
        ("en", ["sv-SE"], "en"),
        ("../xx", ["sv-SE"], "sv"),
    ],
)
def test_the_setting_comes_before_the_systems_languages(setting, system, chosen):
    assert chosen_language(setting, system) == chosen


def test_a_language_brings_its_figures_and_qts_own_words(app):
    install_language(app, "sv")
    assert number(1200) == "1\N{NO-BREAK SPACE}200"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Avbryt"


def test_a_subclass_finds_what_its_base_class_translates(app):
    class Base(QObject):
        def word(self):
            return self.tr("Back")

    class Derived(Base):
        pass

    class OnlyBase(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, *_):
            return "Tillbaka" if context == "Base" else None

    app.installTranslator(OnlyBase(app))
    assert Derived().word() == "Tillbaka"


@pytest.mark.parametrize(("language", "undo"), [("en", "Undo"), ("sv", "Ångra")])
def test_on_a_mac_the_texts_name_the_command_key(app, monkeypatch, language, undo):
    class Rail(QObject):
        pass

    class Derived(Rail):
        pass

    monkeypatch.setattr(sys, "platform", "darwin")
    install_language(app, language)
    assert Derived().tr("Undo (Ctrl+Z)") == f"{undo} (Cmd+Z)"
    assert Derived().tr("In no catalogue") == "In no catalogue"
    assert QKeySequence("Ctrl+Z").toString(QKeySequence.SequenceFormat.NativeText) != "Cmd+Z"
    assert with_local_keys("Ctrl+Tab  Ctrl+/") == "Ctrl+Tab  Cmd+/"
