"""The lobby, in real windows against a real server."""

import pytest
from PySide6.QtWidgets import QScrollArea

from tests.end_to_end.party import MARKUP, Party, open_game


def test_a_guest_picks_arms_and_a_team_and_says_ready(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening", seats=4, bots=["idle"])
        bo.join("Evening")
        assert not bo.find("arms_0").isEnabled()
        assert not bo.sees("team_0")
        bo.click("arms_1")
        assert not bo.find("colour_0").isEnabled()
        bo.click("colour_9")
        bo.click("emblem_12")
        bo.click("close_arms")
        bo.choose("team_1", "Team 1")
        ann.wait_for_text("One player is not ready.")
        bo.click("lobby_ready")
        ann.wait_for_text("Everyone is ready.")
        assert ann.find("readiness_1").text() == "Ready"
        assert ann.find("arms_1").accessibleName().startswith("Violet, Trefoil")
        assert ann.find("team_1").currentText() == "Team 1"
        ann.set_option("month_limit", 50)
        bo.wait(lambda: not bo.find("lobby_ready").isChecked(), "the mark to be cleared")


def test_a_preset_sets_its_options_and_guests_are_told_what_differs_from_the_usual(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening")
        bo.join("Evening")
        assert bo.find("preset_classic").isChecked()
        assert not bo.sees("changed_turn_seconds")
        ann.click("preset_quick")
        bo.find("changed_turn_seconds")
        assert bo.find("option_turn_seconds").value() == 30
        assert (bo.find("preset_quick").isChecked(), bo.find("preset_classic").isChecked()) == (True, False)
        ann.click("preset_classic")
        ann.set_option("map_code", "K7M2QX-32x24")
        bo.wait(lambda: "Changed by the host: Map code" in bo.text().splitlines(), "word of the map code")


def test_lobby_chat_reaches_only_its_audience_as_plain_text_and_goes_on_in_the_game(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window(MARKUP)
        ann.create("Evening", seats=3, turn_seconds=0)
        bo.join("Evening")
        cy = party.wire("李小龙", ann.lobby.game_id)
        cy.ok("dress_seat", game_id=ann.lobby.game_id, seat=2, team=0)
        ann.say("our plan", "To your team")
        ann.say("a secret", f"Only to {MARKUP}")
        bo.wait_for_chat("Ann to you: a secret")
        bo.say("<b>hello</b> &amp;")
        ann.wait_for_chat(f"{MARKUP}: <b>hello</b> &amp;")
        cy.ok("ping")
        heard = [line["text"] for news in cy.news if news["type"] == "chat" for line in news["lines"]]
        assert heard == ["our plan", "<b>hello</b> &amp;"]
        assert not any("our plan" in line for line in bo.chat())
        ann.start()
        ann.click("chat")
        assert ann.chat()[:2] == ["Ann to the team: our plan", f"Ann to {MARKUP}: a secret"]


def test_a_whisper_is_not_sent_to_everyone_when_its_hearer_has_left(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann = party.window("Ann")
        ann.create("Evening")
        bo = party.wire("Bo", ann.lobby.game_id)
        ann.say("first", "Only to Bo")
        ann.wait_for_chat("Ann to Bo: first")
        bo.ok("leave", game_id=ann.lobby.game_id)
        ann.wait(lambda: not ann.lobby.seats[1].name, "Bo to leave")
        ann.answer("chat_field", "second")
        ann.wait_for_text("Choose who is to hear this.")
        assert ann.find("chat_field").text() == "second"


def test_the_host_removes_a_guest_who_is_told_so(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening")
        bo.join("Evening")
        assert not bo.sees("kick_0")
        ann.click("kick_1")
        ann.click("confirm_kick")
        bo.wait_for_text("The host removed you from “Evening”.")
        assert bo.sees("games_page")
        ann.wait_for_chat("Bo was removed from the game.")


def test_a_spectator_is_listed_in_the_lobby_and_may_sit_down(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        open_game(party.wire("Ann"))
        bo = party.window("Bo")
        bo.press_in_row("watch", "Evening")
        bo.wait_for_text("Watching: Bo")
        assert not bo.sees("lobby_ready")
        bo.click("sit_down")
        bo.find("lobby_ready")
        assert bo.lobby.your_seat == 1


@pytest.mark.parametrize("seats", [2, 8, 32])
def test_the_lobby_and_the_frame_fit_a_small_window_with_long_names_in_any_script(qtbot, tmp_path, seats):
    with Party(qtbot, tmp_path) as party:
        ann = party.window("Ann")
        ann.create("Evening", seats=seats, turn_seconds=0)
        names = ["W" * 32, "محمد عبد الله", MARKUP, "李小龙", "Åsa & Øyvind"][: seats - 1]
        for name in names:
            party.wire(name, ann.lobby.game_id)
        ann.wait_for_text(names[-1])
        assert set(names) <= set(ann.text().splitlines())
        assert ann.fits("lobby_page")
        assert not any(
            area.horizontalScrollBar().isVisible() for area in ann.window.findChildren(QScrollArea)
        )
        ann.start()
        assert ann.fits("frame")
        ann.click("shields")
        assert set(names) <= set(ann.text().splitlines())
        assert ann.fits("players")
