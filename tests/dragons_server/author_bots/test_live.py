from msgspec import Raw, json

from dragons_server.author_bots.author_bot import AuthorBot
from dragons_server.author_bots.link import Refused
from dragons_server.author_bots.live import LiveSeat
from shared.protocol.messages import Error, GameState, LiveState, Lobby


class Echo:
    def act(self, view):
        return {"do": "steer", "keys": view["setting"], "number": view["moment"]}


class Line(list):
    refusal = None

    def ask(self, request):
        self.append(json.decode(request.command))
        if self.refusal:
            raise Refused(Error(id=1, code="refused", message=self.refusal))


def lobby(state=GameState.RUNNING):
    return Lobby(**dict.fromkeys(Lobby.__struct_fields__) | {"game": "skysiege", "state": state})


def state(tick, starts_in=0, **whole):
    raw = {"view": Raw(json.encode({"moment": tick, **whole})), "events": Raw(b"[]")}
    return LiveState(
        game_id=1, turn=tick, seat=0, tick_seconds=1, starts_in=starts_in, brief=not whole, **raw
    )


def seated():
    return LiveSeat(AuthorBot(f"{__name__}:Echo", "Echo", None)), Line()


def test_a_bot_is_given_the_newest_view_whole_and_once_a_tick():
    seat, line = seated()
    seat.follow(line, [lobby(), state(1, setting=5), state(2), state(3)])
    seat.follow(line, [state(3)])
    seat.follow(line, [state(4)])
    assert line == [{"do": "steer", "keys": 5, "number": tick} for tick in (3, 4)]


def test_it_is_not_asked_while_the_game_stands():
    seat, line = seated()
    seat.follow(line, [lobby(GameState.PAUSED), state(1, setting=5)])
    seat.follow(line, [lobby(), state(1, starts_in=3)])
    assert line == []


def test_a_refusal_is_reported_and_the_bot_plays_on(capsys):
    seat, line = seated()
    line.refusal = "Not now."
    seat.follow(line, [lobby(), state(1, setting=5)])
    seat.follow(line, [state(2)])
    assert (len(line), capsys.readouterr().err.count("Not now.")) == (2, 2)
