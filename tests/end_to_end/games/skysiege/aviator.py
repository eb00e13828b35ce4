"""A player at Sky Siege, who flies by mouse and keys, and by what the window shows."""

from contextlib import contextmanager

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from shared.games.skysiege.view import WHOLE
from tests.end_to_end.party import Guest
from tests.end_to_end.player import Key


class Aviator(Guest):
    @property
    def scene(self):
        return self.table.scene

    def take_wing(self):
        """Puts away any card, and waits for the count-in and a dragon."""
        self.wait_for_month(1)
        if self.table.is_covered():
            self.press(Key.Key_Escape)
        self.wait(lambda: self.window.visit.sitting.running and self.scene.own, "a dragon")

    @contextmanager
    def holding(self, key):
        self._activate()
        QTest.keyPress(self.window.windowHandle(), key)
        yield
        QTest.keyRelease(self.window.windowHandle(), key)

    def point_at(self, site):
        """Gives its distance."""
        sky, own = self.table.sky, self.scene.own.place
        way, seen = self.scene.sites[site] - own, sky.visible_sky()
        spot = (own + way / abs(way) * 200 - complex(seen.x(), seen.y())) * sky.width() / seen.width()
        point = sky.mapTo(self.window, QPoint(round(spot.real), round(spot.imag)))
        if self.table.controls.pointer is None:
            QTest.mouseMove(self.window.windowHandle(), point + QPoint(0, 30))
        QTest.mouseMove(self.window.windowHandle(), point)
        return abs(way)

    def fly_to(self, site, within, key=Key.Key_W):
        with self.holding(key):
            self.wait(lambda: self.point_at(site) < within, f"site {site} to be near")

    def holds(self, site):
        works = self.scene.moment.works
        return any((work.site, work.team, work.built) == (site, self.scene.team, WHOLE) for work in works)
