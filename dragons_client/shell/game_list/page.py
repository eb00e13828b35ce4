"""A server's games, or the stored solo ones, beside the evening's standings."""

from itertools import count

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.shell.game_list.questions import GameQuestions
from dragons_client.shell.game_list.row import GameRow
from dragons_client.shell.place import Place
from dragons_client.shell.widgets.hall_page import HallPage, scrolling
from dragons_client.shell.widgets.standings import Standings
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.protocol.messages import GameList, GameState


class GamesPage(HallPage):
    """What the player wants of a game comes from ``questions``."""

    back_wanted = Signal()

    def __init__(self, place: Place) -> None:
        solo, player = place.solo, place.player
        super().__init__("games_page", QSize(900, 560) if solo else QSize(1160, 680), place)
        self.rows: dict[int, GameRow] = {}
        self._place = place
        self._names: set[str] = set()
        self.questions = GameQuestions(self, place)
        self.title.setText(self._title())
        self.subtitle.setText(
            self.tr("Every game is saved as you play.")
            if solo
            else self.tr("You are logged in as {name}.").format(name=player)
        )
        self._empty = Label("", Role.NOTE, size=fonts.SUBHEADING, centred=True)
        self.show_entering(False)
        content = QWidget()
        self._list = QVBoxLayout(content)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.addWidget(self._empty, 1)
        self._list.addStretch()
        self._standings = Standings(tallest=380)
        self._standings.setFixedWidth(270)
        sides = QHBoxLayout()
        sides.setSpacing(12)
        sides.addWidget(scrolling(content), 1)
        sides.addWidget(self._standings, 0, Qt.AlignmentFlag.AlignTop)
        self.body.addLayout(sides)
        back = Button(self.tr("Back"), name="games_back", icon="back")
        set_tooltip(back, self.tr("Back to the start (Esc)"))
        back.clicked.connect(self.back_wanted)
        new = Button(self.tr("New game"), name="new_game", primary=True, icon="plus", size=fonts.HEADING)
        set_tooltip(new, self.tr("Choose a game, and then its seats, bots and options"))
        new.clicked.connect(self.offer_new_game)
        self.buttons.addWidget(back)
        self.buttons.addStretch()
        self.buttons.addWidget(new)
        self.setFocusProxy(new)

    def offer_new_game(self) -> None:
        self.questions.create(self.suggested_name())

    def suggested_name(self) -> str:
        """One that no listed game has."""
        if self._place.solo:
            when = QLocale().toString(QDateTime.currentDateTime(), self.tr("d MMMM, HH:mm"))
            name = self.tr("Begun {when}").format(when=when)
        else:
            name = self.tr("{name}'s game").format(name=self._place.player)
        names = (name if number == 1 else f"{name} ({number})" for number in count(1))
        return next(each for each in names if each not in self._names)

    def show_entering(self, entering: bool) -> None:
        """An empty list must not ask for a new game while a slow server is making one."""
        if entering:
            self._empty.setText(self.tr("Setting up your game…"))
        elif self._place.solo:
            self._empty.setText(self.tr("No games yet.\nPress New game."))
        else:
            self._empty.setText(
                self.tr("No games yet.\nPress New game, or wait here until a friend opens one.")
            )

    def show_games(self, news: GameList) -> None:
        """Rows are kept, so that a change elsewhere takes neither the focus nor a click."""
        games = news.games
        self._names = {game.name for game in games}
        self._standings.show_standings([] if self._place.solo else news.standings)
        for game_id in self.rows.keys() - {game.game_id for game in games}:
            gone = self.rows.pop(game_id)
            gone.hide()
            gone.deleteLater()
        for place, game in enumerate(sorted(games, key=lambda game: game.state is GameState.OVER)):
            row = self.rows.get(game.game_id) or self._new_row(game.game_id, game.game)
            self._list.removeWidget(row)
            self._list.insertWidget(place, row)
            # Tab follows the stacking order.
            row.raise_()
            row.show_game(game)
        self._empty.setVisible(not games)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _title(self) -> str:
        if self._place.companions:
            return self.tr("Your hot-seat games")
        if self._place.by_file:
            return self.tr("Games that you host by file")
        if self._place.solo:
            return self.tr("Your solo games")
        return self.tr("Games on {server}").format(server=self._place.server)

    def _new_row(self, game_id: int, game: str) -> GameRow:
        row = self.rows[game_id] = GameRow(game_id, game)
        row.join_wanted.connect(self.questions.join)
        row.watch_wanted.connect(self.questions.watch)
        row.seat_wanted.connect(self.questions.take_seat)
        row.claim_wanted.connect(self.questions.claim)
        row.delete_wanted.connect(self.questions.delete)
        return row
