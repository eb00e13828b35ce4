"""Learn to play: which game's lesson to take."""

from PySide6.QtCore import QCoreApplication, Signal

from dragons_client.games.registry import LESSONS
from dragons_client.shell.start.card import BigButton, Card
from shared.games.registry import DECLARATIONS


class LessonCard(Card):
    HEIGHT = 136 + 83 * len(LESSONS)

    lesson_picked = Signal(object)

    def __init__(self) -> None:
        super().__init__("lesson", "")
        self.heading.setText(self.tr("Which game will you learn?"))
        for lesson in LESSONS:
            title = QCoreApplication.translate("Options", DECLARATIONS[lesson.game].title)
            promise = QCoreApplication.translate("Lesson", lesson.promise)
            choice = BigButton(lesson.icon, title, promise, name=f"learn_{lesson.game}")
            choice.clicked.connect(lambda _=False, lesson=lesson: self.lesson_picked.emit(lesson))
            self.body.addWidget(choice)
            if self.focusProxy() is None:
                self.setFocusProxy(choice)
