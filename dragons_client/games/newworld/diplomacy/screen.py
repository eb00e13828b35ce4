"""The nations: how each rival stands, what is known of it, and treaties; the mother country; the tribes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.newworld.diplomacy.embassy import Embassy
from dragons_client.games.newworld.diplomacy.independence import Independence, allegiance
from dragons_client.games.newworld.diplomacy.ladder import Ladder
from dragons_client.games.newworld.diplomacy.moves import dealings, moves_with
from dragons_client.games.newworld.diplomacy.treaty import Treaty, treaty_with
from dragons_client.games.newworld.diplomacy.words import ROYAL_ARMS
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.tribes.panel import Tribes
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, Dialog, Label, Parchment, PictureBorder, Role
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, set_tooltip
from shared.games.newworld.diplomacy.edits import proposed, with_proposal, with_war
from shared.games.newworld.diplomacy.ladder import NEUTRAL, WAR
from shared.games.newworld.view import SeenColony


class NationsScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("nations_screen")
        self.nations = Listing(
            "nations", self.tr("The other nations"), self.tr("You have the continent to yourself.")
        )
        self.nations.chosen.connect(self._show_nation)
        self.colonies = Listing(
            "nation_colonies",
            self.tr("Its colonies that you know of"),
            self.tr("You have seen none of its colonies."),
        )
        self.colonies.opened.connect(self._visit)
        self._place = Button(self.tr("Show on the map"), name="nation_place", icon="map")
        set_tooltip(self._place, self.tr("Move the map to the chosen colony"))
        self._place.clicked.connect(self._visit)
        self._known = Label(self.tr("Its known colonies"), Role.SMALL_CAPS, centred=True)
        self._rivals = rivals = TitledPanel(self.tr("Nations"))
        for widget, stretch in ((self.nations, 1), (self._known, 0), (self.colonies, 3), (self._place, 0)):
            rivals.column.addWidget(widget, stretch)
        self._embassy = Embassy()
        self.state = Label("", Role.HEADING, colour=palette.BANNER, centred=True)
        self.state.setObjectName("nation_state")
        self.meaning = Label("", colour=palette.INK, wrap=True, centred=True)
        self.meaning.setMinimumHeight(2 * self.meaning.fontMetrics().height())
        self.sighted = Label("", Role.NOTE, colour=palette.INK_DIM, wrap=True, centred=True)
        scroll = Parchment()
        words = QVBoxLayout(scroll)
        for label in (self.state, self.meaning, self.sighted):
            words.addWidget(label)
        self.step = Button(name="nation_step")
        self.step.clicked.connect(self._take_step)
        self.ladder, buttons = Ladder(), QHBoxLayout()
        self.moves = {
            key: Button(name=f"nation_{key}", primary=key == "rise") for key in ("rise", "decline", "lower")
        }
        for key, button in self.moves.items():
            button.clicked.connect(partial(self._propose, key))
            buttons.addWidget(button)
        buttons.addWidget(self.step)
        self.independence = Independence()
        self.independence.plan_edited.connect(self.plan_edited)
        self.independence.map_wanted.connect(self.map_wanted)
        self._treaty = TitledPanel("")
        self._treaty.column.addWidget(PictureBorder(self._embassy), 1)
        self._treaty.column.addWidget(self.ladder)
        self._treaty.column.addWidget(scroll)
        self._treaty.column.addLayout(buttons)
        self.tribes = Tribes()
        self.tribes.map_wanted.connect(self.map_wanted)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for panel, stretch in ((rivals, 3), (self._treaty, 5), (self.independence, 5), (self.tribes, 3)):
            row.addWidget(panel, stretch)
        self.setFocusProxy(self.nations)

    def refresh(self) -> None:
        view = self.view
        crown = Entry("crown", ROYAL_ARMS, self.tr("The mother country"), allegiance(view, self.plan))
        self.nations.show_entries(
            [
                Entry(
                    seat,
                    self.seats[seat].arms,
                    self.seats[seat].name,
                    treaty_with(view, self.plan, seat).title,
                    number(player.score),
                    palette.WARNING if view.is_at_war(seat) else None,
                )
                for seat, player in enumerate(view.players)
                if seat != view.seat
            ]
            + [crown] * (view.seat is not None)
        )
        self._rivals.column.setStretchFactor(self.nations, max(2, len(self.nations.entries)))
        self._show_nation()
        self.tribes.present(view)

    def _show_nation(self) -> None:
        view, seat = self.view, self.nations.choice()
        self._treaty.setVisible(isinstance(seat, int))
        self.independence.setVisible(seat == "crown")
        for widget in (self._known, self.colonies, self._place):
            widget.setVisible(isinstance(seat, int))
        if not isinstance(seat, int):
            self.independence.present(view, self.plan, self.seats)
            return
        treaty = treaty_with(view, self.plan, seat)
        title = self.tr("{name}, independent") if view.players[seat].independent else "{name}"
        self._treaty.title.setText(title.format(name=self.seats[seat].name))
        self._show_moves(seat, treaty)
        own = None if view.seat is None else self.seats[view.seat].arms
        self._embassy.present(own, self.seats[seat].arms, war=view.is_at_war(seat) or seat in self.plan.war)
        self.state.setText(treaty.title)
        self.meaning.setText(treaty.meaning)
        known = [colony for colony in view.seen_colonies if colony.seat == seat]
        self.sighted.setText(
            self.tr("Points: {points} · Known colonies: {colonies} · Units in sight: {units}").format(
                points=number(view.players[seat].score),
                colonies=len(known),
                units=sum(unit.seat == seat for unit in view.seen_units),
            )
        )
        self.step.setText(treaty.step)
        set_tooltip(self.step, treaty.follows or treaty.meaning)
        self.step.setVisible(bool(treaty.step))
        self.colonies.show_entries([self._entry(colony) for colony in known])
        self._place.setEnabled(bool(known))

    def _show_moves(self, seat: int, treaty: Treaty) -> None:
        """One step a turn: while one is planned, it can only be taken back."""
        view, player = self.view, self.view.players[seat]
        moves = moves_with(view, seat) if treaty.step and treaty.follows else {}
        for key, button in self.moves.items():
            button.setVisible(key in moves)
            if key in moves:
                button.setText(moves[key].words)
                set_tooltip(button, moves[key].follows)
        if player.level == WAR:
            in_question = None if player.standing == "war" and seat in self.plan.war else NEUTRAL
        else:
            in_question = WAR if seat in self.plan.war else dealings(view, self.plan, seat)[2]
        self.ladder.present(player.level, in_question)
        self.ladder.setVisible(player.standing is not None and player.out_at is None)

    def _propose(self, key: str) -> None:
        seat = self.nations.choice()
        assert isinstance(seat, int)
        move, turn = moves_with(self.view, seat)[key], self.view.turn

        def confirm() -> None:
            # A turn may end while the question is open, and the same level then mean another thing.
            if self.view.turn == turn or moves_with(self.view, seat).get(key) == move:
                self.plan_edited.emit(with_proposal(self.plan, seat, move.level))
            else:
                self.refused.emit(self.tr("Your standing changed as the turn ended. Choose again."))

        self._ask(move.words, move.follows, seat, confirm)

    def _entry(self, colony: SeenColony) -> Entry:
        seen = (
            self.tr("In sight") if colony.seen >= self.view.turn - 1 else self.tr("Last seen in turn {turn}")
        )
        level = self.tr("Level {level}").format(level=colony.level)
        return Entry(colony.area, "colony", colony.name, seen.format(turn=colony.seen), level)

    def _visit(self) -> None:
        self.map_wanted.emit(self.colonies.choice())

    def _take_step(self) -> None:
        seat = self.nations.choice()
        assert isinstance(seat, int)
        treaty, wanted = treaty_with(self.view, self.plan, seat), seat not in self.plan.war
        if treaty.follows:
            self._ask(treaty.step, treaty.follows, seat, lambda: self._wish(seat, wanted))
        elif proposed(self.plan, seat) is not None:
            self.plan_edited.emit(with_proposal(self.plan, seat, None))
        else:
            self._wish(seat, wanted)

    def _ask(self, step: str, follows: str, seat: int, confirm: Callable[[], None]) -> None:
        title = self.tr("{name} · {step}").format(step=step, name=self.seats[seat].name)
        dialog = Dialog(self, title, follows, name="nation_dialog")
        dialog.add_button(self.tr("Cancel"), name="nation_cancel")
        dialog.add_button(step, confirm, name="nation_confirm", primary=True)
        dialog.open()

    def _wish(self, seat: int, war: bool) -> None:
        """It names what is wanted, and is no toggle, as a turn may end while the question is open."""
        self.plan_edited.emit(with_war(self.plan, seat, war))
