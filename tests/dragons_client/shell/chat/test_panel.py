"""The chat, in a game's frame."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from shared.protocol.messages import (
    ChatLine,
)
from shared.protocol.requests import Audience
from tests.dragons_client.shell.frame.rig import lobby, seat, shown_rig


@pytest.fixture
def rig(qtbot):
    return shown_rig(qtbot)


def chat_line(number, turn, text):
    return ChatLine(number=number, turn=turn, name="Bo", seat=1, to=Audience.ALL, to_seat=None, text=text)


def test_chat_sent_again_is_shown_once_and_old_talk_stays_out_of_the_log(rig):
    rig.hear(lobby(turn=9))
    lines = [chat_line(1, 2, "old"), chat_line(2, 9, "new")]
    rig.conversation.hear(lines)
    rig.conversation.hear(lines)
    assert rig.log() == [("9", "Bo: new")]
    assert rig.frame.findChild(QWidget, "chat_lines").toPlainText() == "Bo: old\nBo: new"


@pytest.mark.parametrize(
    "mishap", [lambda rig: rig.ask.refuse("too_fast"), lambda rig: rig.sitting.interrupt()]
)
def test_a_line_that_the_server_did_not_take_goes_back_into_the_field(rig, mishap):
    field = rig.frame.chat.panel.field
    field.setText("hello")
    field.returnPressed.emit()
    assert field.text() == ""
    mishap(rig)
    assert field.text() == "hello"


def test_the_chat_opens_at_its_newest_line_and_stays_where_the_player_scrolled(rig, qtbot):
    rig.conversation.hear([chat_line(number, 1, "word " * 20) for number in range(30)])
    rig.frame.findChild(QWidget, "chat").click()
    bar = rig.frame.findChild(QWidget, "chat_lines").verticalScrollBar()
    qtbot.waitUntil(lambda: bar.value() == bar.maximum() > 0)
    bar.setValue(5)
    end = bar.maximum()
    rig.conversation.hear([chat_line(30, 1, "more")])
    qtbot.waitUntil(lambda: bar.maximum() > end)
    assert bar.value() == 5


@pytest.mark.parametrize(
    ("to", "turn", "typed", "hearer"),
    [
        (Audience.SEAT, 9, "", "Only to Bo"),
        (Audience.SEAT, 9, "hello all", "To everyone"),
        (Audience.SEAT, 2, "", "To everyone"),
        (Audience.ALL, 9, "", "To everyone"),
    ],
)
def test_the_answer_to_a_fresh_whisper_is_a_whisper_unless_a_line_is_begun(rig, to, turn, typed, hearer):
    rig.hear(lobby(turn=9, seats=[seat("Ann"), seat("Bo")]))
    rig.frame.chat.panel.field.setText(typed)
    rig.conversation.hear([replace(chat_line(1, turn, "psst"), to=to)])
    assert rig.frame.findChild(QWidget, "chat_to").currentText() == hearer
