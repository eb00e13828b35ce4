"""Accounts and their tokens on disk. It sees hashes only, never a password or a token."""

from dragons_server.store.database import Database
from dragons_server.store.records import Account
from shared.names import name_key

# No name has an empty key, so nobody can register the solo account or log in to it by name.
_SOLO_KEY = ""


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def add_account(self, name: str, password_hash: str) -> Account | None:
        """None if the name is taken."""
        with self._transaction() as sql:
            if sql.execute("SELECT 1 FROM accounts WHERE name_key = ?", (name_key(name),)).fetchone():
                return None
            added = sql.execute(
                "INSERT INTO accounts (name, name_key, password_hash) VALUES (?, ?, ?)",
                (name, name_key(name), password_hash),
            )
        assert added.lastrowid
        return Account(added.lastrowid, name)

    def credentials(self, name: str) -> tuple[Account, str] | None:
        """The account of that name and its password's hash."""
        with self._transaction() as sql:
            row = sql.execute(
                "SELECT id, name, password_hash FROM accounts WHERE name_key = ? AND password_hash NOT NULL",
                (name_key(name),),
            ).fetchone()
        return (Account(row[0], row[1]), row[2]) if row else None

    def solo_account(self, name: str) -> Account:
        """The one account of a solo server, from now on under ``name``."""
        with self._transaction() as sql:
            sql.execute("INSERT OR IGNORE INTO accounts (name, name_key) VALUES (?, ?)", (name, _SOLO_KEY))
            sql.execute("UPDATE accounts SET name = ? WHERE name_key = ?", (name, _SOLO_KEY))
            (account_id,) = sql.execute("SELECT id FROM accounts WHERE name_key = ?", (_SOLO_KEY,)).fetchone()
        return Account(account_id, name)

    def accounts(self) -> list[tuple[Account, bool]]:
        """Each with whether it is banned, in the order of their names."""
        with self._transaction() as sql:
            rows = sql.execute("SELECT id, name, banned FROM accounts ORDER BY name_key").fetchall()
        return [(Account(account_id, name), bool(banned)) for account_id, name, banned in rows]

    def is_banned(self, account_id: int) -> bool:
        with self._transaction() as sql:
            return bool(sql.execute("SELECT banned FROM accounts WHERE id = ?", (account_id,)).fetchone()[0])

    def set_banned(self, account_id: int, banned: bool) -> None:
        with self._transaction() as sql:
            sql.execute("UPDATE accounts SET banned = ? WHERE id = ?", (banned, account_id))

    def set_password(self, account_id: int, password_hash: str) -> None:
        """Revokes every token of the account."""
        with self._transaction() as sql:
            sql.execute("UPDATE accounts SET password_hash = ? WHERE id = ?", (password_hash, account_id))
            sql.execute("DELETE FROM tokens WHERE account_id = ?", (account_id,))

    def add_token(self, account_id: int, token_hash: bytes, password_hash: str) -> bool:
        """False if the password that earned it has been changed meanwhile."""
        with self._transaction() as sql:
            added = sql.execute(
                "INSERT INTO tokens SELECT ?, id FROM accounts WHERE id = ? AND password_hash = ?",
                (token_hash, account_id, password_hash),
            )
        return bool(added.rowcount)

    def token_holder(self, token_hash: bytes) -> Account | None:
        with self._transaction() as sql:
            row = sql.execute(
                "SELECT id, name FROM accounts JOIN tokens ON id = account_id WHERE token_hash = ?",
                (token_hash,),
            ).fetchone()
        return Account(*row) if row else None

    def remove_token(self, token_hash: bytes) -> None:
        with self._transaction() as sql:
            sql.execute("DELETE FROM tokens WHERE token_hash = ?", (token_hash,))
