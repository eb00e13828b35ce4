"""Marks text for translation in code that may not import Qt."""


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Returns ``text``. Qt's extractor looks for this name; the client translates it under ``context``."""
    return text
