"""Passes one screen from player to player.

The curtain hides nothing, because nothing is behind it: a player's whole sitting is destroyed as it falls,
and the next is built from what the server then sends for that seat alone.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.net.link import Answer, Ask
from dragons_client.net.transport import Clock
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.shell.hot_seat.curtain import Curtain
from dragons_client.shell.hot_seat.order import at_this_screen, is_finished, is_shared, next_seat
from dragons_client.shell.refusals import refusal_text
from shared.protocol.codes import Happening
from shared.protocol.messages import Announcement, Error, GameState, Handback, Lobby, Message, TurnView
from shared.protocol.requests import ChangeSeat, Ping, ResumeGame

_TOLD_ONCE = (Happening.FELL_BACK, Happening.PLAN_LOST, Happening.MENDED)

if TYPE_CHECKING:
    from dragons_client.mapview.camera import Camera
    from dragons_client.mapview.minimap import Minimap


def _minimap_of(table: QObject) -> "Minimap | None":
    # The map brings numpy, which the first window does not wait for.
    from dragons_client.mapview.minimap import Minimap

    return table.findChild(Minimap)


class Passing(QObject):
    """It serves one game."""

    page_wanted = Signal(QWidget)
    leave_wanted = Signal()

    def __init__(self, parent: QObject, ask: Ask, clock: Clock, clear: Callable[[], None]) -> None:
        """``clear`` destroys every page of the game, and forgets its chat."""
        super().__init__(parent)
        self.curtain: Curtain | None = None
        self._ask, self._clock, self._clear = ask, clock, clear
        self._lobby: Lobby | None = None
        self._sitting: TurnSitting | None = None
        self._wanted: int | None = None
        self._last: int | None = None
        self._told: set[int] = set()
        self._cameras: dict[int, Camera] = {}
        self._warnings: dict[int, tuple[int, str, str]] = {}
        self._kept: defaultdict[int | None, list[Message]] = defaultdict(list)

    def withholds(self, news: Message) -> bool:
        """Whether the curtain keeps this from the pages. News of the lobby may bring it down."""
        if isinstance(news, Lobby):
            self._follow(news)
        lobby = self._lobby
        if self.curtain is None or lobby is None or not is_shared(lobby):
            return False
        if isinstance(news, Handback) or (isinstance(news, Announcement) and news.code in _TOLD_ONCE):
            self._kept[lobby.your_seat].append(news)
        return not (isinstance(news, TurnView) and news.seat == self._wanted)

    def seat(self, sitting: TurnSitting) -> None:
        """Gives a new sitting, which has been shown its turn, what its player left."""
        lobby, seat = self._lobby, sitting.seat
        if lobby is None or seat is None or not is_shared(lobby):
            return
        self._sitting, frame = sitting, sitting.frame
        frame.share_screen()
        frame.pass_wanted.connect(self._pass_when_saved)
        if card := frame.table.findChild(HowToPlay):
            card.remark.setText(
                self.tr("You plan one by one, and all plans play out together. Press Ready to pass on.")
            )
        if camera := self._cameras.pop(seat, None):
            if minimap := _minimap_of(frame.table):
                minimap.main.look_at(camera.x, camera.y, camera.zoom)
            if card and card.isVisible():
                card.dismiss()
        if warning := self._warnings.pop(seat, None):
            sitting.warn_again(*warning)
        for news in self._kept.pop(seat, []):
            sitting.hear(news)
        if frame.ready.isChecked():
            # Whoever goes back to their plan holds the turn, and passes on with Ready again.
            frame.ready.click()

    def interrupt(self) -> None:
        """The connection is lost, and whoever asked for the screen may have gone by its return."""
        self._wanted = None

    def forget_pages(self) -> None:
        if self.curtain is not None:
            self.curtain.hide()
            self.curtain.deleteLater()
        self.curtain = self._sitting = self._wanted = None

    def _follow(self, lobby: Lobby) -> None:
        before, self._lobby = self._lobby, lobby
        if lobby.state is GameState.LOBBY or not is_shared(lobby):
            return
        if before is None:
            self._told = {seat for seat in at_this_screen(lobby) if lobby.seats[seat].out}
        if self._sitting is not None and before is not None:
            self._note_told(before, self._sitting)
        if lobby.outcome is not None and (before is None or before.outcome is None):
            self._told = set()
        if self.curtain is not None:
            self.curtain.show_lobby(lobby, next_seat(lobby, self._last, self._told))
        elif self._sitting is None or before is None or self._is_done(self._sitting, before, lobby):
            self._draw(lobby)

    def _note_told(self, lobby: Lobby, sitting: TurnSitting) -> None:
        if sitting.seat is not None and sitting.turn == lobby.turn and is_finished(lobby, sitting.seat):
            self._told.add(sitting.seat)

    def _is_done(self, sitting: TurnSitting, before: Lobby, lobby: Lobby) -> bool:
        if before.your_seat is None or lobby.your_seat is None:
            return True
        was, now = before.seats[before.your_seat], lobby.seats[lobby.your_seat]
        if was.name != now.name or (lobby.outcome is not None and before.outcome is None):
            return True
        others = set(at_this_screen(lobby)) - {lobby.your_seat}
        if others <= self._told:
            # The last one standing is not asked to pass to themselves.
            return False
        return lobby.turn != before.turn or (now.ready and not was.ready and sitting.frame.ready.isChecked())

    def _pass_when_saved(self) -> None:
        sitting = self._sitting

        def draw(_: Answer) -> None:
            if sitting is not None and self._sitting is sitting and self._lobby is not None:
                self._note_told(self._lobby, sitting)
                self._draw(self._lobby)

        if sitting is not None:
            sitting.save()
            self._ask(Ping(), draw)

    def _draw(self, lobby: Lobby) -> None:
        if self._sitting is not None and self._sitting.seat is not None:
            self._put_by(self._sitting, self._sitting.seat, lobby)
        self._clear()
        for floating in QApplication.topLevelWidgets():
            if floating.windowType() in (Qt.WindowType.ToolTip, Qt.WindowType.Popup):
                floating.close()
        curtain = self.curtain = Curtain(self._clock)
        curtain.seat_wanted.connect(self._lift)
        curtain.leave_wanted.connect(self.leave_wanted)
        curtain.pause.resume_wanted.connect(
            lambda: self._ask(ResumeGame(game_id=lobby.game_id), self._answered)
        )
        curtain.show_lobby(lobby, next_seat(lobby, self._last, self._told))
        self.page_wanted.emit(curtain)

    def _put_by(self, sitting: TurnSitting, seat: int, lobby: Lobby) -> None:
        self._last = seat
        if sitting.turn == lobby.turn:
            sitting.save()
        elif sitting.has_unsent_edits:
            sitting.give_up_edits()
        if sitting.warning is not None:
            self._warnings[seat] = sitting.warning
        if minimap := _minimap_of(sitting.frame.table):
            self._cameras[seat] = minimap.main.camera

    def _lift(self, seat: int) -> None:
        if self._lobby is not None and self._wanted is None:
            self._wanted = seat
            self._ask(ChangeSeat(game_id=self._lobby.game_id, seat=seat), self._answered)

    def _answered(self, answer: Answer) -> None:
        if isinstance(answer, Error) and self.curtain is not None:
            self._wanted = None
            self.curtain.problem.warn(refusal_text(answer))
