import pytest

from shared.protocol.limits import CHAT_LINES, LONGEST_CHAT_LINE


def lines(client):
    return [line for message in client.heard("chat") for line in message["lines"]]


def texts(client):
    return [line["text"] for line in lines(client)]


@pytest.mark.parametrize("begun", [False, True])
def test_a_line_reaches_its_audience_and_its_speaker_now_and_after_a_restart(rig, begun):
    ann, bob, cat = rig.lobby("Ann", "Bob", "Cat")
    dan, eve = rig.spectator("Dan", ann.game_id), rig.spectator("Eve", ann.game_id)
    bob.do("dress_seat", seat=1, team=0)
    if begun:
        ann.do("start")
    ann.do("say", text="all")
    ann.do("say", text="team", to="team")
    bob.do("say", text="one", to="seat", seat=2)
    dan.do("say", text="gallery", to="team")
    heard = [["all", "team"], ["all", "team", "one"], ["all", "one"], ["all", "gallery"], ["all", "gallery"]]
    assert [texts(each) for each in (ann, bob, cat, dan, eve)] == heard
    rig.restart()
    assert [texts(rig.returning(name, ann.game_id)) for name in ("Ann", "Bob", "Cat")] == heard[:3]
    assert texts(rig.spectator("Fay", ann.game_id)) == ["all"]


def test_a_line_says_who_spoke_to_whom_and_when(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.do("say", text="first", seat=1)
    bob.do("say", text=" <b>two</b>\n\x1blines'; -- ", to="seat", seat=0)
    assert [list(line.values()) for line in lines(ann)] == [
        [1, 1, "Ann", 0, "all", None, "first"],
        [2, 1, "Bob", 1, "seat", 0, "<b>two</b> lines'; --"],
    ]


def test_a_new_team_or_seat_reveals_no_earlier_line(rig):
    ann, bob, cat = rig.lobby("Ann", "Bob", "Cat")
    bob.do("say", text="team", to="team")
    cat.do("say", text="one", to="seat", seat=1)
    ann.do("dress_seat", seat=0, team=1)
    ann.do("join")
    ann.do("start")
    dan = rig.spectator("Dan", ann.game_id)
    bob.close()
    ann.do("give_seat", seat=1, name="Dan")
    assert texts(ann) == texts(dan) == []


def test_a_joiner_gets_the_latest_lines(rig):
    (ann,) = rig.lobby("Ann")
    for number in range(CHAT_LINES + 2):
        ann.do("say", text=str(number))
    assert texts(rig.spectator("Dan", ann.game_id)) == [str(each) for each in range(2, CHAT_LINES + 2)]


@pytest.mark.parametrize(
    "fields",
    [
        {"text": " \n"},
        {"text": "x" * (LONGEST_CHAT_LINE + 1)},
        {"text": "to nobody", "to": "seat"},
        {"text": "to a bot", "to": "seat", "seat": 1},
    ],
)
def test_a_line_that_cannot_be_delivered_is_refused(rig, fields):
    (ann,) = rig.lobby("Ann", bots=["normal"])
    assert (ann.cannot("say", **fields), texts(ann)) == ("not_allowed", [])


def test_a_stranger_cannot_speak(rig):
    (ann,) = rig.lobby("Ann")
    assert rig.player("Eve").refusal("say", game_id=ann.game_id, text="hi")["code"] == "not_your_seat"
