"""How an event says what it is: its ``kind`` is its class's name in snake case."""

from re import sub

from msgspec import Struct


def _kind(class_name: str) -> str:
    return sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Tagged(Struct, frozen=True, gc=False, tag_field="kind", tag=_kind):
    pass
