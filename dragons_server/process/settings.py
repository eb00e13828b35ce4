"""The server's settings file."""

import os
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from shared.mistake import Mistake
from shared.names import checked_name
from shared.protocol.limits import DEFAULT_PORT, LONGEST_GAME_NAME, LONGEST_PASSWORD
from shared.toml_file import converted, read_toml, unknown_key


class Settings(Struct, frozen=True, kw_only=True):
    name: str | None = None
    """By default the machine's."""
    bind: Annotated[str, Meta(min_length=1)] | None = None
    """By default every IPv4 and IPv6 address."""
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    password: Annotated[str, Meta(max_length=LONGEST_PASSWORD)] = ""
    registration_open: bool = True
    discovery: bool = True
    guest_page: bool = False
    rules: Annotated[str, Meta(min_length=1)] | None = None
    """A rule file for new games. In a settings file, it is relative to that file."""


def read_settings(path: Path) -> Settings:
    """Raises Mistake, naming the file and the key."""
    data = read_toml(path)
    for key in data:
        if key not in Settings.__struct_fields__:
            raise Mistake(f"{path}: {key}: {unknown_key(key, Settings.__struct_fields__)}")
    settings = converted(data, Settings, path)
    if settings.rules is not None:
        if any(character < " " for character in settings.rules):
            # In double quotes, the \n of mods\new.toml is a line break.
            raise Mistake(f"{path}: rules: put a path that has a backslash in single quotes")
        settings = replace(settings, rules=str(path.parent / os.path.expanduser(settings.rules)))  # noqa: PTH111
    if settings.name is None:
        return settings
    try:
        return replace(settings, name=checked_name(settings.name, LONGEST_GAME_NAME))
    except Mistake as mistake:
        raise Mistake(f"{path}: name: {mistake}") from None
