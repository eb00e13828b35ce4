"""Shows the lesson over the sky, and names the site to fly to."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.guide.coach import Coach
from dragons_client.games.skysiege.guide.pupil import Pupil
from dragons_client.games.skysiege.guide.syllabus import Syllabus
from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.events import Event


class SkyCoach(Coach[Pupil]):
    syllabus: Syllabus

    def __init__(self, stage: QWidget, picker: QWidget) -> None:
        super().__init__(stage, Syllabus())
        self._picker = picker
        self._pupil: Pupil | None = None
        self._is_over = False
        # Or it would be painted again with each of the sky's frames.
        self.card.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def goal(self) -> int | None:
        return self.syllabus.goal(self._pupil) if self._pupil else None

    def note(self, scene: Scene, events: Sequence[Event]) -> None:
        self._pupil = self._pupil or Pupil(scene)
        self._pupil.note(scene, events)
        self._pupil.sees_breeds = self._picker.isVisible()
        # A swift dragon crosses a ring between two glances.
        self.syllabus.follow(self._pupil)

    def dismiss(self) -> None:
        self._is_over = True

    def scene(self) -> Pupil | None:
        return None if self._is_over else self._pupil

    def perch(self) -> tuple[float, float]:
        return 0.0, 0.72 if self._picker.isVisible() else 0.0
