"""Carries out the operator's orders."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import assert_never

from twisted.logger import Logger

from dragons_server.accounts.logins import BANNED
from dragons_server.exports import moving
from dragons_server.net.conversation import Server
from dragons_server.operating import orders, post_desk
from dragons_server.store import repairs
from dragons_server.store.copies import add_copy, copy_of
from dragons_server.store.database import Database, StoreFault
from dragons_server.store.records import Account
from shared.mistake import Mistake
from shared.names import name_key
from shared.protocol.codes import Parting
from shared.protocol.errors import Refusal

_log = Logger()


class Desk:
    def __init__(self, server: Server, database: Database, stop: Callable[[], None]) -> None:
        self._hall, self._logins, self._roll = server.hall, server.logins, server.roll
        self._accounts, self._disk = server.logins.store, server.logins.disk
        self._database = database
        self._stop = stop

    async def obey(self, order: orders.Order) -> object:
        """Raises Mistake."""
        try:
            return await self._obey(order)
        except Refusal as refusal:
            raise Mistake(refusal.line) from None
        except StoreFault as fault:
            raise Mistake(f"the server cannot use its store: {fault}") from None

    async def _obey(self, order: orders.Order) -> object:
        match order:
            case orders.Ping():
                pass
            case orders.Stop():
                self._stop()
            case orders.ListGames():
                return self._games()
            case orders.ListDamage():
                return await self._disk.run(repairs.notes, self._database)
            case orders.ListPlayers():
                return await self._players()
            case orders.SetPaused():
                await (self._hall.pause if order.paused else self._hall.resume)(order.game_id)
                did = "paused" if order.paused else "resumed"
                _log.info("The operator {did} game {game_id}", did=did, game_id=order.game_id)
            case orders.HostLog():
                return await self._hall.host_log(order.game_id)
            case orders.Export():
                return await self._disk.run(self._export, order.game_id)
            case orders.Import():
                return await self._import(order.contents)
            case orders.TurnFiles() | orders.TakeOrders() | orders.RunTurn() | orders.AskProgress():
                return await post_desk.obey(self._hall.table(order.game_id), order)
            case orders.FindPlayer():
                return (await self._account(order.name)).name
            case orders.Kick():
                return await self._kick(await self._account(order.name))
            case orders.SetBanned():
                return await self._set_banned(await self._account(order.name), order.banned)
            case orders.ResetPassword():
                return await self._reset_password(await self._account(order.name), order.password)
            case _:
                assert_never(order)
        return None

    def _games(self) -> list[orders.GameRow]:
        return [
            orders.GameRow(
                id=game.game_id,
                name=game.record.name,
                game=game.record.game,
                state=game.state.value,
                turn=game.record.shown_turn,
                players=[game.record.seats[seat].name for seat in game.record.peoples_seats()],
            )
            for game in self._hall.listing()
        ]

    async def _players(self) -> list[orders.PlayerRow]:
        accounts = await self._disk.run(self._accounts.accounts)
        games = self._hall.listing()
        return [
            orders.PlayerRow(
                name=account.name,
                online=self._roll.is_online(account.id),
                banned=banned,
                games=[game.game_id for game in games if game.record.seat_of(account.id) is not None],
            )
            for account, banned in accounts
        ]

    def _export(self, game_id: int) -> bytes:
        copy = copy_of(self._database, game_id)
        if copy is None:
            raise Mistake(f"there is no game {game_id} on this server")
        return moving.exported(copy)

    async def _import(self, contents: bytes) -> orders.Imported:
        copy, claims = await self._logins.hashing.run(moving.imported, contents)
        game_id = await self._disk.run(add_copy, self._database, copy)
        await self._hall.adopt(game_id)
        _log.info("The operator imported game {game_id}", game_id=game_id)
        return orders.Imported(game_id, copy.record.name, claims)

    async def _kick(self, account: Account) -> str:
        if not self._roll.is_online(account.id):
            raise Mistake(f"“{account.name}” is not connected")
        _log.info("The operator kicked {name!r}", name=account.name)
        self._roll.dismiss(account.id, Parting.KICKED, "The server's operator has disconnected you.")
        return account.name

    async def _set_banned(self, account: Account, banned: bool) -> str:
        await self._disk.run(self._accounts.set_banned, account.id, banned)
        _log.info("The operator {did} {name!r}", did="banned" if banned else "unbanned", name=account.name)
        if banned:
            self._roll.dismiss(account.id, Parting.BANNED, BANNED)
        return account.name

    async def _reset_password(self, account: Account, password: str) -> str:
        await self._logins.set_password(account, password)
        _log.info("The operator reset the password of {name!r}", name=account.name)
        # Whoever is connected may be the very reason for the reset.
        self._roll.dismiss(account.id, Parting.KICKED, "The server's operator has reset your password.")
        return account.name

    async def _account(self, name: str) -> Account:
        accounts = {name_key(each.name): each for each, _ in await self._disk.run(self._accounts.accounts)}
        if account := accounts.get(name_key(name)):
            return account
        near = get_close_matches(name_key(name), accounts, n=1)
        hint = f"; did you mean “{accounts[near[0]].name}”?" if near else ""
        raise Mistake(f"there is no account with the name {name!r}{hint}")
