"""A screen on which units are chosen and commanded, by their panel, their directory and the keys."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dragons_client.games.newworld.battle.wish import WishBox
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.tick_box import TickBox
from dragons_client.games.newworld.units import commands
from dragons_client.games.newworld.units.card import KEYS, Command, UnitCard
from dragons_client.games.newworld.units.dragging import Dragging
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.newworld.units.tree import UnitTree
from dragons_client.theme.widgets import Button, Dialog
from shared.games.newworld.units.edits import with_halt
from shared.games.newworld.units.unit import Unit

_MOST_OFFERED = 8


class CommandingScreen(Screen):
    roster: Roster

    def __init__(self, *, full_tree: bool) -> None:
        super().__init__()
        self.chosen: list[int] = []
        self.armed: Command | None = None
        """The command that waits for a square."""
        self.dragging = Dragging(self)
        self.tree = UnitTree(self.dragging, full=full_tree)
        self.card = UnitCard()
        self.halt = TickBox(
            "halt_missions",
            self.tr("Stop all missions"),
            self.tr("Every unit keeps its mission, and stands still until you untick this (H)"),
        )
        self.halt.clicked.connect(lambda halted: self.settle(with_halt(self.plan, halted)))
        self.by_hand = WishBox("by_hand")
        self.by_hand.clicked.connect(self.wish_by_hand)
        self.dragging.dropped.connect(self.settle)
        self.tree.chosen.connect(self.choose_group)
        self.card.commanded.connect(self.command)
        self.card.dismissed.connect(lambda: self.choose(None))
        self.card.carry_on.clicked.connect(
            lambda carry_on: self.settle(commands.carrying_on(self.roster, self.units, carry_on))
        )

    @property
    def units(self) -> list[Unit]:
        """The chosen ones, where the plan has put them."""
        return [self.roster.units[unit] for unit in self.chosen]

    def refresh(self) -> None:
        self.roster = Roster(self.view, self.plan, self.seats, getattr(self, "roster", None))
        self.choose_group(self.chosen, keep_armed=True)

    def choose(self, unit: int | None) -> None:
        self.choose_group([] if unit is None else [unit])

    def choose_group(self, units: list[int], *, keep_armed: bool = False) -> None:
        self.chosen = [unit for unit in units if unit in self.roster.units]
        if not (keep_armed and self.chosen):
            self.armed = None
        self.show_choice()

    def show_choice(self) -> None:
        self.tree.show_roster(self.roster, self.chosen)
        if self.chosen:
            self.card.show_units(self.roster, self.units, self.armed)
        elif self.card.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        self.card.setVisible(bool(self.chosen))
        self.halt.setChecked(self.plan.halted)
        self.halt.setEnabled(self.roster.may_command)
        self.by_hand.present(self.view, self.plan, self.seats)
        self.by_hand.setEnabled(self.roster.may_command)

    def wish_by_hand(self, wanted: bool) -> None:
        self.settle(replace(self.plan, by_hand=wanted))

    def settle(self, outcome: commands.Outcome) -> bool:
        """Makes the edit, or says why not."""
        if self.view.outcome is not None:
            outcome = self.tr("The game is over.")
        elif self.view.seat is None:
            outcome = self.tr("You are only watching.")
        if isinstance(outcome, str):
            self.refused.emit(outcome)
            return False
        if outcome != self.plan:
            self.plan_edited.emit(outcome)
        return True

    def command(self, command: Command) -> None:
        roster, units, was_armed = self.roster, self.units, self.armed
        self.armed = None
        if not roster.may_command:
            self.settle(self.plan)
        elif not units:
            self.refused.emit(self.tr("Choose a unit first."))
        elif command == "wait":
            self.settle(commands.parked(roster, units))
        elif command == "explore":
            self.settle(commands.given(roster, units, command))
        elif command == "gather":
            self.settle(commands.gathered(roster, units[0]))
        elif command == "board":
            self._board()
        elif command == "land":
            self.land_units(commands.passengers(roster, units) or units, again=was_armed == command)
        elif command != was_armed:
            self.aim(command)
        self.show_choice()

    def land_units(self, units: list[Unit], *, again: bool) -> None:
        self.settle(commands.set_down(self.roster, units))

    def aim(self, command: Command) -> None:
        """Asks for the square that a command needs."""
        raise NotImplementedError

    def _board(self) -> None:
        holders = commands.holders_for(self.roster, self.units)
        if len(holders) <= 1:
            nobody = self.tr("No leader or ship within a square can hold that.")
            self.settle(commands.loaded(self.roster, self.units, holders[0]) if holders else nobody)
            return
        dialog = Dialog(self, self.tr("Join whom?"), name="holder_dialog", width=340)
        dialog.add_button(self.tr("Cancel"), name="holder_cancel")
        holders = sorted(holders, key=lambda holder: holder.area != self.units[0].area)[:_MOST_OFFERED]
        buttons = []
        for holder in holders:
            words = f"{self.roster.title(holder)}  {self.roster.load(holder)}"
            buttons.append(Button(words, name=f"join_{holder.id}", icon=holder.kind))
            buttons[-1].clicked.connect(dialog.finish)
            buttons[-1].clicked.connect(lambda _=False, wanted=holder.id: self._join(wanted))
            dialog.body.addWidget(buttons[-1])
        dialog.open()
        buttons[0].setFocus()

    def _join(self, holder: int) -> None:
        if holder in self.roster.units:
            self.settle(commands.loaded(self.roster, self.units, self.roster.units[holder]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
            super().keyPressEvent(event)
        elif event.key() in KEYS:
            self.command(KEYS[event.key()])
        elif event.key() == Qt.Key.Key_H:
            self.halt.click()
        elif event.key() == Qt.Key.Key_Escape and self.chosen:
            self.choose_group(self.chosen if self.armed else [])
        else:
            super().keyPressEvent(event)
