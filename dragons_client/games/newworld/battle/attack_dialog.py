"""The question before an attack: its odds, whether to take or destroy, and whether it is worth a war."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.battle.forces import attackers, defenders
from dragons_client.games.newworld.battle.wish import WishBox
from dragons_client.games.newworld.units import commands
from dragons_client.games.newworld.units.roster import Owned, Roster, Target
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, Dialog, Label, Role
from shared.games.newworld.battle.odds import odds
from shared.games.newworld.diplomacy.crown import LandedArmy
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.unit import Mission, Unit
from shared.games.newworld.view import SeenUnit
from shared.grid.geometry import distance

_POLL_MS = 30
_GOOD, _FAIR = 70, 40


class AttackDialog(Dialog):
    decided = Signal(str)
    """``take``, ``destroy``, ``declare`` or ``go``."""

    def __init__(
        self, owner: QWidget, roster: Roster, units: Sequence[Unit], target: Target, wanted: Mission | None
    ) -> None:
        super().__init__(owner, "", name="attack_dialog", width=540)
        self.verdict = Label(self.tr("Weighing the odds…"), Role.SUBHEADING)
        self.verdict.setObjectName("attack_odds")
        self._bar, self.losses = Bar(thickness=12), Label(" ", Role.DIM)
        own, enemy = attackers(roster, units, target), defenders(roster.view, target)
        forces = self.tr("Your fighters: {own}. Known defenders: {enemy}.")
        self.forces = Label(forces.format(own=len(own.fighters), enemy=len(enemy.fighters)), wrap=True)
        for widget in (self.forces, self.verdict, self._bar, self.losses):
            self.body.addWidget(widget)
        if isinstance(target, Owned):
            hidden = self.tr("Forts, and soldiers whom a leader holds, cannot be seen and are not counted.")
            self.body.addWidget(Label(hidden, Role.NOTE, wrap=True))
        elif (
            isinstance(target, TribeSeen)
            and target.attitude == "hostile"
            and distance(units[0].area, target.area) > 1
        ):
            patrols = self.tr("A patrol may fall on you on the way. The odds do not count that.")
            self.body.addWidget(Label(patrols, Role.NOTE, wrap=True))
        self.by_hand = WishBox("attack_by_hand")
        self.body.addWidget(self.by_hand)
        self.by_hand.present(roster.view, roster.plan, roster.seats)
        self._ask(roster, units, target, wanted)
        self.setAccessibleName(self.title.text())
        self.text.show()
        pool = ThreadPoolExecutor(1, "odds")
        self._odds = pool.submit(odds, own, enemy, roster.view.rules.battle)
        pool.shutdown(wait=False)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._show_odds)
        self._poll.start()

    def _ask(self, roster: Roster, units: Sequence[Unit], target: Target, wanted: Mission | None) -> None:
        name = roster.target_name(target)
        # Cancel comes first, so Enter presses it unless another is marked: no war begins by a slip.
        self.add_button(self.tr("Cancel"), name="attack_cancel")
        if isinstance(target, Owned) and not roster.view.is_at_war(target.seat):
            player = roster.seats[target.seat].name
            self.title.setText(self.tr("War with {player}?").format(player=player))
            words = self.tr(
                "You are at peace with {player}. War begins as this turn ends, and they are told of it. "
                "Your units march up to {target} now, and you can order the attack next turn."
            )
            self.text.setText(words.format(player=player, target=name))
            self._offer(self.tr("Go there in peace"), "go")
            self._offer(self.tr("Declare war"), "declare")
            return
        self.title.setText(self.tr("Attack {target}?").format(target=name))
        text = (
            roster.progress(units[0], commands.orders_for(units[0], "destroy", target.area, target.id)) + "."
        )
        if isinstance(target, TribeSeen) and target.attitude != "hostile":
            text += "\n" + self.tr("They have done you no harm. An attack makes them hostile.")
        self.text.setText(text)
        keeps = not isinstance(target, SeenUnit | LandedArmy)
        burns_first = wanted == "destroy" or not keeps
        self._offer(self.tr("Destroy") if keeps else self.tr("Attack"), "destroy", primary=burns_first)
        if keeps:
            self._offer(self.tr("Take"), "take", primary=not burns_first)

    def _offer(self, text: str, answer: str, *, primary: bool = False) -> None:
        self.add_button(text, lambda: self.decided.emit(answer), name=f"attack_{answer}", primary=primary)

    def _show_odds(self) -> None:
        if not self._odds.done():
            return
        self._poll.stop()
        found = self._odds.result()
        colour = palette.GOOD if found.victory >= _GOOD else palette.GOLD
        colour = palette.WARNING if found.victory < _FAIR else colour
        self.verdict.setText(self.tr("About {n}% to win").format(n=found.victory))
        self.verdict.set_colour(colour)
        self._bar.set_colour(colour)
        self._bar.set_value(found.victory)
        words = self.tr("You would lose about {own}% of your fighters, and they {enemy}%.")
        self.losses.setText(words.format(own=found.own_losses, enemy=found.enemy_losses))
