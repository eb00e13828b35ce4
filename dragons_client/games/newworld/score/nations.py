"""The nations: how each rival stands, what is known of it, war and peace; and the tribes."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.newworld.score.embassy import Embassy
from dragons_client.games.newworld.score.treaty import Treaty, treaty_with
from dragons_client.games.newworld.score.tribes import Tribes
from dragons_client.games.newworld.screen import Screen
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, Dialog, Label, Parchment, PictureBorder, Role
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, set_tooltip
from shared.games.newworld.edits import with_war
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
        self.step = Button(name="nation_step", primary=True, size=18)
        self.step.clicked.connect(self._take_step)
        self._treaty = TitledPanel("")
        self._treaty.column.addWidget(PictureBorder(self._embassy), 1)
        self._treaty.column.addWidget(scroll)
        self._treaty.column.addWidget(self.step)
        self.tribes = Tribes()
        self.tribes.map_wanted.connect(self.map_wanted)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for panel, stretch in ((rivals, 3), (self._treaty, 5), (self.tribes, 3)):
            row.addWidget(panel, stretch)
        self.setFocusProxy(self.nations)

    def refresh(self) -> None:
        view = self.view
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
        )
        self._rivals.column.setStretchFactor(self.nations, max(2, len(self.nations.entries)))
        self._treaty.setVisible(bool(self.nations.entries))
        self._show_nation()
        self.tribes.present(view)

    def _show_nation(self) -> None:
        view, seat = self.view, self.nations.choice()
        if not isinstance(seat, int):
            return
        treaty = treaty_with(view, self.plan, seat)
        self._treaty.title.setText(self.seats[seat].name)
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
            self._ask(treaty, seat, wanted)
        else:
            self._wish(seat, wanted)

    def _ask(self, treaty: Treaty, seat: int, wanted: bool) -> None:
        title = self.tr("{step}: {name}").format(step=treaty.step, name=self.seats[seat].name)
        dialog = Dialog(self, title, treaty.follows, name="nation_dialog")
        dialog.add_button(self.tr("Cancel"), name="nation_cancel")
        dialog.add_button(treaty.step, lambda: self._wish(seat, wanted), name="nation_confirm", primary=True)
        dialog.open()

    def _wish(self, seat: int, war: bool) -> None:
        """It names what is wanted, and is no toggle, as a turn may end while the question is open."""
        self.plan_edited.emit(with_war(self.plan, seat, war))
