"""The clock of a recorded battle: which deed is on show, and how far it has come."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from dragons_client.games.newworld.battle.reel import Change
from dragons_client.theme.comfort import reduced_motion
from shared.games.newworld.battle.record import Halt, Move, Retreat, Strike

SPEEDS = (1, 2, 4)
_MILLISECONDS = {Move: 450, Strike: 1000, Halt: 200, Retreat: 1000}
_FIRST_LOOK = 700


class Playback(QObject):
    """At ``place`` 0 the armies are drawn up, and at n the n-th deed is on show."""

    turned = Signal()
    """The place has changed, or it has begun or ceased to play."""
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.changes: Sequence[Change] = ()
        self.place, self.playing, self.speed = 0, False, SPEEDS[0]
        self.clock = QVariantAnimation(self)
        self.clock.setStartValue(0.0)
        self.clock.setEndValue(1.0)
        self.clock.valueChanged.connect(self._tick)
        self.clock.finished.connect(self._go_on)

    @property
    def is_running(self) -> bool:
        """Whether a deed is being played, alone or as one of all."""
        return self.clock.state() == QVariantAnimation.State.Running

    @property
    def time(self) -> float:
        """Under reduced motion each deed is shown done, for as long as it would have taken."""
        return float(self.clock.currentValue()) if self.is_running and not reduced_motion() else 1.0

    @property
    def at_end(self) -> bool:
        return self.place == len(self.changes)

    def load(self, changes: Sequence[Change]) -> None:
        self.changes = changes
        self.seek(0)

    def extend(self, changes: Sequence[Change]) -> None:
        """For a battle that is still fought: plays on into the deeds that are new."""
        self.changes = changes
        if not (self.playing or self.at_end):
            self.playing = True
            self._run(self.place + 1)

    def seek(self, place: int) -> None:
        self.clock.stop()
        self.place, self.playing = max(0, min(len(self.changes), place)), False
        self.turned.emit()

    def pause(self) -> None:
        self.seek(self.place)

    def play(self) -> None:
        self.playing = True
        self._run(0 if self.at_end or not self.place else self.place + 1)

    def step(self) -> None:
        if not self.at_end:
            self.playing = False
            self._run(self.place + 1)

    def _run(self, place: int) -> None:
        self.clock.stop()
        self.place = place
        whole = _MILLISECONDS[type(self.changes[place - 1].deed.action)] if place else _FIRST_LOOK
        self.clock.setDuration(whole // self.speed)
        self.clock.start()
        self.turned.emit()

    def _tick(self) -> None:
        if self.place and not reduced_motion():
            self.ticked.emit()

    def _go_on(self) -> None:
        if self.playing and not self.at_end:
            self._run(self.place + 1)
        else:
            self.pause()
