"""One game in the list: who plays, how it stands, and the ways into it that are open to this player."""

from PySide6.QtCore import QDateTime, QLocale, Signal, SignalInstance
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.registry import COVERS
from dragons_client.shell.widgets.backdrop import Picture
from dragons_client.shell.wording import game_title
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, IconButton, Panel, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.registry import DECLARATIONS
from shared.protocol.codes import Pause
from shared.protocol.messages import GameInfo, GameState

_UNKNOWN_COVER = "title/atlas.jpg"
_ICONS = {
    GameState.LOBBY: "people",
    GameState.RUNNING: "sword",
    GameState.PAUSED: "hourglass",
    GameState.OVER: "crown",
}


class GameRow(Panel):
    """Each signal carries the ``GameInfo`` on show."""

    join_wanted = Signal(object)
    watch_wanted = Signal(object)
    seat_wanted = Signal(object)
    claim_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, game_id: int, game: str) -> None:
        super().__init__()
        self._cover = Picture(COVERS.get(game, _UNKNOWN_COVER))
        self._cover.setFixedSize(112, 68)
        self._game: GameInfo | None = None
        self._icon = Icon("people", 18)
        self.name = ElidingLabel("", Role.SUBHEADING)
        self._lock = Icon("lock", 18)
        self._lock.setObjectName(f"locked_{game_id}")
        self._lock.setAccessibleName(self.tr("Needs a password"))
        set_tooltip(self._lock, self._lock.accessibleName())
        self._state = ElidingLabel()
        self._players = ElidingLabel("", Role.DIM)
        self.button = Button(name=f"join_{game_id}", primary=True)
        self.button.setMinimumWidth(120)
        self._watch = Button(self.tr("Watch"), name=f"watch_{game_id}", icon="eye")
        self._take = Button(self.tr("Take a seat"), name=f"take_seat_{game_id}", primary=True)
        self._claim = Button(self.tr("Claim a seat"), name=f"claim_{game_id}", primary=True)
        self._delete = IconButton("cross", self.tr("Delete this game"), name=f"delete_{game_id}")
        set_tooltip(self._watch, self.tr("Follow this game without playing"))
        set_tooltip(self._take, self.tr("Play on from where one of the bots stands"))
        set_tooltip(self._claim, self.tr("This game came from another server. Your code gives you your seat"))
        self._row = self._lay_out()
        self._add(self._delete, self.delete_wanted)
        self._add(self._watch, self.watch_wanted)
        self._add(self._take, self.seat_wanted)
        self._add(self._claim, self.claim_wanted)
        self._add(self.button, self.join_wanted)

    def show_game(self, game: GameInfo) -> None:
        self._game = game
        known = DECLARATIONS.get(game.game)
        self._icon.set_icon(_ICONS[game.state])
        self.name.setText(game.name)
        self._lock.setVisible(game.locked)
        added = [each for each in known.scenarios if each.name in game.scenarios] if known else []
        title = game_title(known, added) if known else game.game
        self._players.setText(" · ".join(filter(None, (title, ", ".join(game.players)))))
        self._state.setText(self._state_of(game) if known else self.tr("Needs a newer version"))
        action = self._action_for(game) if known else ""
        self.button.setText(action)
        set_tooltip(self.button, f"{action}: {game.name}")
        self.button.setVisible(bool(action))
        outsider = known is not None and game.your_seat is None
        self._watch.setVisible(outsider and game.may_watch)
        # One who took a bot's seat by mistake could no longer claim their own. Watch still leads to it.
        self._take.setVisible(outsider and bool(game.bot_seats) and not (game.unclaimed or game.open_seats))
        self._claim.setVisible(outsider and game.unclaimed > 0)
        self._delete.setVisible(game.may_delete)

    def _lay_out(self) -> QHBoxLayout:
        title = QHBoxLayout()
        title.setSpacing(6)
        title.addWidget(self._lock)
        title.addWidget(self.name, 1)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addLayout(title)
        standing = QHBoxLayout()
        standing.setSpacing(6)
        standing.addWidget(self._icon)
        standing.addWidget(self._state, 1)
        words.addLayout(standing)
        words.addWidget(self._players)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 6, 14, 6)
        row.setSpacing(10)
        row.addWidget(self._cover)
        row.addLayout(words, 1)
        return row

    def _add(self, button: Button, wanted: SignalInstance) -> None:
        self._row.addWidget(button)
        button.clicked.connect(lambda: wanted.emit(self._game))

    def _state_of(self, game: GameInfo) -> str:
        if game.state is GameState.LOBBY:
            seats = plural(game.open_seats, self.tr("One open seat"), self.tr("{n} open seats"))
            return seats if game.open_seats else self.tr("Full")
        if game.state is GameState.RUNNING:
            return self.tr("Under way, and open to join") if game.open_seats else self.tr("Under way")
        if game.state is GameState.PAUSED and game.pause not in (None, Pause.SAVED, Pause.UNATTENDED):
            return self.tr("Paused")
        live = DECLARATIONS[game.game].live
        saved = self.tr("Saved {when}") if live else self.tr("Saved at turn {n}, {when}")
        text = saved if game.state is GameState.PAUSED else self.tr("Finished {when}")
        return text.format(n=game.turn, when=self._when(game.saved_ago))

    def _when(self, seconds_ago: float) -> str:
        """By this computer's clock, and as a time of day, which stays true while the list is on show."""
        now = QDateTime.currentDateTime()
        then = now.addSecs(-round(seconds_ago))
        near = {0: self.tr("today at {time}"), 1: self.tr("yesterday at {time}")}
        return near.get(then.daysTo(now), self.tr("on {date} at {time}")).format(
            date=QLocale().toString(then.date(), self.tr("d MMMM yyyy")),
            time=QLocale().toString(then.time(), self.tr("HH:mm")),
        )

    def _action_for(self, game: GameInfo) -> str:
        if game.your_seat is None:
            return self.tr("Join") if game.open_seats and not game.unclaimed else ""
        return self.tr("Look back") if game.state is GameState.OVER else self.tr("Continue")
