"""Gets plans to the server. An uploader serves one turn only, so no edit can slip into the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol

import msgspec

from dragons_client.net.link import Answer, Ask
from dragons_client.net.transport import Cancel, Clock
from shared.games.rejections import Dropped
from shared.protocol.codes import Pause
from shared.protocol.errors import Code
from shared.protocol.messages import Error, Lobby, TurnView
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

    def unsure(self, turn: int) -> None:
        """The turn has ended, and a lost connection hides whether the last edits came in time."""


class Uploader:
    def __init__(self, view: TurnView, ask: Ask, clock: Clock, reporter: Reporter) -> None:
        self.turn = view.turn
        self.ready = self._stored_ready = view.ready
        self.final = False
        """Whether the countdown has run out. Clear it if the turn opens again."""
        self._view, self._ask, self._clock, self._reporter = view, ask, clock, reporter
        self._plan = self._sent = self._stored = _normal(bytes(view.plan))
        self.revision = view.revision
        """That of the last upload."""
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

    @property
    def in_doubt(self) -> bool:
        """Whether only an answer that is still to come can say what became of the last edits."""
        return bool(self._unanswered) and self.unconfirmed is not None and not self._said_late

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
        self.revision += 1
        self._unanswered.append(self._plan)
        self._sent = self._plan
        upload = UploadPlan(
            game_id=self._view.game_id,
            turn=self.turn,
            seat=self._view.seat,
            plan=msgspec.Raw(self._plan),
            ready=self.ready,
            revision=self.revision,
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


class Uploads:
    """One seat's uploaders, from turn to turn and across reconnections. No edit is lost in silence."""

    def __init__(self, ask: Ask, clock: Clock, reporter: Reporter) -> None:
        self.uploader: Uploader | None = None
        """That of the turn on show."""
        self._ask, self._clock, self._reporter = ask, clock, reporter
        self._interrupted = False
        self._ended: list[Uploader] = []
        self._pause: str | None = None

    @contextmanager
    def turning(self, view: TurnView) -> Iterator[msgspec.Raw]:
        """Gives the plan to show with ``view``. Should the showing fail, the turn before stays."""
        before, kept = self.uploader, None
        same_turn = before is not None and before.turn == view.turn
        if before is not None and (self._interrupted or same_turn):
            before.hold()
            kept = before.unconfirmed
        plan = msgspec.Raw(kept) if kept and same_turn else view.plan
        self.uploader = uploader = Uploader(view, self._ask, self._clock, self._reporter)
        if before is not None and same_turn and not self._interrupted:
            # Uploads of the one before may still be on their way.
            uploader.revision = max(uploader.revision, before.revision)
        try:
            yield plan
        except Exception:
            self.uploader = before
            raise
        if kept and same_turn:
            uploader.edit(plan)
        elif kept and before is not None:
            self._reporter.unsure(before.turn)
        elif before is not None and not self._interrupted:
            before.end()
            self._ended = [each for each in (*self._ended, before) if each.in_doubt]
        if before is not None and same_turn and before.ready_unconfirmed:
            uploader.set_ready(before.ready)
        self._interrupted = False

    def follow(self, lobby: Lobby) -> bool:
        """Whether the turn on show is open: a pause or a new countdown takes back the last call."""
        mended, self._pause = self._pause == Pause.DISK and lobby.pause != Pause.DISK, lobby.pause
        if mended and not self._interrupted and self.uploader and lobby.turn == self.uploader.turn:
            # Edits that the disk refused are still on show, and their warning goes with the pause.
            self.uploader.flush()
        is_open = lobby.pause is not None or bool(lobby.seconds_left)
        if self.uploader is None or lobby.turn != self.uploader.turn or not is_open:
            return False
        self.uploader.final = False
        return True

    def interrupt(self) -> None:
        """The connection is lost. Edits are kept for the next."""
        self._interrupted = True
        if self.uploader is not None:
            self.uploader.hold()
        ended, self._ended = self._ended, []
        for uploader in ended:
            if uploader.in_doubt:
                self._reporter.unsure(uploader.turn)

    def close(self) -> None:
        if self.uploader is not None:
            self.uploader.hold()
        self.uploader = None


def _normal(plan: bytes) -> bytes:
    """Equal plans as equal bytes, whoever encoded them."""
    return msgspec.json.encode(msgspec.json.decode(plan), order="sorted")
