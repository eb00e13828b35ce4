"""A mock server that spoils what a real one said, and feeds it to the real window.

``python -m tests.dragons_client.nonsense FIRST COUNT`` runs that many seeds for each game.
"""

import copy
import faulthandler
import json
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import msgspec
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from dragons_client.games.interface import TurnTable
from dragons_client.net.address import Address
from dragons_client.net.transport import Identity
from dragons_client.shell.invocation import Invocation
from dragons_client.shell.safety_net import safety_net
from dragons_client.shell.window import Window
from dragons_client.theme.style import apply_theme
from dragons_server.games.interface import TurnGame
from dragons_server.games.registry import GAMES
from shared.dice import Dice
from shared.protocol.requests import Join, Login
from tests.dragons_server.games.test_conformance import facts_of
from tests.dragons_server.real_games import SETUPS, RealRig

VIEWS = ("view", "state")
NUMBERS = [-1, 0, 1, 2, 7, 33, 255, 256, 1000, 65536, 10**7, 2**31 - 1, 2**31, -(2**31), 2**53, 2**63, 10**40]
TEXTS = [
    "",
    " ",
    "x" * 300,
    "x" * 200_000,
    "a b\n" * 50_000,
    "{0}{x}%s%1",
    "<img src=x>",
    "../../x",
    "\0\x1b\u202e",
]
ANYTHING = [None, True, 0.5, -1e308, 1e308, "x", -1, [], {}, [[]], [None], {"type": "x"}]
BROKEN = [b"\xff\xff\xff\xff", b"\0\0\0\0", b"\0\0\0\2\xff\xfe", b"\0\0\0\2[]", b"\0\1\0\0" + b"[" * 65536]


def frame(message):
    payload = json.dumps(message).encode()
    return len(payload).to_bytes(4) + payload


class Recording:
    """All that a host, and a spectator who takes over a bot, are sent in one whole game."""

    def __init__(self, path, setup):
        rig = RealRig(path, setup)
        ann, bob = rig.player("Ann"), rig.player("Bob")
        bob.game_id = self.game_id = rig.open(ann, 4, ["hard", "normal", "random"], allow_takeover=True)
        bob.do("watch")
        ann.do("say", text="Welcome")
        ann.do("start")
        players, steps = [ann], 0
        while ann.lobby["state"] != "over":
            if steps == 0 and isinstance(game := GAMES[rig.name], TurnGame) and game.steps:
                _make_steps(rig, ann)
            rig.step(*players)
            if (steps := steps + 1) == 5:
                bob.do("take_over", seat=bob.listed["bot_seats"][0])
                players.append(bob)
        self.answers = {"replay": ann.do("replay", turn=2), "figures": ann.do("figures", turn=1)}
        rare = [
            {"type": "last_call", "turn": 3},
            {"type": "handback", "first_turn": 1, "last_turn": 3},
            {"type": "notice", "code": "paused_by_error", "message": "Turn 3 failed."},
            {"type": "error", "id": None, "code": "malformed", "message": "No."},
            {"type": "farewell", "code": "kicked", "message": "Go."},
            {"type": "welcome", "protocol": 1, "server": "Attic", "server_id": "1", "version": "1"},
        ]
        self.rare = [each | {"game_id": self.game_id} for each in rare]
        self.findings = ann.heard("revealed")
        self.streams = [[each for each in one.heard() if each["type"] != "ok"] for one in (ann, bob)]
        rig.database.close()

    def moment(self, dice):
        """The latest message of each type at some moment, in the order of a joiner's."""
        stream = dice.choice(self.streams)
        first_view = next(n for n, each in enumerate(stream) if each["type"] in VIEWS)
        views = [n + 1 for n, each in enumerate(stream) if each["type"] in VIEWS]
        cut = dice.choice([first_view - 2, views[-1], *dice.choices(views, k=3)])
        latest = {}
        for each in stream[:cut]:
            # A joiner's view is whole.
            whole = (
                {"view": latest["state"]["view"] | each["view"], "brief": False} if each.get("brief") else {}
            )
            latest[each["type"]] = each | whole
        return [latest[kind] for kind in ("games", "lobby", *VIEWS, "chat", "announcement") if kind in latest]


def _make_steps(rig, player):
    game, dice = GAMES[rig.name], Dice.seeded("steps")
    view = game.view(rig.world(player.game_id), 0)
    while not player.heard("revealed"):
        plan = facts_of(rig.name).with_a_step(view, [], game.standing_plan(view), dice)
        player.plan(msgspec.to_builtins(plan))


def _weight(value):
    return 0.5 if isinstance(value, str) else 1 + min(len(json.dumps(value)), 400) ** 0.5


def spoiled(value, dice, depth=0):
    """A copy with one part changed, mostly to a value of the right type, as only those get far."""
    if isinstance(value, dict | list) and value and (not depth or dice.random() < 0.9):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        keys = [key for key in keys if key not in ("type", "id") or "area" in value] or list(keys)
        (key,) = dice.choices(keys, [_weight(value[key]) for key in keys])
        value = copy.copy(value)
        value[key] = spoiled(value[key], dice, depth + 1)
        return value
    if dice.random() < 0.1:
        return dice.choice(ANYTHING)
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return dice.choice([*TEXTS, value[4:], value * 2, "/" * len(value)])
    if isinstance(value, list):
        return dice.choice([[], value[1:], value * 2, value[::-1], value[:1] * 3000])
    if isinstance(value, dict):
        pairs = dice.sample(list(value.items()), len(value))
        return dict(pairs[1:]) | dice.choice([{}, {"999": pairs[0][1] if pairs else 1}])
    return dice.choice(NUMBERS)


class Mock:
    """Stands in for the socket. It answers every request, and a ``join`` with ``news``."""

    def __init__(self, recording):
        self.recording, self.news, self.spoil = recording, [], lambda answer: answer
        self.receiver = None

    def dial(self, parent, address, receiver):
        self.receiver = receiver
        QTimer.singleShot(0, lambda: receiver.secured(Identity("1", "ab" * 32)))
        return self

    def close(self):
        self.receiver = None

    def say(self, data):
        receiver = self.receiver
        QTimer.singleShot(0, lambda: receiver and receiver is self.receiver and receiver.received(data))

    def write(self, data):
        request = json.loads(data[4:])
        kind, ok = request["type"], {"type": "ok", "id": request.get("id")}
        if kind == "hello":
            answers = [self.recording.rare[-1]]
        elif kind in ("login", "token_login"):
            answers = [ok | {"name": "Ann", "token": "t"}, {"type": "games", "games": []}]
        elif kind in ("join", "watch"):
            answers = [ok | {"game_id": self.recording.game_id}, *self.news]
        elif kind in self.recording.answers:
            answers = [self.spoil(self.recording.answers[kind]) | ok]
        else:
            answers = [ok]
        self.say(b"".join(map(frame, answers)))


class Trial:
    """One window, logged in to the mock, under the safety net as in the real program."""

    def __init__(self, window, mock):
        self.window, self.mock = window, mock
        self.longest_wait = 0

    def do(self, action=lambda: None):
        """From the event loop, as a player's click would be, and then lets all that follows happen."""
        QTimer.singleShot(0, action)
        for _ in range(5):
            began, loop = time.thread_time(), QEventLoop()
            QTimer.singleShot(2, loop.quit)
            loop.exec()
            self.longest_wait = max(self.longest_wait, time.thread_time() - began)

    def until(self, condition):
        for _ in range(100):
            if condition():
                return
            self.do()
        raise AssertionError(f"the window is stuck, and shows: {self.text()[:1000]}")

    def sees(self, name):
        return next((each for each in self.window.findChildren(QWidget, name) if each.isVisible()), None)

    def text(self):
        return "\n".join(each.text() for each in self.window.findChildren(QLabel) if each.isVisible())

    def log_in(self):
        entrance = self.window.entrance
        self.do(lambda: entrance.join(Address("127.0.0.1")))
        self.until(lambda: entrance.place.server)
        self.do(lambda: entrance.session.log_in(Login(name="Ann", password="x")))
        self.until(lambda: self.window.visit and self.window.visit.games_page.isVisible())

    def sit_down(self, news):
        self.mock.news = news
        self.do(lambda: self.window.visit.enter(Join(game_id=self.mock.recording.game_id)))

    def look_round(self, dice):
        """Opens some of the game's screens, as each reads other parts of a view."""
        if (sitting := self.window.visit.sitting) is None:
            return
        table = sitting.frame.table
        ways = [table.open_encyclopedia, sitting.frame.journal.toggle_log]
        if isinstance(table, TurnTable):
            ways += [lambda key=tab.key: table.open_tab(key) for tab in table.tabs()]
        if self.window.visit.lobby.outcome:
            ways += [table.charts_wanted.emit, table.replay_wanted.emit] * 3
        for way in dice.sample(ways, 2):
            if self.window.visit.sitting is sitting and not self.sees("connection_lost"):
                self.do(way)

    def run(self, seed):
        """Counts how the window takes ten pieces of nonsense. Raises unless the player gets over each."""
        dice, mock, verdicts = random.Random(seed), self.mock, Counter()
        sound = mock.recording.moment(dice)
        victim = dice.choice(sound[1:3])
        for number in range(10):
            mock.spoil = lambda answer: spoiled(answer, dice)
            if number:
                mock.say(self._nonsense(sound, dice))
                self.do()
            else:
                self.sit_down([spoiled(each, dice) if each is victim else each for each in sound])
                mock.news = sound
            self.look_round(dice)
            mock.spoil = lambda answer: answer
            verdicts[self.get_over_it()] += 1
        self.leave()
        self.log_in()
        return verdicts

    def get_over_it(self):
        """Presses Reconnect where the window asks for that, and says why it asked."""
        verdict = "carried on"
        # What a refused message has left behind may still trip a screen, and only that clears the pages.
        for _ in range(3):
            self.do()
            self.until(lambda: self.window.entrance.session.is_open or self.sees("connection_lost"))
            if not (dialog := self.sees("connection_lost")):
                return verdict
            print("Told:", dialog.text.text().split("\n\n")[0], file=sys.stderr)
            verdict = "caught by the net" if "makes no sense" in dialog.text.text() else "refused"
            button = self.sees("reconnect")
            assert self.window.rect().contains(button.mapTo(self.window, button.rect().center()))
            self.do(button.click)
        raise AssertionError(f"a sound game does not come back: {self.text()[:1000]}")

    def leave(self):
        self.do(self.window.visit.exit_wanted.emit)
        if button := self.sees("give_up"):
            self.do(button.click)
        self.until(lambda: self.window.visit is None)

    def _nonsense(self, sound, dice):
        recording, luck = self.mock.recording, dice.random()
        message = dice.choice([*sound, *sound[1:3] * 2, *sound[2:3] * 6, dice.choice(recording.rare)])
        if luck > 0.85 and recording.findings and (views := [m for m in sound if m["type"] == "view"]):
            message = recording.findings[0] | {"turn": views[0]["turn"]}
        if luck < 0.02:
            return dice.choice(BROKEN)
        if luck < 0.07:
            return frame(message) * 20
        if luck < 0.17:
            return b"".join(map(frame, dice.sample(dice.choice(recording.streams), 4)))
        return frame(spoiled(message, dice))


@contextmanager
def trial(folder, recording, **net):
    apply_theme(QApplication.instance())
    mock = Mock(recording)
    with patch("dragons_client.shell.start.entrance.TlsTransport", mock.dial):
        window = Window(Invocation(data_dir=folder, discovery=False))
        window.resize(1366, 768)
        window.show()
        try:
            with safety_net(window.break_off, **net):
                each = Trial(window, mock)
                each.log_in()
                yield each
        finally:
            window.entrance.leave()
            window.quit()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def main(first, count):
    faulthandler.enable()
    QApplication(["nonsense", "-platform", "offscreen"])
    for setup in SETUPS:
        with tempfile.TemporaryDirectory() as folder:
            verdicts = Counter()
            with trial(Path(folder), Recording(Path(folder, "store"), setup)) as each:
                for seed in range(first, first + count):
                    print(setup, "seed", seed, file=sys.stderr, flush=True)
                    faulthandler.dump_traceback_later(120, exit=True)
                    verdicts += each.run(seed)
            print(f"{setup}: {dict(verdicts)}; longest wait {each.longest_wait:.1f} s", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
