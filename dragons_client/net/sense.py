"""Numbers that no server has reason to send. Qt's drawing may crash on them, past any safety net."""

from msgspec import Struct, ValidationError
from msgspec.structs import astuple

LARGEST_NUMBER = 2**31 - 1


def check_numbers(value: object) -> None:
    """Raises ValidationError. A game's own ``Raw`` parts are not looked into."""
    if isinstance(value, int | float):
        if abs(value) > LARGEST_NUMBER:
            raise ValidationError("A number is far too large.")
    elif isinstance(value, Struct):
        check_numbers(astuple(value))
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            check_numbers(part)
