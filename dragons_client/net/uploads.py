"""Gets one turn's plan to the server. An uploader serves one turn only, so no edit can slip into the next."""

from functools import partial
from typing import Protocol

import msgspec

from dragons_client.net.link import Answer, Ask
from dragons_client.net.transport import Cancel, Clock
from shared.games.declaration import Dropped
from shared.protocol.errors import Code
from shared.protocol.messages import Error, TurnView
from shared.protocol.requests import UploadPlan

DELAY_SECONDS = 0.25
"""From an edit to its upload. Later edits ride along, and do not put it off."""


class Reporter(Protocol):
    def dropped(self, turn: int, order: Dropped) -> None:
        """Once a turn for each order, however often the plan is sent."""

    def too_late(self, turn: int) -> None:
        """The turn ended without the last edits. Once a turn at most."""

    def refused(self, turn: int, error: Error) -> None:
        """The stored plan stands. The edits go again with the next upload."""


class Uploader:
    def __init__(self, view: TurnView, ask: Ask, clock: Clock, reporter: Reporter) -> None:
        self.turn = view.turn
        self.ready = self._stored_ready = view.ready
        self.final = False
        """Whether the countdown has run out. Clear it if the turn opens again."""
        self._view, self._ask, self._clock, self._reporter = view, ask, clock, reporter
        self._plan = self._sent = self._stored = _normal(bytes(view.plan))
        self._revision = view.revision
        self._unanswered: list[bytes] = []
        self._cancel_delay: Cancel | None = None
        self._named: set[Dropped] = set()
        self._said_late = False

    @property
    def unconfirmed(self) -> bytes | None:
        """The plan, if the server has not acknowledged its last edits."""
        # An upload whose answer was lost may have been stored, even if its edit was undone since.
        return None if {self._stored, *self._unanswered} == {self._plan} else self._plan

    @property
    def ready_unconfirmed(self) -> bool:
        return self.ready != self._stored_ready

    def edit(self, plan: object) -> None:
        self._plan = _normal(msgspec.json.encode(plan))
        if self.final:
            self.flush()
        elif self.ready and not self._unanswered:
            # The turn may end at any moment now.
            self.flush()
        elif self._cancel_delay is None:
            self._cancel_delay = self._clock.call_later(DELAY_SECONDS, self.flush)

    def set_ready(self, ready: bool) -> None:
        self.ready = ready
        self._send()

    def send_final(self) -> None:
        self.final = True
        self._send()

    def flush(self) -> None:
        """Sends now what would have been sent soon."""
        self.hold()
        if self._plan != self._sent:
            self._send()

    def hold(self) -> None:
        """Sends nothing more by itself."""
        if self._cancel_delay is not None:
            self._cancel_delay()
            self._cancel_delay = None

    def end(self) -> None:
        """The next turn has come. Uploads that are on their way are still answered here."""
        self.hold()
        if self._plan != self._sent:
            self._say_late()

    def _send(self) -> None:
        self.hold()
        self._revision += 1
        self._unanswered.append(self._plan)
        self._sent = self._plan
        upload = UploadPlan(
            game_id=self._view.game_id,
            turn=self.turn,
            seat=self._view.seat,
            plan=msgspec.Raw(self._plan),
            ready=self.ready,
            revision=self._revision,
            final=self.final,
        )
        self._ask(upload, partial(self._answered, self._plan, self.ready))

    def _answered(self, plan: bytes, ready: bool, answer: Answer) -> None:
        self._unanswered.remove(plan)
        if not isinstance(answer, Error):
            self._stored, self._stored_ready = plan, ready
            for order in answer.dropped or ():
                if order not in self._named:
                    self._named.add(order)
                    self._reporter.dropped(self.turn, order)
        elif answer.code == Code.TURN_OVER:
            if plan != self._stored:
                self._say_late()
        else:
            if not self._unanswered:
                self._sent, self.ready = self._stored, self._stored_ready
            self._reporter.refused(self.turn, answer)

    def _say_late(self) -> None:
        if not self._said_late:
            self._said_late = True
            self._reporter.too_late(self.turn)


def _normal(plan: bytes) -> bytes:
    """Equal plans as equal bytes, whoever encoded them."""
    return msgspec.json.encode(msgspec.json.decode(plan), order="sorted")
