import pytest

from dragons_client.private_file import Versioned, read_private
from shared.mistake import Mistake


class Note(Versioned, frozen=True):
    name: str = ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_an_editor_saves_it(tmp_path, encoding):
    (path := tmp_path / "note.json").write_text('{"version": 1,\r\n"name": "Zoë"}\r\n', encoding=encoding)
    assert read_private(path, Note) == Note("Zoë")


def test_the_field_at_fault_is_named(tmp_path):
    (path := tmp_path / "note.json").write_text('{"version": 1, "name": 7}')
    with pytest.raises(Mistake, match=r"note\.json was damaged.*\$\.name.*note\.damaged"):
        read_private(path, Note)


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for content in ("one", "two"):
        (tmp_path / "note.json").write_text(content)
        with pytest.raises(Mistake):
            read_private(tmp_path / "note.json", Note)
    kept = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert kept == {"note.damaged": "one", "note.damaged-2": "two"}
