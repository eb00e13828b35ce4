"""Two players and a bot who play one kind of game as fast as they can, and remember what they were told."""

from collections import Counter
from contextlib import suppress
from threading import Event

import msgspec

from dragons_server.bots.registry import new_bot
from dragons_server.games.registry import GAMES
from dragons_server.simulation import Setup, new_match
from shared.dice import Dice
from tests.dragons_server.real_games import SETUPS
from tests.end_to_end.wire_client import PASSWORD

BOT = "normal"


class Party:
    def __init__(self, label, seed=0):
        self.name, options = SETUPS[label]
        self.game = GAMES[self.name]
        self.live = self.game.declaration.live
        # A fast pace has a short count-in, so that short lives see commands too.
        paces = {each.key: each.high // 2 for each in self.game.declaration.options if each.key == "pace"}
        self.options = options | (paces if self.live else {"turn_seconds": 0})
        self.names = [f"{name} {label}" for name in ("Ann", "Bob")]
        self.tokens = {}
        self.counts = Counter()
        self.begun, self.ended, self.created = set(), set(), set()
        self.plans = {}
        """By game, turn and seat: the last acknowledged revision and its plan, then any that is in flight."""
        self.views = {}
        """By game and seat: the last view or state."""
        self.lines = set()
        self.has_played = Event()
        checked = self.game.declaration.checked(self.options, 3)
        sample = new_match(Setup(self.name, [BOT] * 3, checked, self.game.load_rules(None)), 0)
        self._view_type = type(sample.views[0])
        self._hand = new_bot(self.name, "random", Dice.seeded(label, seed))

    def register(self, server):
        for name in self.names:
            client = server.connect()
            client.hello()
            self.tokens[name] = client.ok("register", name=name, password=PASSWORD)["token"]
            client.close()

    def log_in(self, server):
        self.clients = [server.connect() for _ in self.names]
        for name, client in zip(self.names, self.clients, strict=True):
            client.hello()
            client.ok("token_login", token=self.tokens[name])
        listed = self.clients[0].wait_for("games")["games"]
        mine = (game["game_id"] for game in listed if game["your_seat"] == 0 and game["state"] != "over")
        self.game_id = next(mine, None)

    def play(self, server):
        """Until the server dies."""
        with suppress(OSError, EOFError):
            self.log_in(server)
            while True:
                self.sit_down()
                while self.game_id not in self.ended:
                    self.step()
                    self.has_played.set()
                for client in self.clients:
                    client.ok("leave", game_id=self.game_id)
                    client.news.clear()
                self.game_id = None

    def sit_down(self):
        ann = self.clients[0]
        if self.game_id is None:
            setup = {"game": self.name, "name": "Evening", "seats": 3, "bots": [BOT], "options": self.options}
            self.game_id = ann.ok("create_game", **setup)["game_id"]
            self.created.add(self.game_id)
        for client in self.clients:
            client.ok("join", game_id=self.game_id)
        if ann.wait_for("lobby", game_id=self.game_id)["state"] == "lobby":
            ann.ok("start", game_id=self.game_id)
        self.begun.add(self.game_id)
        if self.live:
            ann.ask("resume", game_id=self.game_id)
        for seat in (0, 1):
            self._take(seat, self.clients[seat].wait_for("state" if self.live else "view"))

    def step(self):
        """One turn, or one change of a live game."""
        text = f"line {len(self.lines)}"
        self.clients[0].ok("say", game_id=self.game_id, text=text)
        self.lines.add((self.game_id, text))
        self.counts["chat lines"] += 1
        for seat in (0, 1):
            (self._command if self.live else self._plan)(seat)
        for seat, client in enumerate(self.clients):
            self._take(seat, client.wait_for("state" if self.live else "view"))
            for news in client.news:
                if news["type"] == "lobby" and news["state"] == "over":
                    self.ended.add(news["game_id"])
                elif news["type"] in ("state", "view"):
                    self._take(seat, news)
            client.news.clear()

    def _take(self, seat, shown):
        key = (shown["game_id"], seat)
        before = self.views.get(key)
        if before and not self.live:
            assert shown["turn"] >= before["turn"], f"game {key[0]} went back from turn {before['turn']}"
            same = shown["turn"] > before["turn"] or shown["view"] == before["view"]
            assert same, f"turn {shown['turn']} of game {key[0]} has changed"
        self.views[key] = shown | {"view": before["view"] | shown["view"]} if shown.get("brief") else shown
        if any(news["type"] == "lobby" and news["state"] == "over" for news in self.clients[seat].news):
            self.ended.add(key[0])

    def _view(self, seat):
        data = msgspec.json.encode(self.views[self.game_id, seat]["view"])
        return msgspec.json.decode(data, type=self._view_type)

    def _command(self, seat):
        if not self.views[self.game_id, seat]["starts_in"] and (wish := self._hand.act(self._view(seat))):
            answer = self.clients[seat].ask("command", game_id=self.game_id, command=_plain(wish))
            self.counts["commands"] += answer["type"] == "ok"

    def _plan(self, seat):
        shown, view = self.views[self.game_id, seat], self._view(seat)
        stored = msgspec.json.decode(msgspec.json.encode(shown["plan"]), type=self.game.plan_type)
        sent = self.plans.setdefault((self.game_id, shown["turn"], seat), [None])
        for revision, ready in enumerate((False, False, True), shown["revision"] + 1):
            upload = _plain(self._hand.plan(view))
            stored, _ = self.game.check_plan(view, stored, upload)
            sent.append((revision, ready, _plain(stored)))
            fields = {"turn": shown["turn"], "plan": upload, "revision": revision, "ready": ready}
            answer = self.clients[seat].ask("plan", game_id=self.game_id, **fields)
            if answer.get("code") == "turn_over":
                # The other was ready before the crash, or this seat is out.
                sent.pop()
                return
            assert answer["type"] == "ok", answer
            sent[:] = sent[-1:]
            self.counts["plans"] += 1


def _plain(struct):
    return msgspec.json.decode(msgspec.json.encode(struct))
