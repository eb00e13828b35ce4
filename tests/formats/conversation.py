"""Clients' talk with a server that holds a recorded store: how it is recorded, and heard again."""

import msgspec

from dragons_server.bots.registry import new_bot
from dragons_server.games.registry import GAMES
from shared.dice import Dice
from shared.protocol.limits import PROTOCOL
from tests.dragons_server.games.test_conformance import facts_of
from tests.end_to_end.wire_client import PASSWORD
from tests.formats.shelf import FINISHED, LOBBY, RUNNING

_WORDS = ("type", "code", "state", "pause", "controller")
"""Fields whose values clients act on."""


class Talk:
    """Each request is followed by a second on the clock."""

    def __init__(self, rig):
        self.rig, self.clients, self.sent = rig, {}, []

    def send(self, who, request):
        if who not in self.clients:
            self.clients[who] = self.rig.connect()
        self.sent.append((who, request))
        self.clients[who].send_frame(msgspec.json.encode(request))
        self.rig.play(1)
        return next(each for each in self.clients[who].heard() if each.get("id") == request["id"])

    def ask(self, who, kind, expect="ok", **fields):
        answer = self.send(who, {"type": kind, "id": len(self.sent), **fields})
        assert answer.get("code", answer["type"]) == expect, (kind, answer)
        return answer

    def heard(self):
        return {who: client.heard() for who, client in self.clients.items()}


def converse(rig):
    """Every kind of request."""
    talk = Talk(rig)
    for who in ("Ann", "Bob", "Cat"):
        talk.ask(who, "hello", "welcome", protocol=PROTOCOL)
    _log_in(talk)
    _play(talk)
    _set_up(talk)
    if not rig.declaration.live:
        _by_file(talk)
    talk.ask("Ann", "figures", game_id=FINISHED, turn=1)
    talk.ask("Ann", "replay", game_id=FINISHED, turn=2, seat=0)
    return talk


def _log_in(talk):
    talk.ask("Ann", "ping")
    talk.ask("Ann", "solo_login", "not_allowed", secret="none", name="Ann")
    talk.ask("Ann", "login", name="Ann", password=PASSWORD)
    talk.ask("Cat", "register", name="Cat", password=PASSWORD)
    talk.ask("Cat", "change_password", old_password=PASSWORD, new_password="another")
    token = talk.ask("Bob", "login", name="Bob", password=PASSWORD)["token"]
    talk.ask("Bob again", "hello", "welcome", protocol=PROTOCOL)
    talk.ask("Bob again", "token_login", token=token)


def _play(talk):
    rig, at = talk.rig, {"game_id": RUNNING}
    game, world = GAMES[rig.name], rig.world(RUNNING)
    bot, view = new_bot(rig.name, "hard", Dice.seeded(1)), game.view(world, 0)
    talk.ask("Ann", "join", **at)
    talk.ask("Bob again", "join", **at)
    talk.ask("Cat", "watch", **at)
    talk.ask("Ann", "pause", **at)
    talk.ask("Ann", "resume", **at)
    talk.ask("Ann", "say", **at, text="to all")
    talk.ask("Ann", "say", **at, text="to Bob", to="seat", seat=1)
    if game.declaration.live:
        talk.ask("Ann", "command", **at, command=msgspec.to_builtins(bot.act(view)))
    else:
        turn, plan = talk.clients["Ann"].view["turn"], msgspec.to_builtins(bot.plan(view))
        if game.steps:
            tries = (facts_of(rig.name).with_a_step(view, [], game.plan_type(), bot.dice) for _ in range(5))
            talk.ask("Ann", "plan", **at, turn=turn, plan={"steps": [_step_of(each) for each in tries]})
            assert talk.clients["Ann"].heard("revealed")
            del plan["steps"]
        talk.ask("Ann", "plan", **at, turn=turn, plan=plan, revision=20, ready=True)
        talk.ask("Bob again", "plan", **at, turn=turn, plan={}, ready=True, final=True)
        talk.ask("Ann", "plan", "turn_over", **at, turn=turn, plan={})
        talk.ask("Ann", "fight", "stale_move", **at, turn=turn, battle=0, move=None)
    talk.ask("Cat", "claim_seat", "bad_claim", **at, code="AAAA-AAAA-AAAA")
    talk.ask("Bob again", "leave", **at)
    talk.ask("Ann", "give_seat", **at, seat=1, name="Cat")
    talk.ask("Bob again", "take_over", **at, seat=2)
    talk.ask("Ann", "pause", **at)
    talk.ask("Bob again", "logout")


def _step_of(plan):
    return msgspec.to_builtins(plan.steps[0])


def _set_up(talk):
    talk.ask("Ann", "delete_game", game_id=LOBBY)
    made = talk.ask("Ann", "create_game", game=talk.rig.name, name="New", seats=3, options=talk.rig.options)
    at = {"game_id": made["game_id"]}
    talk.ask("Cat", "join", **at)
    talk.ask("Cat", "set_ready", **at, ready=True)
    dress = {"team": 0} if talk.rig.declaration.sides else {"colour": 9}
    talk.ask("Cat", "dress_seat", **at, seat=1, emblem=3, **dress)
    talk.ask("Cat", "start", "not_host", **at)
    talk.ask("Cat", "add_companion", "not_allowed" if talk.rig.declaration.live else "ok", **at, name="Kim")
    talk.ask("Cat", "change_seat", **at, seat=1)
    if not talk.rig.declaration.live:
        talk.ask("Cat", "kick", **at, seat=2)
    talk.ask("Ann", "set_seat", **at, seat=2, bot="easy")
    talk.ask("Ann", "set_options", **at, options={"full_sight": True})
    if ways := list(_ways_to_seat_options(talk.rig.declaration, talk.clients["Ann"].lobby["options"])):
        public, own = ways[0]
        talk.ask("Ann", "set_options", **at, options=public)
        talk.ask("Ann", "set_seat_options", **at, seat=0, options=own)
    talk.ask("Ann", "kick", **at, seat=1)
    talk.ask("Ann", "start", **at)
    if talk.rig.declaration.sides:
        talk.ask("Bob again", "login", name="Bob", password=PASSWORD)
        talk.ask("Bob again", "join", **at)


def _by_file(talk):
    """A new game has new keys, so no recorded orders would do here. ``post.py`` has real ones."""
    made = talk.ask("Ann", "create_game", game=talk.rig.name, name="Slow", seats=2, options=talk.rig.options)
    at = {"game_id": made["game_id"]}
    talk.ask("Ann", "set_seat", **at, seat=1, by_file="Eve")
    talk.ask("Ann", "start", **at)
    talk.ask("Ann", "export_turn", **at, seat=1)
    talk.ask("Ann", "import_orders", "bad_file", **at, file="")
    talk.ask("Ann", "run_turn", **at, turn=1)


def _ways_to_seat_options(declaration, options):
    for scenario in declaration.scenarios_in(options):
        for option in scenario.options:
            for value, _ in getattr(option, "choices", ()):
                if scenario.chooser(options | {option.key: value}):
                    yield {option.key: value}, {each.key: each.default for each in scenario.seat_options[:1]}


def repeated(rig, recording):
    """What the recorded clients would hear today."""
    talk, tokens = Talk(rig), {}
    for who, request in recording["sent"]:
        fresh = {"token": tokens[request["token"]]} if "token" in request else {}
        answer = talk.send(who, request | fresh)
        then = next(each for each in recording["heard"][who] if each.get("id") == request["id"])
        tokens[then.get("token")] = answer.get("token")
    return talk.heard()


def missed(then, now):
    """What a client was given then and is not now. More may be sent, and values may differ."""
    return sorted(f"{who}: {each}" for who in then for each in _shape(then[who]) - _shape(now[who]))


def _shape(messages):
    """Only the first view comes from the recorded world. What is in later ones is up to today's rules."""
    shape, views = set(), 0
    for message in messages:
        views += "view" in message
        kept = {k: v for k, v in message.items() if views < 2 or k not in ("view", "plan", "log", "events")}
        shape.update(_fields(kept, f"{message['type']} {message.get('id', '')}"))
    return shape


def _fields(value, path):
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            if key in _WORDS and isinstance(each, str):
                yield f"{path}.{key} = {each}"
            yield from _fields(each, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            yield from _fields(each, f"{path}[]")
    elif value is not None:
        yield f"{path} is {'a number' if type(value) in (int, float) else type(value).__name__}"
