"""The plan that a player by file is making. It is kept in the data folder, and outlasts the window."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Raw, json
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.private_file import Versioned, read_private, write_private
from shared.mistake import Mistake
from shared.protocol.turn_files import Count, Orders, TurnFile

_EPOCH = 1_735_689_600
"""2025. Revisions count seconds, so that of orders saved on two computers the later win."""
_TURNS_KEPT = 3


class Kept(Versioned, frozen=True):
    plan: dict[str, object] | None = None
    saved: dict[str, object] | None = None
    """The plan in the last orders file."""
    revision: Count = 0


class Draft:
    def __init__(self, data_dir: Path, turn: TurnFile) -> None:
        """Raises Mistake."""
        self._turn, view = turn, turn.view
        self._folder = data_dir / "drafts" / f"{turn.mark}-{view.seat}"
        # A game that has gone back to a backup may come to the same turn with another view.
        self._path = self._folder / f"{view.turn}-{hashlib.sha256(view.view).hexdigest()[:16]}.json"
        self._kept = read_private(self._path, Kept)
        if self._kept.plan is None or self._kept.revision < view.revision:
            plan = json.decode(view.plan, type=dict[str, object])
            self._kept = Kept(plan, plan if view.ready else None, view.revision)

    @property
    def plan(self) -> bytes:
        return json.encode(self._kept.plan)

    @property
    def was_saved(self) -> bool:
        """Whether there is an orders file for this turn, though perhaps of an earlier plan."""
        return self._kept.saved is not None

    @property
    def is_saved(self) -> bool:
        return self._kept.saved == self._kept.plan

    def latest_turn(self) -> int:
        """Of those that have been opened for this seat."""
        return max(self._turn.view.turn, 0, *self._turns().values())

    def edit(self, plan: bytes) -> None:
        """Raises Mistake, and then the edit lasts only as long as the window."""
        self._keep(replace(self._kept, plan=json.decode(plan)))

    def orders(self) -> Orders:
        view = self._turn.view
        assert view.seat is not None
        revision = max(self._kept.revision + 1, int(time.time()) - _EPOCH)
        return Orders(
            mark=self._turn.mark, seat=view.seat, turn=view.turn, revision=revision, plan=Raw(self.plan)
        )

    def note_saved(self, orders: Orders) -> None:
        """Raises Mistake."""
        self._keep(replace(self._kept, saved=json.decode(orders.plan), revision=orders.revision))

    def _keep(self, kept: Kept) -> None:
        self._kept = kept
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            text = QCoreApplication.translate("Files", "cannot write {path}: {cause}")
            raise Mistake(text.format(path=self._folder, cause=error.strerror)) from None
        write_private(self._path, kept)
        for path, turn in self._turns().items():
            if turn <= self._turn.view.turn - _TURNS_KEPT:
                with suppress(OSError):
                    path.unlink()

    def _turns(self) -> dict[Path, int]:
        numbers = {path: path.name.partition("-")[0] for path in self._folder.glob("*.json")}
        return {path: int(number) for path, number in numbers.items() if number.isdecimal()}
