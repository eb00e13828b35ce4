"""Who may come in: by a new account, a password, a token, or a solo server's secret."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from dragons_server.accounts.door import Door, normalised, same_secret
from dragons_server.accounts.rations import Caller
from dragons_server.scheduling.executor import Executor
from dragons_server.store.accounts import AccountStore
from dragons_server.store.records import Account
from shared.names import checked_name
from shared.protocol.errors import Code, Refusal, refusing_mistakes
from shared.protocol.limits import LONGEST_PASSWORD, MOST_ACCOUNTS
from shared.protocol.refusals import TOO_MANY_ACCOUNTS
from shared.protocol.requests import ChangePassword, Login, Register, SoloLogin, TokenLogin

BANNED = "You are banned from this server."


class Admission(NamedTuple):
    account: Account
    token: str | None


@dataclass(frozen=True, kw_only=True)
class Logins:
    store: AccountStore
    disk: Executor
    hashing: Executor
    hasher: PasswordHasher
    door: Door = field(default_factory=Door)
    solo_secret: str | None = None

    async def admit(self, request: Register | Login | TokenLogin | SoloLogin, caller: Caller) -> Admission:
        """Raises Refusal."""
        if isinstance(request, SoloLogin):
            return Admission(await self._solo(request), None)
        self._check_not_solo()
        if isinstance(request, TokenLogin):
            account, token = await self._token_holder(request.token), request.token
        else:
            async with caller.guessing("server"):
                self.door.check(request.server_password, registering=isinstance(request, Register))
            with refusing_mistakes(Code.BAD_NAME):
                name = checked_name(request.name)
            enter = self._register if isinstance(request, Register) else self._verify
            account, password_hash = await enter(name, request.password, caller)
            token = await self._new_token(account, password_hash)
        # Last, so that a ban given during the login is either seen here or finds its player connected.
        if await self.disk.run(self.store.is_banned, account.id):
            raise Refusal(Code.BANNED, BANNED)
        return Admission(account, token)

    async def revoke(self, token: str) -> None:
        await self.disk.run(self.store.remove_token, _digest(token))

    async def change_password(self, account: Account, request: ChangePassword, caller: Caller) -> str:
        """Returns the account's only token from now on. Raises Refusal."""
        self._check_not_solo()
        await self._verify(account.name, request.old_password, caller)
        password_hash = await self._hashed_in_turn(request.new_password, caller)
        await self.disk.run(self.store.set_password, account.id, password_hash)
        return await self._new_token(account, password_hash)

    async def set_password(self, account: Account, password: str) -> None:
        """For the operator. Revokes every token. Raises Refusal."""
        password_hash = await self.hashing.run(self.hasher.hash, _checked(password))
        await self.disk.run(self.store.set_password, account.id, password_hash)

    def _check_not_solo(self) -> None:
        if self.solo_secret is not None:
            raise Refusal(Code.NOT_ALLOWED, "This server runs a solo game, and has no accounts.")

    async def _hashed_in_turn(self, typed: str, caller: Caller) -> str:
        password = _checked(typed)
        async with caller.hashing():
            return await self.hashing.run(self.hasher.hash, password)

    async def _new_token(self, account: Account, password_hash: str) -> str:
        token = secrets.token_urlsafe(32)
        if not await self.disk.run(self.store.add_token, account.id, _digest(token), password_hash):
            raise Refusal(Code.WRONG_PASSWORD, f"The password for “{account.name}” has just been changed.")
        return token

    async def _register(self, name: str, password: str, caller: Caller) -> tuple[Account, str]:
        with caller.registering():
            password_hash = await self._hashed_in_turn(password, caller)
            return await self.disk.run(self._add_account, name, password_hash), password_hash

    def _add_account(self, name: str, password_hash: str) -> Account:
        """One job for the disk, so that no other account comes between the count and this one."""
        if len(self.store.accounts()) >= MOST_ACCOUNTS:
            raise Refusal(Code.OVER_LIMIT, TOO_MANY_ACCOUNTS)
        account = self.store.add_account(name, password_hash)
        if account is None:
            raise Refusal(Code.NAME_TAKEN, f"The name “{name}” is already taken on this server.")
        return account

    async def _verify(self, name: str, password: str, caller: Caller) -> tuple[Account, str]:
        found = await self.disk.run(self.store.credentials, name)
        if found is None:
            raise Refusal(Code.UNKNOWN_NAME, f"There is no account with the name “{name}” on this server.")
        account, password_hash = found
        async with caller.guessing(("account", account.id)), caller.hashing():
            try:
                await self.hashing.run(self.hasher.verify, password_hash, normalised(password))
            except VerifyMismatchError:
                raise Refusal(Code.WRONG_PASSWORD, f"Wrong password for “{account.name}”.") from None
        return found

    async def _token_holder(self, token: str) -> Account:
        account = await self.disk.run(self.store.token_holder, _digest(token))
        if account is None:
            raise Refusal(Code.BAD_TOKEN, "That token is not valid here. Log in with your password.")
        return account

    async def _solo(self, request: SoloLogin) -> Account:
        if self.solo_secret is None:
            raise Refusal(Code.NOT_ALLOWED, "This is not a solo server. Register or log in.")
        if not same_secret(request.secret, self.solo_secret):
            raise Refusal(Code.BAD_TOKEN, "That is not this solo game's secret.")
        with refusing_mistakes(Code.BAD_NAME):
            name = checked_name(request.name)
        return await self.disk.run(self.store.solo_account, name)


def _checked(typed: str) -> str:
    password = normalised(typed)
    if not 1 <= len(password) <= LONGEST_PASSWORD:
        raise Refusal(Code.BAD_PASSWORD, f"A password must have 1 to {LONGEST_PASSWORD} characters.")
    return password


def _digest(token: str) -> bytes:
    """A fast hash is enough: a token has 256 random bits, so there is nothing to guess."""
    return hashlib.sha256(token.encode()).digest()
