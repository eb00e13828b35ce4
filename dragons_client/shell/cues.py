"""Decides when a visit makes a sound, and when its window asks for attention."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.shell.frame.frame import Frame
from dragons_client.shell.frame.live.frame import LiveFrame
from dragons_client.shell.frame.turns.frame import TurnFrame
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.shell.settings.comforts import Comforts
from dragons_client.shell.visit import Visit
from dragons_client.theme.speaker import Sound
from shared.protocol.messages import Chat, Message, TurnView

TICKING_SECONDS = 5


class Cues(QObject):
    def __init__(self, window: QWidget, visit: Visit, comforts: Comforts) -> None:
        super().__init__(visit)
        self._window, self._visit, self._comforts = window, visit, comforts
        self._turns: dict[int, int] = {}
        self._lines: dict[int, int] = {}
        self._fought = False
        visit.page_wanted.connect(self._attend)
        visit.heard.connect(self._hear)

    def _attend(self, page: QWidget) -> None:
        if isinstance(page, TurnFrame):
            page.table.fought.connect(self._note_battle)
            page.table.sounded.connect(self._sound)
            page.countdown.ran_low.connect(self._tick)
        elif isinstance(page, LiveFrame):
            page.table.sounded.connect(self._sound)
            page.count_in.counted.connect(self._count_in)
        if isinstance(page, Frame):
            page.settings_wanted.connect(self._comforts.open_settings)
            page.keys_wanted.connect(self._comforts.open_keys)

    def _note_battle(self) -> None:
        self._fought = True

    def _sound(self, name: str) -> None:
        self._comforts.play(Sound(name))
        if name == Sound.ALARM:
            self._call_player()

    def _count_in(self) -> None:
        self._comforts.play(Sound.TICK)
        self._call_player()

    def _call_player(self) -> None:
        if not self._window.isActiveWindow():
            QApplication.alert(self._window)

    def _tick(self, seconds: int) -> None:
        sitting = self._visit.sitting
        # Only those who still have something to finish are hurried.
        planning = isinstance(sitting, TurnSitting) and sitting.is_planning
        if planning and 0 < seconds <= TICKING_SECONDS:
            self._comforts.play(Sound.TICK)

    def _hear(self, news: Message) -> None:
        if isinstance(news, TurnView):
            fought, self._fought = self._fought, False
            if news.turn != self._turns.get(news.game_id):
                self._turns[news.game_id] = news.turn
                self._comforts.play(Sound.BATTLE if fought else Sound.TURN)
                self._call_player()
        elif isinstance(news, Chat):
            fresh = [line for line in news.lines if line.number > self._lines.get(news.game_id, -1)]
            if fresh:
                self._lines[news.game_id] = fresh[-1].number
            pages = self._visit.pages
            if pages.passing.curtain is None and any(line.name != pages.player for line in fresh):
                self._comforts.play(Sound.CHAT)
