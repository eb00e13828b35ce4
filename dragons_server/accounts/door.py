"""What a server asks of everyone before it looks at their account."""

import secrets
import unicodedata
from dataclasses import dataclass, field

from shared.protocol.errors import Code, Refusal


@dataclass(frozen=True, kw_only=True)
class Door:
    password: str = field(default="", repr=False)
    registration_open: bool = True
    owners_pass: str = field(default_factory=secrets.token_urlsafe, repr=False)
    """For the window that hosts, which must get in whatever it asks of others."""

    def check(self, given: str, *, registering: bool) -> None:
        """Raises Refusal."""
        if same_secret(given, self.owners_pass):
            return
        if self.password and not same_secret(given, self.password):
            cause = "That is not this server's password." if given else "This server needs its password."
            raise Refusal(Code.SERVER_PASSWORD, cause)
        if registering and not self.registration_open:
            raise Refusal(Code.REGISTRATION_CLOSED, "This server takes no new accounts.")


def normalised(password: str) -> str:
    """The same however a keyboard composed it."""
    return unicodedata.normalize("NFKC", password)


def same_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(
        normalised(given).encode(errors="surrogatepass"), normalised(secret).encode(errors="surrogatepass")
    )
