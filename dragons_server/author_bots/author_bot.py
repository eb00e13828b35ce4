"""Asks an author's bot for its plan or command, in plain JSON data, and tells the author what went wrong."""

import json
import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from typing import Any

import msgspec

from dragons_server.author_bots.loading import check_method, made_bot, method_for
from shared.games.declaration import Declaration
from shared.games.rejections import Dropped
from shared.mistake import Mistake
from shared.printable import escaped, escaped_lines
from shared.protocol.codec import decode_plan
from shared.protocol.errors import Refusal


class AuthorBot:
    def __init__(self, name: str, label: str, method: str | None = "plan") -> None:
        """``label`` begins each report. Raises Mistake."""
        self._bot = made_bot(name, method)
        self._name, self._label = name, label

    def check_plays(self, declaration: Declaration) -> None:
        """Raises Mistake."""
        try:
            check_method(self._bot, self._name, method_for(declaration))
        except Mistake as lack:
            raise Mistake(f"{lack}, which {declaration.title} needs") from None

    def orders(self, turn: int, view_json: bytes) -> dict[str, Any]:
        """What to lay over the standing plan: nothing, if the bot fails."""
        try:
            # Standard output is kept for results.
            with redirect_stdout(sys.stderr):
                plan = self._bot.plan(json.loads(view_json))
        except (Exception, SystemExit) as error:
            cause = _traced(error)
        else:
            try:
                return decode_plan(json.dumps(plan, allow_nan=False).encode())
            except (TypeError, ValueError, RecursionError, Refusal) as error:
                cause = f"It returned {type(plan).__name__}, where a dict of JSON data was expected: {error}"
        self.report(turn, f"failed, and keeps its last plan:\n{cause}")
        return {}

    def command(self, tick: int, view_json: bytes, command_type: Any) -> Any:
        """In a live game. None if the bot gives none, or fails."""
        try:
            with redirect_stdout(sys.stderr):
                command = self._bot.act(json.loads(view_json))
        except (Exception, SystemExit) as error:
            cause = _traced(error)
        else:
            try:
                return None if command is None else msgspec.convert(command, command_type)
            except msgspec.ValidationError as error:
                cause = f"It returned neither a command nor None: {error}"
        self.report(tick, f"failed, and does nothing:\n{cause}")
        return None

    def report_dropped(self, turn: int, dropped: Iterable[Dropped]) -> None:
        for each in dropped:
            self.report(turn, escaped(f"dropped {each.order}: {each.reason}"))

    def report(self, turn: int, text: str) -> None:
        print(escaped_lines(f"{self._label}, turn {turn}: {text}"), file=sys.stderr, flush=True)


def _traced(error: BaseException) -> str:
    from_the_bot_down = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, from_the_bot_down)).rstrip()
