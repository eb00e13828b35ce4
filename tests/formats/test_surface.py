"""No public name goes, and the files that people wrote or kept for any version still work."""

import re
import sys
import tarfile
from pathlib import Path

import pytest

from dragons_server.author_bots.trust import Trust
from dragons_server.games.registry import GAMES
from dragons_server.net.certificate import identity_in
from dragons_server.process.settings import read_settings
from dragons_server.simulation import Setup, play
from shared.mistake import Mistake
from tests.formats.shelf import FIXTURES
from tests.formats.surface import (
    KEPT_FILES,
    SERVER_ID,
    certificate_in,
    commands,
    public_names,
    recorded_names,
)

TOP = Path(__file__).parents[2]


@pytest.fixture(params=sorted({KEPT_FILES, *FIXTURES.glob("kept-files-*")}), ids=lambda path: path.name)
def kept(request, tmp_path):
    with tarfile.open(request.param) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / member.name).parent.mkdir(exist_ok=True)
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    return tmp_path


def test_no_public_name_has_gone():
    assert sorted(recorded_names() - public_names()) == []


def test_a_new_public_name_is_put_on_record():
    assert sorted(public_names() - recorded_names()) == [], "record it with: python -m tests.formats"


def test_the_manual_names_every_command_and_flag():
    pages = (TOP / "README.md", *(TOP / "docs").glob("*.md"))
    words = {word for page in pages for word in re.findall(r"[\w-]+", page.read_text(encoding="utf-8"))}
    assert [each for each in commands() if each.split()[-1] not in words] == []


def test_a_settings_file_is_read(kept):
    settings = read_settings(kept / "settings.toml")
    assert (settings.name, settings.port, settings.rules) == ("The attic", 7000, str(kept / "talisman.toml"))


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_rule_file_is_read_and_played_by(kept, name):
    game = GAMES[name]
    rules = game.load_rules(kept / f"{name}.toml")
    options = game.declaration.under(rules).checked({}, 2)
    assert play(Setup(name, ["idle", "idle"], options, rules, max_turns=1), 1).turns == 1


def test_an_authors_bot_plays_without_a_complaint(kept, monkeypatch, capsys):
    monkeypatch.syspath_prepend(kept)
    monkeypatch.chdir(kept)
    monkeypatch.delitem(sys.modules, "raider", raising=False)
    game = GAMES["talisman"]
    setup = Setup(
        "talisman", ["raider:Raider", "idle"], game.declaration.checked({}, 2), game.load_rules(None), 8
    )
    assert (play(setup, 1).turns, capsys.readouterr().err) == (8, "")


def test_a_server_keeps_its_identity_and_a_bot_still_knows_it(kept, capsys):
    assert identity_in(kept / "certificate.pem", "new").server_id == SERVER_ID
    Trust(kept / "bot_fingerprints", None).check(certificate_in(kept))
    assert capsys.readouterr().err == ""
    (kept / "certificate.pem").unlink()
    identity_in(kept / "certificate.pem", SERVER_ID)
    with pytest.raises(Mistake, match="nothing was sent"):
        Trust(kept / "bot_fingerprints", None).check(certificate_in(kept))
