"""A server's games, or the stored solo ones: join one, return to one, or make one."""

from PySide6.QtCore import QDateTime, QLocale, QSize, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from dragons_client.net.address import Address
from dragons_client.shell.hall_page import HallPage, scrolling
from dragons_client.shell.wording import declared
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, Dialog, ElidingLabel, Icon, Label, Panel, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.registry import DECLARATIONS
from shared.protocol.limits import LONGEST_GAME_NAME
from shared.protocol.messages import GameInfo, GameState

_ICONS = {
    GameState.LOBBY: "people",
    GameState.RUNNING: "sword",
    GameState.PAUSED: "hourglass",
    GameState.OVER: "crown",
}


class GameRow(Panel):
    def __init__(self, game_id: int) -> None:
        super().__init__()
        self._icon = Icon("people", 38)
        self.name = ElidingLabel("", Role.SUBHEADING)
        self._players = ElidingLabel("", Role.DIM)
        self._state = Label()
        self.button = Button(name=f"join_{game_id}", primary=True)
        self.button.setMinimumWidth(120)
        keeps_room = self.button.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.button.setSizePolicy(keeps_room)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.name)
        words.addWidget(self._players)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 14, 8)
        row.setSpacing(16)
        row.addWidget(self._icon)
        row.addLayout(words, 1)
        row.addWidget(self._state)
        row.addWidget(self.button)

    def show_game(self, game: GameInfo) -> None:
        known = DECLARATIONS.get(game.game)
        self._icon.set_icon(_ICONS[game.state])
        self.name.setText(game.name)
        self._players.setText(f"{declared(known.title) if known else game.game} · {', '.join(game.players)}")
        self._state.setText(self._state_of(game) if known else self.tr("Needs a newer version"))
        action = self._action_for(game) if known else ""
        self.button.setText(action)
        set_tooltip(self.button, f"{action}: {game.name}")
        self.button.setVisible(bool(action))

    def _state_of(self, game: GameInfo) -> str:
        if game.state is GameState.LOBBY:
            seats = plural(game.open_seats, self.tr("One open seat"), self.tr("{n} open seats"))
            return seats if game.open_seats else self.tr("Full")
        if game.state is GameState.PAUSED:
            return self.tr("Saved at turn {n}").format(n=game.turn)
        return self.tr("Finished") if game.state is GameState.OVER else self.tr("Under way")

    def _action_for(self, game: GameInfo) -> str:
        if game.your_seat is None:
            return self.tr("Join") if game.state is GameState.LOBBY and game.open_seats else ""
        return self.tr("Look back") if game.state is GameState.OVER else self.tr("Continue")


class GamesPage(HallPage):
    join_wanted = Signal(object)
    create_wanted = Signal(str, str)
    """Which game, and its name."""
    back_wanted = Signal()

    def __init__(self, server: str, player: str, invitations: list[Address], *, solo: bool) -> None:
        super().__init__("games_page", QSize(860, 560), invitations)
        self.rows: dict[int, GameRow] = {}
        self._player, self._solo = player, solo
        self.title.setText(
            self.tr("Your solo games") if solo else self.tr("Games on {server}").format(server=server)
        )
        self.subtitle.setText(
            self.tr("Every game is saved as you play.")
            if solo
            else self.tr("You are logged in as {name}.").format(name=player)
        )
        nothing = self.tr("No games yet.\nPress New game, or wait here until a friend opens one.")
        self._empty = Label(nothing, Role.NOTE, size=fonts.SUBHEADING, centred=True)
        content = QWidget()
        self._list = QVBoxLayout(content)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.addWidget(self._empty, 1)
        self._list.addStretch()
        self.body.addWidget(scrolling(content))
        back = Button(self.tr("Back"), name="games_back", icon="back")
        set_tooltip(back, self.tr("Back to the start"))
        back.clicked.connect(self.back_wanted)
        new = Button(self.tr("New game"), name="new_game", primary=True, icon="plus", size=fonts.HEADING)
        set_tooltip(new, self.tr("Choose seats, bots and options for a new game"))
        new.clicked.connect(self._ask_for_name)
        self.buttons.addWidget(back)
        self.buttons.addStretch()
        self.buttons.addWidget(new)
        self.setFocusProxy(new)

    @property
    def count(self) -> int:
        return len(self.rows)

    def suggested_name(self) -> str:
        if self._solo:
            when = QLocale().toString(QDateTime.currentDateTime(), self.tr("d MMMM, HH:mm"))
            return self.tr("Begun {when}").format(when=when)
        return self.tr("{name}'s game").format(name=self._player)

    def show_games(self, games: list[GameInfo]) -> None:
        """Rows are kept, so that a change elsewhere takes neither the focus nor a click."""
        for game_id in self.rows.keys() - {game.game_id for game in games}:
            gone = self.rows.pop(game_id)
            gone.hide()
            gone.deleteLater()
        for place, game in enumerate(sorted(games, key=lambda game: game.state is GameState.OVER)):
            row = self.rows.get(game.game_id) or self._new_row(game.game_id)
            self._list.removeWidget(row)
            self._list.insertWidget(place, row)
            row.show_game(game)
        self._empty.setVisible(not games)

    def _new_row(self, game_id: int) -> GameRow:
        row = self.rows[game_id] = GameRow(game_id)
        row.button.clicked.connect(lambda: self.join_wanted.emit(game_id))
        return row

    def _ask_for_name(self) -> None:
        dialog = Dialog(self, self.tr("A new game"), name="new_game_dialog")
        name = QLineEdit(self.suggested_name(), maxLength=LONGEST_GAME_NAME)
        name.selectAll()
        kind = QComboBox()
        for declaration in DECLARATIONS.values():
            kind.addItem(declared(declaration.title), declaration.name)
        fields = ((name, "game_name", self.tr("Name")), (kind, "game_kind", self.tr("Game")))
        for field, object_name, label in fields:
            field.setObjectName(object_name)
            field.setAccessibleName(label)
            dialog.body.addWidget(Label(label, Role.SMALL_CAPS))
            dialog.body.addWidget(field)
        dialog.add_button(self.tr("Cancel"), name="cancel_new_game")
        dialog.add_button(
            self.tr("Create"),
            lambda: self.create_wanted.emit(kind.currentData(), name.text()),
            name="create_game",
            primary=True,
        )
        dialog.open()
