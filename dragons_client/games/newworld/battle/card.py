"""What a battle's card has, whether it is watched or fought: the board, both musters and the chronicle."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.battle.board import BattleBoard
from dragons_client.games.newworld.battle.chronicle import Chronicle
from dragons_client.games.newworld.battle.effects import LANDED
from dragons_client.games.newworld.battle.ground import ground_for
from dragons_client.games.newworld.battle.muster import Muster
from dragons_client.games.newworld.battle.playback import Playback
from dragons_client.games.newworld.battle.reel import Change
from dragons_client.games.newworld.battle.words import Line, army_arms, army_name, verdict
from dragons_client.theme import palette
from dragons_client.theme.speaker import Sound
from dragons_client.theme.widgets import Label, Parchment, PictureBorder, Role
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.newworld.battle.board import Battle, other
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Field, Move, Record, Strike
from shared.games.newworld.view import View


class BattleCard(Overlay):
    sounded = Signal(str)

    def __init__(self, stage: QWidget, name: str, board: BattleBoard) -> None:
        super().__init__(stage, name, 1700, 900)
        self.playback = Playback(self)
        self.playback.ticked.connect(self._show_moment)
        self.board = board
        self._mustered: Battle | None = None
        self.title = Label("", Role.HEADING, wrap=True, centred=True)
        self.round = Label("", Role.SUBHEADING, centred=True)
        self.round.setMinimumWidth(150)
        self.musters = Muster(ATTACKER), Muster(DEFENDER)
        self.chronicle = Chronicle()
        self.result = Label("", Role.HEADING, colour=palette.BANNER, centred=True)
        self.result.setObjectName("battle_result")
        self.verdict = Label("", colour=palette.INK, size=15, wrap=True, centred=True)
        for label in (self.title, self.verdict):
            # A long name must not take room from the board.
            label.setMinimumWidth(200)

    def _arrange(self, controls: QLayout, ways_out: QLayout) -> None:
        scroll = Parchment()
        words = QVBoxLayout(scroll)
        words.setSpacing(0)
        words.addWidget(self.result)
        words.addWidget(self.verdict)
        sides = QHBoxLayout()
        for widget, stretch in ((self.musters[ATTACKER], 1), (self.round, 0), (self.musters[DEFENDER], 1)):
            sides.addWidget(widget, stretch)
        story = self._story = QVBoxLayout()
        story.addWidget(self.chronicle, 1)
        story.addWidget(scroll)
        grid = QGridLayout(self.panel)
        grid.setContentsMargins(18, 14, 18, 14)
        grid.setHorizontalSpacing(12)
        grid.addLayout(sides, 0, 0)
        grid.addWidget(self.title, 0, 1)
        grid.addWidget(PictureBorder(self.board), 1, 0)
        grid.addLayout(story, 1, 1)
        grid.addLayout(controls, 2, 0)
        grid.addLayout(ways_out, 2, 1)
        grid.setColumnStretch(0, 10)
        grid.setColumnStretch(1, 3)
        grid.setRowStretch(1, 1)

    def _draw_up(self, field: Field, seats: Sequence[Seat], view: View) -> Line:
        """Gives the chronicle's first line."""
        rules, armies = view.rules.battle, field.armies
        self._seat, self._heard = view.seat, 0
        self._names = [army_name(army, seats) for army in armies]
        attacker, defender = (army_arms(army, seats) for army in armies)
        ground = ground_for(armies, (attacker, defender), view.chart.terrain_at(field.area), rules)
        self._first = Battle.drawn_up(*armies, rules)
        self.board.draw_up(self._first, ground)
        if field.place:
            title = QCoreApplication.translate("BattleViewer", "The assault on {place}")
        elif ground.afloat:
            title = QCoreApplication.translate("BattleViewer", "A battle at sea")
        else:
            title = QCoreApplication.translate("BattleViewer", "A battle in the field")
        self.title.setText(title.format(place=field.place))
        self.setAccessibleName(self.title.text())
        opening = QCoreApplication.translate("BattleViewer", "{attacker} attacks {defender}.")
        return Line(ATTACKER, "eye", opening.format(attacker=self._names[0], defender=self._names[1]))

    def _show_result(self, record: Record) -> None:
        seat, fought = self._seat, [army.seat for army in record.armies]
        took_part = seat is not None and seat in fought
        if not took_part:
            self.result.setText(QCoreApplication.translate("BattleViewer", "The outcome"))
        elif fought[record.winner] == seat:
            self.result.setText(QCoreApplication.translate("BattleViewer", "Victory"))
        else:
            self.result.setText(QCoreApplication.translate("BattleViewer", "Defeat"))
        self.board.proclamation = self.result.text() if took_part else ""
        words = QCoreApplication.translate("BattleViewer", "Losses: {attacker} {first}, {defender} {second}.")
        losses = words.format(
            attacker=self._names[ATTACKER],
            first=len(record.losses(ATTACKER)),
            defender=self._names[DEFENDER],
            second=len(record.losses(DEFENDER)),
        )
        self.verdict.setText(f"{verdict(record, self._names)}\n{losses}")

    def _show_moment(self) -> None:
        battle = self._first
        if place := self.playback.place:
            change, time = self.playback.changes[place - 1], self.playback.time
            self.board.show_change(change, time)
            battle = change.after if time >= LANDED else change.before
        else:
            self.board.show_position(battle)
        if battle is not self._mustered:
            self._mustered = battle
            words = QCoreApplication.translate("BattleViewer", "Round {round} of {rounds}")
            self.round.setText(words.format(round=battle.round, rounds=battle.rules.most_rounds))
            for muster, name, arms in zip(self.musters, self._names, self.board.ground.arms, strict=True):
                muster.present(battle, name, arms)

    def _sound(self) -> None:
        """Once for each deed that comes on show, and none for those that are skipped."""
        place, before = self.playback.place, self._heard
        self._heard = place
        if (
            place > before
            and self.isVisible()
            and (sound := self._sound_of(self.playback.changes[place - 1]))
        ):
            self.sounded.emit(sound)

    def _sound_of(self, change: Change) -> Sound | None:
        after, action = change.after, change.deed.action
        if after.outcome:
            lost = self._seat is not None and after.armies[other(after.outcome[0])].seat == self._seat
            return Sound.KNELL if lost else Sound.FANFARE
        if isinstance(action, Move | Strike):
            return Sound.MARCH if isinstance(action, Move) else Sound.BATTLE
        return None
