import random

import pytest
from msgspec import Raw
from msgspec.structs import replace

from shared.protocol import packing
from shared.protocol.codec import encode, framed
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import Chat, ChatLine, GameState, Lobby, TurnView
from shared.protocol.packing import Inbox, Outbox

LAND = random.Random(1).randbytes(20_000).hex()


def view(turn=1, land=LAND, seat=0, game_id=1):
    body = Raw(b'{"month":%d,"land":"%s"}' % (turn, land.encode()))
    rest = {"seconds_left": None, "plan": Raw(b"{}"), "revision": 0, "ready": False, "log": []}
    return TurnView(game_id=game_id, turn=turn, seat=seat, view=body, **rest)


def lobby(**fields):
    same = {"game_id": 1, "game": "toy", "name": "Friday", "state": GameState.RUNNING, "pause": None}
    same |= {"host": 0, "your_seat": 0, "may_take_over": False, "seats": [], "options": {}, "turn": 1}
    return Lobby(**same, seconds_left=None, outcome=None, **fields)


def sent(*messages):
    return list(map(Outbox().encode, messages))


def refusal_of(stream):
    with pytest.raises(Refusal) as caught:
        list(Inbox().feed(stream))
    return caught.value


@pytest.mark.parametrize("step", [1, 7, 10**6])
def test_what_is_unpacked_is_the_plain_json_however_the_stream_is_cut(step):
    dice = random.Random(step)
    choices = [view(n, LAND[n:400], seat, game) for n in (1, 2) for seat in (0, 1, None) for game in (1, 2)]
    choices += [lobby(), lobby(seat_options={"breed.0": "swift"}), Chat(game_id=1, lines=[])]
    choices += [lobby(spectators=[',"seat_options":'], seat_options={"breed.0": ',"seat_options":'})]
    messages = dice.choices(choices, k=150)
    stream, inbox = b"".join(sent(*messages)), Inbox()
    read = [each for at in range(0, len(stream), step) for each in inbox.feed(stream[at : at + step])]
    assert read == [encode(each)[4:] for each in messages]


def test_a_view_costs_only_what_has_changed_whatever_came_between():
    first, _, second = sent(view(1), lobby(), view(2, LAND[:9000] + "news" + LAND[9000:]))
    assert (len(first) > 20_000, len(second) < 200) == (True, True)


@pytest.mark.parametrize("other", [{"seat": 1}, {"seat": None}, {"game_id": 2}])
def test_a_frame_owes_nothing_to_what_another_seat_was_sent(other):
    assert sent(view(**other), view())[1] == sent(view())[0]


def test_chat_is_neither_packed_nor_packed_against():
    line = ChatLine(number=1, turn=1, name="Eve", seat=1, to="all", to_seat=None, text=LAND[:500])
    chat = Chat(game_id=1, lines=[line])
    first, second = sent(view(1), view(2))
    assert sent(view(1), chat, view(2)) == [first, encode(chat), second]


def test_the_size_of_a_lobby_does_not_tell_whether_a_name_has_guessed_its_secret():
    def sizes(secret):
        before = lobby(seat_options={"nation.0": secret})
        return list(map(len, sent(before, replace(before, spectators=["aldermark"]))))

    assert sizes("aldermark") == sizes("veskovina")


def test_a_frame_that_follows_a_missing_or_different_one_is_refused():
    _, second = sent(view(1), view(2))
    assert "never came" in str(refusal_of(second))
    assert "damaged" in str(refusal_of(sent(view(1, LAND[::-1]))[0] + second))


def test_a_damaged_frame_is_refused_or_reads_the_same():
    whole = view(land=LAND[:100])
    payload = sent(whole)[0][4:]
    for place in range(1, len(payload)):
        assert refusal_of(framed(payload[:place])).code is Code.MALFORMED
        flipped = payload[:place] + bytes([payload[place] ^ 0x11]) + payload[place + 1 :]
        try:
            read = list(Inbox().feed(framed(flipped)))
        except Refusal:
            continue
        assert read == [encode(whole)[4:]]


@pytest.mark.parametrize("sizes", [[110_000], [40_000] * 3])
def test_a_few_bytes_cannot_unpack_to_more_than_the_largest_frame(sizes, monkeypatch):
    monkeypatch.setattr(packing, "LARGEST_SERVER_FRAME", 100_000)
    refusal = refusal_of(b"".join(sent(*(view(land="a" * size) for size in sizes))))
    assert (refusal.code, "100000" in str(refusal)) == (Code.FRAME_TOO_LARGE, True)
