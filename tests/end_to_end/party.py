"""A real server with people at it: some at real windows, and the rest of the crowd on the wire."""

from contextlib import ExitStack

from tests.end_to_end.player import Key, Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess

MARKUP = "<img src=x>"


class Guest(Player):
    """A player who also knows the list of games, the chat and the host's controls."""

    def row(self, name):
        rows = self.find("games_page").rows
        self.wait(lambda: any(row.name.text() == name for row in rows.values()), f"the game {name}")
        return next(game_id for game_id, row in rows.items() if row.name.text() == name)

    def press_in_row(self, button, name):
        self.click(f"{button}_{self.row(name)}")

    def answer(self, field, text):
        self.fill(field, text)
        self.press(Key.Key_Return)

    def say(self, text, to="To everyone"):
        self.wait(lambda: self.find("chat_to").findText(to) >= 0, to)
        self.choose("chat_to", to)
        self.answer("chat_field", text)

    def chat(self):
        return self.find("chat_lines").toPlainText().splitlines()

    def wait_for_chat(self, line):
        self.wait(lambda: line in self.chat(), f"{line!r} in the chat")

    def wait_for_status(self, status):
        self.wait(lambda: status in self.find("shields").accessibleDescription().splitlines(), status)


class Party(ExitStack):
    def __init__(self, qtbot, folder, kind=Guest, arguments=()):
        super().__init__()
        self._qtbot, self._folder, self._kind = qtbot, folder, kind
        self.server = self.enter_context(ServerProcess(folder / "server", arguments=arguments))

    def window(self, name):
        """Registered, and at the list of games."""
        guest = self.enter_context(self._kind(self._qtbot, self._folder, name))
        guest.connect(f"{ADDRESS}:{self.server.port}")
        guest.register()
        return guest

    def wire(self, name, game_id=None, how="join"):
        client = self.server.player(name)
        if game_id is not None:
            client.ok(how, game_id=game_id)
        return client


def open_game(host, name="Evening", seats=2, bots=(), password="", **options):
    """Has a client on the wire open an untimed game, and returns its id."""
    given = {"seats": seats, "bots": list(bots), "options": {"turn_seconds": 0} | options}
    return host.ok("create_game", game="talisman", name=name, password=password, **given)["game_id"]


def end_turn(client, game_id, turn):
    client.ok("plan", game_id=game_id, turn=turn, plan={}, ready=True)
