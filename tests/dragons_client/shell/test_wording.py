import pytest

from dragons_client.shell.wording import level_name, seat_name, sentence
from shared.protocol.codes import Control
from shared.protocol.messages import SeatInfo


@pytest.mark.parametrize(
    ("level", "name"),
    [
        ("hard", "Hard bot"),
        ("hard:seeker", "Hard bot, seeker"),
        ("brutal:egg_thief", "Brutal bot, egg thief"),
    ],
)
def test_any_declared_level_and_style_has_a_name(level, name):
    assert level_name(level) == name


def test_a_player_who_took_over_a_bot_is_named_at_their_new_seat_only():
    usual = {"name": "Ann", "bot": None, "team": 0, "emblem": 0, "connected": False, "ready": False}
    left = SeatInfo(controller=Control.OPEN, colour=0, out=True, **usual)
    taken = SeatInfo(controller=Control.PLAYER, colour=1, out=False, **usual)
    assert (seat_name(left), seat_name(taken)) == ("Azure", "Ann")


def test_a_sentence_may_begin_with_a_word_of_one_letter():
    assert sentence("a map is too small") == "A map is too small."
