"""What a release offers by name, and the files that people keep beside its stores."""

import io
import re
import shutil
import ssl
import tarfile
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import get_args

from msgspec import inspect
from typer.main import get_command

from dragons_client.__main__ import parsed
from dragons_server.__main__ import app
from dragons_server.author_bots.trust import Trust
from dragons_server.commands.bot import ACCOUNT_PASSWORD_VARIABLE, GAME_PASSWORD_VARIABLE
from dragons_server.net.certificate import identity_in
from dragons_server.process.settings import Settings
from dragons_server.simulation import Result
from shared.games.registry import DECLARATIONS
from shared.protocol.codes import Control, Happening, NoticeCode, Parting, Pause
from shared.protocol.discovery import SERVICE_TYPE, ListedGame, txt_record
from shared.protocol.errors import Code
from shared.protocol.launch import PASSWORD_VARIABLE
from shared.protocol.messages import Message
from shared.protocol.requests import Request, SoloLogin
from shared.resources import resource
from shared.rule_file import shipped_rule_file
from shared.version import VERSION
from tests.formats.shelf import FIXTURES

NAMES = FIXTURES / "public-names.txt"
KEPT_FILES = FIXTURES / f"kept-files-{VERSION}.tar.xz"
SERVER_ID = "5eed"
_VARIABLES = (PASSWORD_VARIABLE, ACCOUNT_PASSWORD_VARIABLE, GAME_PASSWORD_VARIABLE)
_CODES = {
    "error": Code,
    "pause": Pause,
    "controller": Control,
    "farewell": Parting,
    "announcement": Happening,
    "notice": NoticeCode,
}
_SETTINGS = """\
format = 1
name = "The attic"
bind = "127.0.0.1"
port = 7000
password = "mellon"
registration_open = false
discovery = false
guest_page = false
rules = "talisman.toml"
"""


def commands():
    """Each command, and each with one of its flags."""
    with redirect_stdout(io.StringIO()) as usage, suppress(SystemExit):
        parsed(["--help"])
    yield from (f"dragons {flag}" for flag in re.findall(r"^ +(--[a-z-]+)", usage.getvalue(), re.M))
    yield from _beneath("dragons-server", get_command(app))


def _beneath(name, command):
    yield name
    flags = (flag for each in command.params if not getattr(each, "hidden", False) for flag in each.opts)
    yield from (f"{name} {flag}" for flag in flags if flag.startswith("--"))
    for word, below in getattr(command, "commands", {}).items():
        yield from _beneath(f"{name} {word}", below)


def _fields(name, shape):
    """At any depth, and the values of those that have a fixed few."""
    if isinstance(shape, inspect.EnumType):
        yield from (f"{name}={each.value}" for each in shape.cls)
    for field in getattr(shape, "fields", ()):
        yield f"{name} {field.encode_name}"
        yield from _fields(f"{name} {field.encode_name}", field.type)
    for inner in (*getattr(shape, "types", ()), getattr(shape, "item_type", None)):
        if inner:
            yield from _fields(name, inner)


def public_names():
    names = set(commands())
    names |= {f"setting {key}" for key in Settings.__struct_fields__}
    names |= {f"variable {each}" for each in _VARIABLES}
    record = txt_record("", "", [ListedGame("", "", "lobby", 1)])
    names |= {f"discovery {key}" for key in (SERVICE_TYPE, *record)}
    names.update(_fields("simulated", inspect.type_info(Result)))
    names |= {f"{word} {code}" for word, codes in _CODES.items() for code in codes}
    for word, union in (("request", Request), ("message", Message)):
        for kind in set(get_args(union)) - {SoloLogin}:
            names.add(name := f"{word} {kind.__struct_config__.tag}")
            names.update(_fields(name, inspect.type_info(kind)))
    for game, declaration in DECLARATIONS.items():
        names |= {f"game {game} bot {level}" for level in declaration.bot_levels}
        for option in declaration.all_options:
            names.add(f"game {game} option {option.key}")
            names |= {f"game {game} option {option.key}={each}" for each, _ in getattr(option, "choices", ())}
    return names


def recorded_names():
    return set(NAMES.read_text(encoding="utf-8").splitlines())


def certificate_in(folder):
    pem = (folder / "certificate.pem").read_text(encoding="ascii")
    return ssl.PEM_cert_to_DER_cert(pem[: pem.index("-----BEGIN PRIVATE")])


def record_surface(folder, again):
    """Returns what it wrote. A name that has gone stays on record, and fails its test, unless ``again``."""
    names = public_names() | (set() if again else recorded_names())
    NAMES.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8", newline="\n")
    if KEPT_FILES.exists() and not again:
        return [NAMES]
    shutil.copytree(resource("maps"), folder, dirs_exist_ok=True)
    for file in (*map(shipped_rule_file, DECLARATIONS), Path(__file__).parents[2] / "examples" / "raider.py"):
        shutil.copy(file, folder)
    (folder / "settings.toml").write_text(_SETTINGS, encoding="utf-8")
    identity_in(folder / "certificate.pem", SERVER_ID)
    Trust(folder / "bot_fingerprints", None).check(certificate_in(folder))
    with tarfile.open(KEPT_FILES, "w:xz") as archive:
        archive.add(folder, ".")
    return [NAMES, KEPT_FILES]
