"""Keeps the catalogues in ``resources/translations/``: ``python -m scripts.translations --help``."""

import subprocess
import sys
import tempfile
import tomllib
import xml.etree.ElementTree as xml
import zlib
from dataclasses import dataclass
from json import detect_encoding
from pathlib import Path
from string import Formatter

import typer
from PySide6.QtCore import QLockFile

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"

app = typer.Typer(add_completion=False, help="Collect, fill and compile a language's catalogue.")


@dataclass(frozen=True)
class Entry:
    context: str
    source: str
    translation: xml.Element

    @property
    def key(self) -> str:
        """It stays the same when other strings come and go."""
        return f"{zlib.crc32(f'{self.context}|{self.source}'.encode()):08x}"

    @property
    def text(self) -> str:
        return self.translation.text or ""


def catalogue(language: str) -> Path:
    return FOLDER / f"dragons_{language}.ts"


def entries(tree: xml.Element) -> list[Entry]:
    return [
        Entry(context.findtext("name", ""), message.findtext("source", ""), translation)
        for context in tree.iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    ]


def read(path: Path) -> xml.Element:
    return xml.fromstring(path.read_bytes())


def source_files() -> list[Path]:
    packages = ("dragons_client", "dragons_server", "shared")
    return sorted(file for package in packages for file in (ROOT / package).rglob("*.py"))


def collect(target: Path, language: str) -> None:
    """Brings ``target`` up to date with the code and the shipped rule files, and keeps its translations."""
    with tempfile.TemporaryDirectory() as folder:
        spells, listing = Path(folder, "spells.py"), Path(folder, "sources.txt")
        marked = (f'QT_TRANSLATE_NOOP("Spells", {text!r})\n' for text in _spell_texts())
        spells.write_text("".join(marked), encoding="utf-8")
        listing.write_text("\n".join(map(str, [*source_files(), spells])), encoding="utf-8")
        options = ["-no-obsolete", "-locations", "none", "-target-language", language]
        # One English text can mean two things, so none is filled in from another context.
        options += ["-disable-heuristic", "sametext"]
        _qt("lupdate", *options, f"@{listing}", "-ts", str(target))


def fault(source: str, text: str) -> str:
    """Why ``text`` cannot stand for ``source``, or nothing if it can."""
    if not text.strip():
        return "it is empty"
    try:
        if _placeholders(text) != _placeholders(source):
            return f"its placeholders must be {sorted(_placeholders(source))}"
    except ValueError:
        return "a brace is unmatched"
    if text.count("*") != source.count("*"):
        return f"it must have {source.count('*')} stress marks (*)"
    return ""


@app.command()
def update(language: str) -> None:
    """Collect the strings from the source, and compile. A new language code starts a new catalogue."""
    with _Lock(language):
        collect(catalogue(language), language)
        _store(read(catalogue(language)), language)


@app.command()
def todo(language: str, part: int = 1, of: int = 1) -> None:
    """Print one part's untranslated strings, a line each after its key."""
    if not 1 <= part <= of:
        raise typer.BadParameter(f"--part must be from 1 to {of}")
    with _Lock(language):
        every = entries(_existing(language))
    context = ""
    for entry in every[len(every) * (part - 1) // of : len(every) * part // of]:
        if not entry.text:
            if entry.context != context:
                print("#", context := entry.context)
            print(entry.key, entry.source.replace("\n", "\\n"))


@app.command()
def merge(language: str, file: typer.FileBinaryRead) -> None:
    """Take in lines of a key and its translation, and compile. Faulty lines are named and left out."""
    faults, lines = [], _decoded(file.read()).splitlines()
    with _Lock(language):
        tree = _existing(language)
        keyed = {entry.key: entry for entry in entries(tree)}
        for number, line in enumerate(lines, 1):
            key, _, text = line.replace("\\n", "\n").partition(" ")
            if not key or key.startswith("#"):
                continue
            if why := fault(keyed[key].source, text) if key in keyed else "there is no such key":
                faults.append(f"line {number}, {key}: {why}")
            else:
                keyed[key].translation.text = _padded_like(keyed[key].source, text)
        _store(tree, language)
    if faults:
        sys.exit("\n".join(faults))


class _Lock:
    """Several translators may work on one catalogue at once."""

    def __init__(self, language: str) -> None:
        self._file = QLockFile(f"{catalogue(language)}.lock")

    def __enter__(self) -> None:
        if not self._file.lock():
            sys.exit(f"cannot write in {FOLDER}")

    def __exit__(self, *_: object) -> None:
        self._file.unlock()


def _decoded(data: bytes) -> str:
    """A shell or editor on Windows may have written a byte order mark, or UTF-16."""
    try:
        return data.decode(detect_encoding(data))
    except UnicodeError as error:
        raise typer.BadParameter(f"save the file as UTF-8: {error}") from None


def _existing(language: str) -> xml.Element:
    if not catalogue(language).exists():
        raise typer.BadParameter(f"there is no catalogue for {language!r}: start one with update")
    return read(catalogue(language))


def _store(tree: xml.Element, language: str) -> None:
    every, path = entries(tree), catalogue(language)
    for entry in every:
        if entry.text:
            entry.translation.attrib.pop("type", None)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{head}{xml.tostring(tree, encoding='unicode')}\n", encoding="utf-8", newline="\n")
    _qt("lrelease", str(path), "-qm", str(path.with_suffix(".qm")))
    print(f"{sum(not entry.text for entry in every)} of {len(every)} strings are untranslated.")


def _padded_like(source: str, text: str) -> str:
    """Spaces at either end are invisible in a line, so the source's are kept."""
    return source.replace(source.strip(), text.strip())


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _spell_texts() -> list[str]:
    files = sorted((ROOT / "resources" / "rules").glob("*.toml"))
    books = (tomllib.loads(file.read_text(encoding="utf-8")).get("spells", {}) for file in files)
    return [spell[field] for book in books for spell in book.values() for field in ("name", "text")]


def _qt(tool: str, *arguments: str) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{tool}"), "-silent", *arguments], check=True)


if __name__ == "__main__":
    app()
