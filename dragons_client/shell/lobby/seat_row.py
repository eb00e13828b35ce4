"""One seat in a lobby: who holds it, its arms, team and ready mark, and what this player may change."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.hot_seat.order import at_screen_of, at_this_screen
from dragons_client.shell.lobby.arms_picker import ShieldButton
from dragons_client.shell.lobby.seat_options import is_proxy, may_set, own_values, summary
from dragons_client.shell.widgets.fields import Dropdown, name_field
from dragons_client.shell.wording import arms_of, declared, level_name, seat_name, team_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, IconButton, Label, Panel, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.declaration import Declaration, Scenario
from shared.protocol.codes import Control
from shared.protocol.messages import Lobby, SeatInfo

_TEAM_WIDTH = 104
_CHOICE_WIDTH = 132
BY_FILE = "by file"


class SeatRow(Panel):
    def __init__(self, seat: int, declaration: Declaration, may_be_open: bool) -> None:
        super().__init__()
        self._seat, self._sides, self._declaration = seat, declaration.sides, declaration
        self.shield = ShieldButton(f"arms_{seat}", 38, 40)
        self.name = ElidingLabel("", Role.SUBHEADING, size=fonts.BODY)
        self._note = ElidingLabel("", Role.NOTE, size=fonts.SMALL)
        self.own_options = [
            (each, IconButton(each.icon, "", name=f"{each.name}_of_{seat}", side=30))
            for each in declaration.scenarios
            if each.seat_options
        ]
        self.proxy = IconButton("flag", "", name=f"choose_for_{seat}", side=30)
        self.team = Dropdown()
        label = self.tr("The team of seat {n}").format(n=seat + 1)
        tip = "" if self._sides else self.tr("Seats with the same number are allies.")
        name_field(self.team, f"team_{seat}", label, tip)
        self._team_name = Label("", Role.DIM)
        self.choice = Dropdown()
        name_field(
            self.choice,
            f"seat_{seat}",
            self.tr("Who plays seat {n}").format(n=seat + 1),
            self.tr("Idle bots give no orders, random ones any, and the others play to win."),
        )
        if may_be_open:
            self.choice.addItem(self.tr("Open"), None)
        for level in declaration.bot_levels:
            self.choice.addItem(level_name(level), level)
        if not declaration.live:
            self.choice.addItem(self.tr("By file…"), BY_FILE)
        self._tick = Icon("tick", 18, tint=palette.GOOD)
        self._readiness = ElidingLabel("", Role.DIM)
        self._readiness.setObjectName(f"readiness_{seat}")
        self.kick = IconButton("cross", "", name=f"kick_{seat}", side=28)
        self.take_screen = Button(self.tr("Switch to"), name=f"switch_to_{seat}", size=fonts.SMALL)
        self._standing = QWidget()
        self._lay_out()

    def show_seat(self, lobby: Lobby) -> None:
        seat = lobby.seats[self._seat]
        is_player, is_mine = seat.controller == Control.PLAYER, self._seat == lobby.your_seat
        hosting, arms = lobby.your_seat == lobby.host, arms_of(seat)
        is_here = self._seat in at_this_screen(lobby)
        dressing = hosting or is_here
        owner = "" if seat.plays_at is None or is_here else lobby.seats[seat.plays_at].name
        label = self.tr("{colour}, {emblem}. Click to change") if dressing else self.tr("{colour}, {emblem}")
        self.shield.show_arms(arms, label.format(colour=arms.colour_name, emblem=arms.emblem_name))
        self.shield.setEnabled(dressing)
        self.name.setText(seat_name(seat, self._sides))
        self.name.set_colour(palette.DIM if seat.controller == Control.OPEN else None)
        self.set_selected(is_mine)
        notes = (
            (is_mine, self.tr("you")),
            (is_here and not is_mine, self.tr("at this computer")),
            (bool(owner), self.tr("at {name}'s computer").format(name=owner)),
            (self._seat == lobby.host, self.tr("host")),
            (seat.controller == Control.FILE, self.tr("by file")),
            (is_player and not seat.connected, self.tr("away")),
            (seat.bot is not None and (not hosting or ":" in seat.bot), level_name(seat.bot or "")),
        )
        self._note.setText(", ".join(text for applies, text in notes if applies))
        self._note.setVisible(bool(self._note.text()))
        for scenario, button in self.own_options:
            self._show_own_options(lobby, scenario, button)
        self._show_proxy(lobby)
        self._show_team(lobby, dressing)
        self.choice.setVisible(hosting and not is_player)
        self._standing.setVisible(is_player or not hosting)
        # The echo of an earlier choice must not undo a later one.
        if not self.choice.hasFocus():
            self.show_choice(seat)
        # The host's word is Start.
        asked = is_player and lobby.host not in at_screen_of(lobby, self._seat) and (is_mine or not is_here)
        self._readiness.setVisible(is_mine or not is_here)
        self.take_screen.setVisible(is_here and not is_mine)
        tip = self.tr("Let {name} have the screen, to make their secret choices or to chat")
        set_tooltip(self.take_screen, tip.format(name=seat.name))
        self._tick.setVisible(asked and seat.ready)
        self._readiness.setText((self.tr("Ready") if seat.ready else self.tr("Not ready")) if asked else "")
        self._readiness.set_colour(palette.GOOD if seat.ready else None)
        self.kick.setVisible(seat.plays_at is not None if is_here else hosting and asked)
        self.kick.set_label(self.tr("Remove {name} from this game").format(name=seat.name))

    def show_choice(self, seat: SeatInfo) -> None:
        chosen = BY_FILE if seat.controller == Control.FILE else seat.bot
        self.choice.setCurrentIndex(self.choice.findData(chosen) if chosen else 0)

    def _show_own_options(self, lobby: Lobby, scenario: Scenario, button: IconButton) -> None:
        button.setVisible(may_set(scenario, lobby, self._seat))
        given = bool(own_values(scenario, lobby, self._seat))
        button.set_icon("tick" if given else scenario.icon)
        values = summary(scenario, lobby, self._seat) if given else self.tr("Click to choose")
        label = self.tr("{scenario} for seat {n}").format(scenario=declared(scenario.title), n=self._seat + 1)
        button.set_label(f"{label}\n{values}")

    def _show_proxy(self, lobby: Lobby) -> None:
        choices = ", ".join(declared(each.label) for each in self._declaration.seat_options)
        self.proxy.setVisible(bool(choices) and is_proxy(lobby, self._seat))
        self.proxy.set_icon(
            "tick" if any(own_values(self._declaration, lobby, self._seat).values()) else "flag"
        )
        label = self.tr("{choices}: choose for {name}, who plays by file")
        self.proxy.set_label(label.format(choices=choices, name=lobby.seats[self._seat].name))

    def _show_team(self, lobby: Lobby, dressing: bool) -> None:
        team = lobby.seats[self._seat].team
        self._team_name.setText(team_name(team, self._sides))
        self._team_name.setVisible(not dressing and not self._sides)
        self.team.setVisible(dressing)
        teams = len(self._sides) or max(len(lobby.seats), team + 1)
        recounted = self.team.count() != teams
        if recounted:
            self.team.clear()
            self.team.addItems([team_name(each, self._sides) for each in range(teams)])
        if recounted or not self.team.hasFocus():
            self.team.setCurrentIndex(team)

    def _lay_out(self) -> None:
        self._team_name.setIndent(9)
        for widget in (self.team, self._team_name):
            widget.setFixedWidth(_TEAM_WIDTH)
        for holder in (self.choice, self._standing):
            holder.setFixedWidth(_CHOICE_WIDTH)
        for choice in (self.team, self.choice):
            choice.setFont(fonts.font(fonts.LABEL))
            choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + 24)
        standing = QHBoxLayout(self._standing)
        standing.setContentsMargins(6, 0, 0, 0)
        standing.setSpacing(4)
        standing.addWidget(self._tick)
        standing.addWidget(self._readiness, 1)
        standing.addWidget(self.take_screen, 1)
        standing.addWidget(self.kick)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.name)
        words.addWidget(self._note)
        self.setFixedHeight(46)
        row = QHBoxLayout(self)
        row.setContentsMargins(5, 3, 8, 3)
        row.setSpacing(6)
        row.addWidget(self.shield)
        row.addLayout(words, 1)
        row.addWidget(self.proxy)
        for _, button in self.own_options:
            row.addWidget(button)
        for part in (self.team, self._team_name, self.choice, self._standing):
            row.addWidget(part)
