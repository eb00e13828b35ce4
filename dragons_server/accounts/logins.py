"""Who may come in: by a new account, a password, a token, or a solo server's secret."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from dragons_server.hosting.executor import Executor
from dragons_server.store.accounts import AccountStore
from dragons_server.store.records import Account
from shared.names import checked_name
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.limits import LONGEST_PASSWORD
from shared.protocol.requests import Login, Register, SoloLogin, TokenLogin


class Admission(NamedTuple):
    account: Account
    token: str | None


@dataclass(frozen=True, kw_only=True)
class Logins:
    store: AccountStore
    disk: Executor
    hashing: Executor
    hasher: PasswordHasher
    solo_secret: str | None = None

    async def admit(self, request: Register | Login | TokenLogin | SoloLogin) -> Admission:
        """Raises Refusal."""
        if isinstance(request, SoloLogin):
            return Admission(await self._solo(request), None)
        if self.solo_secret is not None:
            raise Refusal(Code.NOT_ALLOWED, "This server runs a solo game, and has no accounts.")
        if isinstance(request, TokenLogin):
            return Admission(await self._token_holder(request.token), request.token)
        account = await (self._register(request) if isinstance(request, Register) else self._verify(request))
        token = secrets.token_urlsafe(32)
        await self.disk.run(self.store.add_token, account.id, _digest(token))
        return Admission(account, token)

    async def revoke(self, token: str) -> None:
        await self.disk.run(self.store.remove_token, _digest(token))

    async def _register(self, request: Register) -> Account:
        with refusing_mistakes(Code.BAD_NAME):
            name = checked_name(request.name)
        password = _normalised(request.password)
        if not 1 <= len(password) <= LONGEST_PASSWORD:
            raise Refusal(Code.BAD_PASSWORD, f"A password must have 1 to {LONGEST_PASSWORD} characters.")
        password_hash = await self.hashing.run(self.hasher.hash, password)
        account = await self.disk.run(self.store.add_account, name, password_hash)
        if account is None:
            raise Refusal(Code.NAME_TAKEN, f"The name “{name}” is already taken on this server.")
        return account

    async def _verify(self, request: Login) -> Account:
        with refusing_mistakes(Code.BAD_NAME):
            name = checked_name(request.name)
        found = await self.disk.run(self.store.credentials, name)
        if found is None:
            raise Refusal(Code.UNKNOWN_NAME, f"There is no account with the name “{name}” on this server.")
        account, password_hash = found
        try:
            await self.hashing.run(self.hasher.verify, password_hash, _normalised(request.password))
        except VerifyMismatchError:
            raise Refusal(Code.WRONG_PASSWORD, f"Wrong password for “{account.name}”.") from None
        return account

    async def _token_holder(self, token: str) -> Account:
        account = await self.disk.run(self.store.token_holder, _digest(token))
        if account is None:
            raise Refusal(Code.BAD_TOKEN, "That token is not valid here. Log in with your password.")
        return account

    async def _solo(self, request: SoloLogin) -> Account:
        if self.solo_secret is None:
            raise Refusal(Code.NOT_ALLOWED, "This is not a solo server. Register or log in.")
        if not secrets.compare_digest(_digest(request.secret), _digest(self.solo_secret)):
            raise Refusal(Code.BAD_TOKEN, "That is not this solo game's secret.")
        with refusing_mistakes(Code.BAD_NAME):
            name = checked_name(request.name)
        return await self.disk.run(self.store.solo_account, name)


def _normalised(password: str) -> str:
    """The same however a keyboard composed it."""
    return unicodedata.normalize("NFKC", password)


def _digest(token: str) -> bytes:
    """A fast hash is enough: a token has 256 random bits, so there is nothing to guess."""
    return hashlib.sha256(token.encode()).digest()
