"""The card on which a player fights. The server rolls: a move is shown only once it has come back."""

from collections.abc import Sequence

import msgspec
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.battle.card import BattleCard
from dragons_client.games.newworld.battle.commanding import ARROWS, CommandBoard
from dragons_client.games.newworld.battle.reel import Change, change_by
from dragons_client.games.newworld.battle.words import choice_in_words, line_for
from dragons_client.theme import palette
from dragons_client.theme.speaker import Sound
from dragons_client.theme.widgets import Button, Dialog, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.record import ATTACKER, Action, Field, Halt, Record, Retreat
from shared.games.newworld.view import View
from shared.protocol.messages import OwnBattle

RESULT_MS = 2000
"""How long a result stays when another battle waits."""
_NO_TIME = 0.01
_KEYS = (
    *ARROWS,
    Qt.Key.Key_Space,
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
    Qt.Key.Key_E,
    Qt.Key.Key_R,
    Qt.Key.Key_C,
)


class HandBattle(BattleCard):
    board: CommandBoard
    moved = Signal(int, int, object)
    """As ``TurnTable.battle_moved``."""

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "hand_battle", CommandBoard())
        self.own: OwnBattle | None = None
        self._later: tuple[OwnBattle, Sequence[Seat], View] | None = None
        self._running, self._sent = True, False
        self.playback.speed = 2
        self.playback.turned.connect(self._turn)
        self.board.decided.connect(self._send)
        self.board.pointed.connect(self._advise)
        self.board.hurried.connect(self._hurry)
        self.chronicle.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._linger = QTimer(self, singleShot=True, interval=RESULT_MS)
        self._linger.timeout.connect(self._go_on)
        self.hint = Label("", Role.DIM, size=14, wrap=True)
        self.news = Label("", Role.STRONG, colour=palette.GOLD_LIGHT, size=15, wrap=True, centred=True)
        self.news.setObjectName("battle_news")
        self.halt = self._button("battle_halt", self.tr("End round"), self.tr("Let the enemy move (E)"), True)
        self.halt.clicked.connect(lambda: self._send(Halt()))
        tip = self.tr("Give up the field, and save those who still stand (R). A home cannot be left.")
        self.retreat = self._button("battle_retreat", self.tr("Retreat"), tip)
        self.retreat.clicked.connect(self._ask_retreat)
        tip = self.tr("The computer fights the rest of this battle for you (C)")
        self.finish = self._button("battle_finish", self.tr("Let the computer finish"), tip)
        self.finish.clicked.connect(lambda: self._send(None))
        self.leave = self._button("battle_leave", self.tr("Close"), self.tr("Close this card (Esc)"), True)
        self.leave.clicked.connect(self._leave)
        controls, ways_out = QHBoxLayout(), QHBoxLayout()
        controls.setSpacing(8)
        controls.addWidget(self.hint, 1)
        controls.addWidget(self.retreat)
        controls.addWidget(self.halt)
        ways_out.addWidget(self.finish)
        ways_out.addWidget(self.leave)
        self._arrange(controls, ways_out)
        self._story.insertWidget(1, self.news)
        self.setFocusProxy(self.board)

    @property
    def position(self) -> Battle:
        """The latest, which the board may not have reached."""
        return self._changes[-1].after if self._changes else self._first

    def present(self, own: OwnBattle, seats: Sequence[Seat], view: View) -> None:
        """Plays the deeds that are new. Another battle waits until the last has been seen to its end."""
        field = msgspec.json.decode(own.view, type=Field)
        is_new = self.own is None or self.own.battle != own.battle
        if is_new and self.own and self.own.mover is None and self.isVisible():
            if self._later is None:
                self._linger.start()
                self._skip_to_last_deed()
            self._later = own, seats, view
            return
        handed_over = [] if is_new or not self.own else [s for s in self.own.hands if s not in own.hands]
        self.own, self._sent = own, False
        if is_new:
            self._lines = [self._draw_up(field, seats, view)]
            self._changes: list[Change] = []
            self.hint.setText(self._briefing())
            self.board.chosen, self.board.proclamation = None, ""
            self._tell("")
            self.playback.load(())
            self.sounded.emit(Sound.ALARM)
        for seat in handed_over:
            if seat != view.seat:
                words = self.tr("The computer has taken over from {name}.")
                self._tell(words.format(name=seats[seat].name))
        for deed in field.deeds[len(self._changes) :]:
            self._changes.append(change_by(self.position, deed))
            self._lines.append(line_for(self._changes[-1], self._names))
        self.playback.extend(list(self._changes))
        if is_new and any(each.before.armies[each.before.side].seat == view.seat for each in self._changes):
            # One who comes back has seen these, and their clock runs.
            self._hurry()
        self._turn()

    def show_running(self, running: bool) -> None:
        """Also after a refusal, so that the player can try again."""
        self._running, self._sent = running, False
        if self.own:
            self._turn()

    def end_turn(self) -> None:
        """A battle whose end was missed is put away. One that has ended stays until it is closed."""
        self._later = None
        if self.own and self.own.mover is not None:
            self.own = None
            self.playback.clock.stop()
            self.dismiss()

    def event(self, event: QEvent) -> bool:
        asks = event.type() == QEvent.Type.ShortcutOverride
        # macOS counts the arrows as part of the number pad.
        held = ~Qt.KeyboardModifier.KeypadModifier
        if asks and isinstance(event, QKeyEvent) and event.key() in _KEYS and not event.modifiers() & held:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons = {Qt.Key.Key_E: self.halt, Qt.Key.Key_R: self.retreat, Qt.Key.Key_C: self.finish}
        if event.key() == Qt.Key.Key_Escape and self._later:
            self._go_on()
        elif (button := buttons.get(Qt.Key(event.key()))) is None or event.modifiers():
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            if not self._later:
                self._hurry()
            button.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A slip beside the panel must not hide a battle whose clock runs."""

    def _button(self, name: str, text: str, tip: str, primary: bool = False) -> Button:
        button = Button(text, name=name, primary=primary)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(button, tip)
        return button

    def _tell(self, news: str) -> None:
        self.news.setText(news)
        self.news.setVisible(bool(news))

    def _hurry(self) -> None:
        if self._later:
            self._go_on()
        elif self.playback.playing:
            self.playback.seek(len(self._changes))

    def _skip_to_last_deed(self) -> None:
        """The next battle's clock runs, so there is time only for the end of this one."""
        if self.playback.place < len(self._changes) - 1:
            self.playback.seek(len(self._changes) - 1)
            self.playback.extend(list(self._changes))

    def _briefing(self) -> str:
        battle, attacks = self._first, self._first.armies[ATTACKER].seat == self._seat
        # Guns keep to their home rank, and every ship is one.
        can_take_flag = not all(battle.arm(number).gun for number in battle.standing(ATTACKER))
        if attacks and not can_take_flag:
            goal = self.tr("Guns fire along their file. Beat the enemy within {rounds} rounds.")
        elif not can_take_flag:
            goal = self.tr("Guns fire along their file. Hold out for {rounds} rounds, or beat the enemy.")
        elif attacks:
            goal = self.tr("Reach the square by the enemy's flag, or fell them all, within {rounds} rounds.")
        else:
            goal = self.tr("Keep the enemy off the square by your flag for {rounds} rounds, or beat them.")
        keys = self.tr("Click a fighter, then a mark. Or: Space chooses, arrows point, Enter acts.")
        return f"{goal.format(rounds=battle.rules.most_rounds)}\n{keys}"

    def _leave(self) -> None:
        """Putting a result away must not hide the next battle, whose clock runs."""
        if self._later:
            self._go_on()
        else:
            self.dismiss()

    def _go_on(self) -> None:
        if later := self._later:
            self.own = self._later = None
            self.present(*later)

    def _send(self, action: Action | None) -> None:
        if self.own and (action is None or self.board.commanding):
            self._sent = True
            self._turn()
            self.moved.emit(self.own.battle, self.own.step, action)

    def _ask_retreat(self) -> None:
        asked_at = self.own
        dialog = Dialog(self, self.tr("Retreat?"), name="retreat_dialog")
        dialog.text.setText(self.tr("The battle is lost, and those who still stand fall back by a square."))
        dialog.text.show()
        dialog.add_button(self.tr("Fight on"), name="retreat_cancel")
        dialog.add_button(
            self.tr("Retreat"),
            lambda: self._send(Retreat()) if self.own is asked_at else None,
            name="retreat_confirm",
        )
        dialog.open()

    def _turn(self) -> None:
        if self.own is None:
            return
        own, playback, battle = self.own, self.playback, self.position
        self.chronicle.present(self._lines[: playback.place + 1], self.board.ground.arms)
        self.chronicle.turn_to(playback.place)
        self._show_moment()
        self._sound()
        settled, by_hand = playback.at_end and not playback.playing, self._seat in own.hands
        over = settled and own.mover is None
        commanding = settled and own.mover == self._seat and self._running and not self._sent
        if settled and not over:
            self.board.show_position(battle)
        self.board.command(commanding)
        self.halt.setEnabled(commanding)
        self.retreat.setEnabled(commanding and battle.allows(Retreat()))
        self.finish.setEnabled(by_hand and own.mover is not None and self._running and not self._sent)
        for widget in (self.hint, self.halt, self.retreat, self.finish):
            widget.setVisible(not over)
        self.leave.setVisible(over)
        if over and battle.outcome:
            fallen = tuple(number for number, piece in enumerate(battle.pieces) if not piece.health)
            self._show_result(Record(battle.armies, (), *battle.outcome, fallen))
        else:
            self._advise()

    def _advise(self) -> None:
        assert self.own
        shown = self._changes[self.playback.place - 1].before if self.playback.playing else self.position
        if not self._running:
            heading, words = self.tr("On hold"), self.tr("Every move so far is saved.")
        elif self._seat not in self.own.hands and self.own.clock < _NO_TIME:
            heading = self.tr("Out of time")
            words = self.tr("The computer fights the rest of this turn's battles for you.")
        elif self._seat not in self.own.hands:
            heading, words = (
                self.tr("The computer leads"),
                self.tr("It fights the rest of this battle for you."),
            )
        elif shown.armies[shown.side].seat != self._seat:
            heading = self.tr("The enemy's move")
            stopped = self.tr("Your clock is stopped.")
            words = self.tr("Click to skip ahead.") if self.playback.playing else stopped
        elif not self.board.commanding:
            heading, words = self.tr("Your move"), ""
        elif self.board.pointer:
            heading, words = self.tr("Your move"), choice_in_words(shown, self.board.pointer)
        else:
            heading, words = self.tr("Your move"), self.tr("Nobody can do more. End the round.")
        self.result.setText(heading)
        self.verdict.setText(words)
        self.verdict.setMinimumHeight(3 * self.verdict.fontMetrics().lineSpacing())
        self.board.setAccessibleDescription(f"{heading}. {words}")

    def _sound_of(self, change: Change) -> Sound | None:
        is_own_move = change.after.armies[change.after.side].seat == self._seat
        return super()._sound_of(change) or (Sound.TURN if is_own_move else None)
