"""A lesson's steps. Each is seen to be done, whenever and however the player did it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from dragons_client.games.guide.hint import Hint

Seen = TypeVar("Seen")
"""What a game's coach sees of the player."""


@dataclass(frozen=True)
class Step(Generic[Seen]):
    key: str
    icon: str
    title: str
    is_done: Callable[[Seen], bool]
    hint: Callable[[Seen], Hint]


class Course(QObject, Generic[Seen]):
    """A step that has once been done or skipped stays so. The last ends only with the game."""

    steps: tuple[Step[Seen], ...]

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.passed: set[str] = set()

    @property
    def step(self) -> Step[Seen]:
        return next(step for step in self.steps if step.key not in self.passed)

    def skip(self) -> None:
        if self.step is not self.steps[-1]:
            self.passed.add(self.step.key)

    def follow(self, scene: Seen) -> Hint:
        """Passes what has been done, and says what to do now."""
        left = [step for step in self.steps[:-1] if step.key not in self.passed]
        self.passed |= {step.key for step in left if step.is_done(scene)}
        return self.step.hint(scene)
