"""Where a server is, as a person types it: a name, IPv4 or IPv6, with or without a port."""

import ipaddress
import re
from typing import Annotated, NamedTuple, Self

from msgspec import Meta

from shared.mistake import Mistake
from shared.protocol.limits import DEFAULT_PORT
from shared.translatable import QT_TRANSLATE_NOOP

HIGHEST_PORT = 65535
Port = Annotated[int, Meta(ge=0, le=HIGHEST_PORT)]

_BRACKETED = re.compile(r"\[(?P<host>[^\]]*)\]\s*(?::(?P<port>.*))?")
_HOST_NAME = re.compile(r"\w[\w.-]{0,252}")


_NO_HOST = QT_TRANSLATE_NOOP("Address", "the address needs a computer's name or number, such as 192.168.1.20")
_BAD_HOST = QT_TRANSLATE_NOOP("Address", "“{typed}” is not a computer's name or number")
_BAD_PORT = QT_TRANSLATE_NOOP("Address", "the port must be a number from 1 to 65535, not “{typed}”")


class BadAddress(Mistake):
    """Keeps its parts, so that a window can translate it."""

    def __init__(self, template: str, typed: str = "") -> None:
        self.template, self.typed = template, typed[:60]
        super().__init__(template.format(typed=self.typed))


class Address(NamedTuple):
    host: str
    port: Port = DEFAULT_PORT

    @classmethod
    def parsed(cls, typed: str) -> Self:
        """Raises BadAddress."""
        host, port = _split(typed.strip())
        host = host.strip()
        if not host:
            raise BadAddress(_NO_HOST)
        if not (_HOST_NAME.fullmatch(host) or _is_ipv6(host)):
            raise BadAddress(_BAD_HOST, host)
        return cls(host, DEFAULT_PORT if port is None else _port(port.strip()))

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else self.with_port()

    def with_port(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _split(text: str) -> tuple[str, str | None]:
    if found := _BRACKETED.fullmatch(text):
        return found["host"], found["port"]
    if text.count(":") == 1:
        host, port = text.split(":")
        return host, port
    return text, None


def _port(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,5}", text) and 1 <= int(text) <= HIGHEST_PORT):
        raise BadAddress(_BAD_PORT, text)
    return int(text)


def _is_ipv6(host: str) -> bool:
    try:
        ipaddress.IPv6Address(host)
    except ValueError:
        return False
    return True
