"""What a player is asked on the way from the list into a game: a name, a password, a seat or a code."""

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from dragons_client.shell.game_list.chooser import CARD_WIDTH, GameChooser
from dragons_client.shell.place import Place
from dragons_client.shell.refusals import refusal_text
from dragons_client.shell.widgets.fields import Dropdown, add_field
from dragons_client.theme.widgets import Dialog, Label, Role
from dragons_client.theme.widgets.dialog import tell
from dragons_client.theme.wording import set_tooltip
from shared.games.registry import DECLARATIONS
from shared.protocol.errors import Code
from shared.protocol.limits import LONGEST_GAME_NAME, LONGEST_PASSWORD
from shared.protocol.messages import Error, GameInfo
from shared.protocol.requests import ClaimSeat, DeleteGame, Join, Request, TakeOver, Watch

_Knock = Join | Watch | TakeOver
_LONGEST_CODE = 100


class GameQuestions(QObject):
    entry_wanted = Signal(object)
    """A request that is answered like ``Join``."""
    create_wanted = Signal(str, str, str)
    """Which game, its name and its password."""
    play_wanted = Signal(str, str)
    """Which game and its name. It is to begin at once, with no lobby."""
    deletion_wanted = Signal(object)
    """A ``DeleteGame``."""

    def __init__(self, page: QWidget, place: Place) -> None:
        super().__init__(page)
        self._page, self._solo = page, place.solo
        takes_turns = bool(place.companions) or place.by_file
        self._is_alone = place.solo and not takes_turns
        self._offered = [each for each in DECLARATIONS.values() if not (takes_turns and each.live)]
        self._last_created = next(iter(DECLARATIONS))

    def create(self, suggested_name: str) -> None:
        width = min(CARD_WIDTH * len(self._offered) + 70, self._page.window().width() - 48)
        dialog = Dialog(self._page, self.tr("A new game"), name="new_game_dialog", width=width)
        chooser = GameChooser(self._offered, self._last_created)
        dialog.body.addWidget(chooser)
        name = QLineEdit(suggested_name, maxLength=LONGEST_GAME_NAME)
        # Its maker has to tell it to the room, so it is not hidden.
        password = QLineEdit(maxLength=LONGEST_PASSWORD, placeholderText=self.tr("None: anyone may join"))
        add_field(dialog, name, "game_name", self.tr("Name"))
        if not self._solo:
            add_field(dialog, password, "game_password", self.tr("Password"))

        def create() -> None:
            self._last_created = chooser.card.game
            self.create_wanted.emit(chooser.card.game, name.text(), password.text())

        def play() -> None:
            self._last_created = chooser.card.game
            self.play_wanted.emit(chooser.card.game, name.text())

        dialog.add_button(self.tr("Cancel"), name="cancel_new_game")
        if self._is_alone:
            button = dialog.add_button(self.tr("Seats and options"), create, name="create_game")
            set_tooltip(button, self.tr("Choose the bots, the map and the rules first"))
            button = dialog.add_button(self.tr("Play"), play, name="play_now", primary=True)
            set_tooltip(button, self.tr("Begin at once, against normal bots"))
        else:
            button = dialog.add_button(self.tr("Create"), create, name="create_game", primary=True)
        chooser.settled.connect(button.click)
        dialog.open()
        chooser.card.setFocus()

    def join(self, game: GameInfo) -> None:
        self._knock(game, Join(game_id=game.game_id))

    def watch(self, game: GameInfo) -> None:
        self._knock(game, Watch(game_id=game.game_id))

    def take_seat(self, game: GameInfo) -> None:
        text = self.tr("You play on from where the bot stands. You can do this once in a game.")
        dialog = Dialog(self._page, self.tr("Take a bot's seat"), text, name="take_seat_dialog")
        seats = Dropdown()
        for seat in game.bot_seats:
            seats.addItem(self.tr("Seat {n}").format(n=seat + 1), seat)
        add_field(dialog, seats, "bot_seat", self.tr("Seat"))
        dialog.add_button(self.tr("Cancel"), name="cancel_take_seat")
        dialog.add_button(
            self.tr("Take it"),
            lambda: self._knock(game, TakeOver(game_id=game.game_id, seat=seats.currentData())),
            name="confirm_take_seat",
            primary=True,
        )
        dialog.open()

    def claim(self, game: GameInfo) -> None:
        self._ask_for_code(ClaimSeat(game_id=game.game_id, code=""))

    def delete(self, game: GameInfo) -> None:
        text = self.tr("“{name}” will be gone for everyone, and cannot be brought back.")
        dialog = Dialog(
            self._page, self.tr("Delete this game?"), text.format(name=game.name), name="delete_dialog"
        )
        deletion = DeleteGame(game_id=game.game_id)
        dialog.add_button(
            self.tr("Delete"), lambda: self.deletion_wanted.emit(deletion), name="confirm_delete"
        )
        dialog.add_button(self.tr("Keep it"), name="keep_game", primary=True)
        dialog.open()

    def refused(self, request: Request, error: Error) -> None:
        """Asks again for a password or a code that was wrong, and otherwise says why."""
        if error.code == Code.GAME_PASSWORD and isinstance(request, _Knock):
            self._ask_for_password(request, refusal_text(error))
        elif error.code == Code.BAD_CLAIM and isinstance(request, ClaimSeat):
            self._ask_for_code(request, refusal_text(error))
        else:
            tell(self._page, self.tr("That did not work"), refusal_text(error), name="refusal")

    def turned_out(self, game: str, *, kicked: bool) -> None:
        text = self.tr("The host removed you from “{name}”.") if kicked else self.tr("“{name}” was closed.")
        tell(self._page, self.tr("Back at the list"), text.format(name=game), name="turned_out")

    def _knock(self, game: GameInfo, request: _Knock) -> None:
        if game.locked and game.your_seat is None:
            self._ask_for_password(request)
        else:
            self.entry_wanted.emit(request)

    def _ask_for_password(self, request: _Knock, problem: str = "") -> None:
        text = self.tr("Ask its host for the password.")
        dialog = Dialog(self._page, self.tr("This game is locked"), text, name="game_password_dialog")
        field = QLineEdit(request.password, echoMode=QLineEdit.EchoMode.Password, maxLength=LONGEST_PASSWORD)
        add_field(dialog, field, "game_password", self.tr("Password"))
        self._open_with_answer(dialog, field, request, "password", problem)

    def _ask_for_code(self, request: ClaimSeat, problem: str = "") -> None:
        text = self.tr("Whoever brought this game to the server has a code for each player.")
        dialog = Dialog(self._page, self.tr("Claim your seat"), text, name="claim_dialog")
        field = QLineEdit(request.code, maxLength=_LONGEST_CODE)
        add_field(dialog, field, "claim_code", self.tr("Code"))
        self._open_with_answer(dialog, field, request, "code", problem)

    def _open_with_answer(
        self, dialog: Dialog, field: QLineEdit, request: _Knock | ClaimSeat, key: str, problem: str
    ) -> None:
        if problem:
            dialog.body.addWidget(Label(problem, Role.WARNING, wrap=True))
        dialog.add_button(self.tr("Cancel"), name="cancel_entry")
        dialog.add_button(
            self.tr("Go in"),
            lambda: self.entry_wanted.emit(msgspec.structs.replace(request, **{key: field.text()})),
            name="confirm_entry",
            primary=True,
        )
        dialog.open()
