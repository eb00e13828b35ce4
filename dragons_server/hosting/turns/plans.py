"""The players' plans for one turn. A plan is checked, then stored, and only then counts."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from hashlib import sha256

from twisted.internet.defer import DeferredLock

from dragons_server.games.interface import AnyTurnGame
from dragons_server.hosting.services import Services
from dragons_server.hosting.turns.filing import Filing
from dragons_server.hosting.turns.scouting import Scouted, checked_and_scouted
from dragons_server.hosting.turns.work import Turn
from dragons_server.store.records import PlanRecord
from shared.games.rejections import Dropped
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import Ok
from shared.protocol.requests import UploadPlan


class Plans:
    def __init__(
        self,
        services: Services,
        game: AnyTurnGame,
        key: tuple[int, int],
        turn: Turn,
        stored: Mapping[int, PlanRecord],
        scouted: Mapping[int, Scouted],
        reveal: Callable[[int, bytes], None],
        at_storing: Callable[[int, PlanRecord], None],
    ) -> None:
        """``key`` is the game's id and the turn's number.

        ``reveal`` is given a seat and the findings of its new steps, as soon as those are stored.
        ``at_storing`` is told of a checked plan that does not count yet.
        """
        self._services = services
        self._game = game
        self._turn = turn
        self._filing = Filing(stored, lambda plans: services.disk.run(services.store.save_plans, *key, plans))
        self._scouted = dict(scouted)
        self._reveal, self._at_storing = reveal, at_storing
        self._sound: dict[int, bytes | None] = {}
        """The hash of each seat's last upload, if all of it was stored."""
        self._finals: set[int] = set()
        # Each upload builds on the one before, even as a seat changes hands.
        self._locks: defaultdict[int, DeferredLock] = defaultdict(DeferredLock)

    def of(self, seat: int) -> PlanRecord:
        return self._filing.stored.get(seat) or PlanRecord(self._turn.sights[seat].standing_plan)

    def findings(self, seat: int) -> bytes | None:
        """All that the seat's stored steps have shown, if it has made any."""
        return self._scouted[seat].in_all if seat in self._scouted else None

    def was_sent(self, seat: int) -> bool:
        return seat in self._filing.stored

    def ready_seats(self) -> set[int]:
        return {seat for seat, plan in self._filing.stored.items() if plan.ready}

    def is_final(self, seat: int) -> bool:
        return seat in self._finals

    def forget_finals(self) -> None:
        self._finals.clear()

    async def accept(self, seat: int, upload: UploadPlan) -> Ok:
        """Raises Refusal or StoreFault, and then the stored plan stands."""
        async with self._locks[seat]:
            before = self.of(seat)
            revision = before.revision + 1 if upload.revision is None else upload.revision
            if revision < before.revision:
                raise Refusal(Code.OLD_REVISION, refusals.OLD_PLAN.format(revision, before.revision))
            orders = bytes(upload.plan)
            plan, dropped, scouted = await self._checked(seat, before.plan, orders)
            after = PlanRecord(plan, revision, before.ready if upload.ready is None else upload.ready)
            if after != self._filing.stored.get(seat):
                storing = self._filing.store(seat, after)
                self._at_storing(seat, after)
                await storing
            self._sound[seat] = None if dropped or scouted else sha256(orders).digest()
            if scouted:
                self._scouted[seat] = scouted
                self._reveal(seat, scouted.latest)
            if upload.final:
                self._finals.add(seat)
            else:
                self._finals.discard(seat)
            return Ok(id=upload.id, revision=revision, dropped=dropped)

    async def _checked(
        self, seat: int, stored: bytes, upload: bytes
    ) -> tuple[bytes, list[Dropped], Scouted | None]:
        if sha256(upload).digest() == self._sound.get(seat):
            # Ready and the last call mostly repeat the last upload, and everyone is waiting by then.
            return stored, [], None
        return await self._services.uploads.run(
            checked_and_scouted, self._game, self._turn, seat, self._scouted.get(seat), stored, upload
        )
