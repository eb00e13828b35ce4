"""A player at Broken Throne, who gives every command by mouse."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View
from shared.protocol.messages import LiveState
from tests.end_to_end.party import Guest
from tests.end_to_end.player import NO_MODIFIER, Key

LEFT = Qt.MouseButton.LeftButton


class Commander(Guest):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.view = None
        """As last sent to this window."""
        self.window.entrance.news.connect(self._note)

    def _note(self, news):
        if isinstance(news, LiveState):
            self.view = msgspec.json.decode(news.view, type=View)

    @property
    def is_running(self):
        sitting = self.window.visit and self.window.visit.sitting
        return bool(sitting and sitting.running)

    def take_the_field(self):
        """Puts away the card on how to play, and waits out the count-in."""
        self.wait_for_month(1)
        if self.table.is_covered():
            self.press(Key.Key_Escape)
        self.wait(lambda: self.is_running, "the game to run")

    def cities(self, seat):
        squares = enumerate(zip(self.view.terrain, self.view.owners, strict=True))
        return [square for square, held in squares if held == (Terrain.CITY, seat)]

    def click_square(self, square):
        board = self.find("throne_board")
        self.click(board, board.centre_of(square))

    def drag(self, source, target):
        board, handle = self.find("throne_board"), self.window.windowHandle()
        start, end = (self._aim(board, board.centre_of(square)) for square in (source, target))
        QTest.mousePress(handle, LEFT, NO_MODIFIER, start)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, NO_MODIFIER, end)

    def recruit(self, square):
        self.wait(lambda: self.view.waits[square] == 0, "the ring to close")
        before = self.view.troops[square]
        self.click_square(square)
        self.wait(lambda: self.view.troops[square] > before, "recruits")
