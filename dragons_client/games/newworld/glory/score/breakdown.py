"""One nation's points, line by line: the four activities, then its abilities."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.glory.score.activities import how_earned
from dragons_client.games.newworld.glory.score.remarks import remarks
from dragons_client.games.newworld.glory.words import Words, ability_words, activity_words, bonus_text
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Bar, ElidingLabel, Icon, Label, Panel, Role
from dragons_client.theme.wording import number, set_tooltip
from shared.games.newworld.glory.charter import ACTIVITIES
from shared.games.newworld.glory.points import CAN_BE_LOST, Reckoning
from shared.games.newworld.view import View


class PointsCard(Panel):
    def __init__(self, key: str, words: Words) -> None:
        super().__init__()
        self.setObjectName(f"score_{key}")
        self.set_edge(palette.EDGE if key in ACTIVITIES else palette.GOLD)
        self._words = words
        self.points = Label("", Role.FIGURE, size=22)
        self.tag = ElidingLabel("", Role.NOTE, size=14)
        self._share = Bar(thickness=6)
        self._how = Label(words.how, Role.DIM, size=fonts.SMALL, wrap=True)
        self.now = Label("", size=fonts.SMALL, wrap=True)
        set_tooltip(self, f"{words.how} {words.detail}".strip())
        head = QHBoxLayout()
        head.setSpacing(7)
        head.addWidget(Icon(words.icon, 24))
        head.addWidget(Label(words.title, Role.SUBHEADING))
        head.addWidget(self.tag, 1)
        head.addWidget(self.points)
        column = self._column = QVBoxLayout(self)
        column.addLayout(head)
        for part in (self._share, self._how, self.now):
            column.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        column.addStretch()

    def present(self, points: int, most: int, tag: str, now: str) -> None:
        self.points.setText(number(points))
        self.points.set_colour(palette.WARNING if points < 0 else palette.GOLD_LIGHT)
        self._share.set_value(points, most)
        self.tag.setText(tag)
        self.now.setText(now)
        self.now.setVisible(bool(now))
        self.setAccessibleName(f"{self._words.title} {self.points.text()} {tag}".strip())

    def set_roomy(self, roomy: bool) -> None:
        self._column.setContentsMargins(*((16, 14, 16, 8) if roomy else (9, 3, 10, 3)))
        self._column.setSpacing(8 if roomy else 2)
        self._how.setText(f"{self._words.how} {self._words.detail}".strip() if roomy else self._words.how)
        for label in (self._how, self.now):
            label.setFont(fonts.font(fonts.BODY if roomy else fonts.SMALL))


class Breakdown(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[str, PointsCard] = {}
        self._roomy = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        for column in (0, 1):
            self._grid.setColumnStretch(column, 1)

    def present(self, view: View, reckoning: Reckoning) -> None:
        charter, points = reckoning.charter, reckoning.points
        lines: dict[str, Words] = {
            each: activity_words(each)._replace(how=how_earned(each, view.rules)) for each in ACTIVITIES
        }
        for ability in charter.abilities:
            lines[ability] = ability_words(ability, view.rules.glory.abilities)
        if list(lines) != list(self.cards):
            self._make_cards(lines)
        now = {} if view.outcome else remarks(view)
        most = points.activity + sum(max(0, each) for each in points.abilities.values())
        for activity in ACTIVITIES:
            card, bonus = self.cards[activity], charter.bonus(activity)
            card.present(points.of(activity), most, bonus_text(bonus) if bonus else "", now.get(activity, ""))
            card.tag.set_colour(palette.GOOD)
        for ability, earned in points.abilities.items():
            card, at_risk = self.cards[ability], ability in CAN_BE_LOST and not view.outcome
            tag = self.tr("can be lost") if at_risk else "" if view.outcome else self.tr("safe")
            card.present(earned, most, tag, now.get(ability, ""))
            card.tag.set_colour(palette.WARNING if at_risk else None)

    def set_roomy(self, roomy: bool) -> None:
        self._roomy = roomy
        for card in self.cards.values():
            card.set_roomy(roomy)

    def _make_cards(self, lines: dict[str, Words]) -> None:
        for card in self.cards.values():
            self._grid.removeWidget(card)
            card.hide()
            card.deleteLater()
        self.cards = {key: PointsCard(key, words) for key, words in lines.items()}
        for place, card in enumerate(self.cards.values()):
            is_alone = place == len(lines) - 1 and place % 2 == 0
            self._grid.addWidget(card, place // 2, place % 2, 1, 2 if is_alone else 1)
        self.set_roomy(self._roomy)
