"""The list of games, in real windows against a real server."""

import subprocess
import sys

from tests.end_to_end.party import MARKUP, Party, end_turn, open_game
from tests.end_to_end.player import Key
from tests.end_to_end.server_process import CHECKOUT, ServerProcess


def test_a_locked_game_asks_for_its_password_until_it_is_right(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.click("new_game")
        ann.fill("game_name", MARKUP)
        ann.answer("game_password", "mellon")
        bo.find(f"locked_{bo.row(MARKUP)}")
        bo.press_in_row("join", MARKUP)
        bo.answer("game_password", "melon")
        bo.wait(lambda: bo.sees("game_password"), "the question again")
        assert bo.find("game_password").text() == "melon"
        assert bo.lobby is None
        bo.answer("game_password", "mellon")
        bo.find("lobby_page")
        assert [seat.name for seat in bo.lobby.seats[:2]] == ["Ann", "Bo"]


def test_a_spectator_follows_the_game_with_no_ready_button_and_comes_back_as_one(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann = party.wire("Ann")
        game = open_game(ann, password="mellon")
        ann.ok("start", game_id=game)
        bo = party.window("Bo")
        bo.press_in_row("watch", "Evening")
        bo.answer("game_password", "mellon")
        bo.wait_for_month(1)
        assert bo.lobby.your_seat is None
        assert not bo.sees("ready")
        end_turn(ann, game, 1)
        bo.wait_for_month(2)
        party.server.kill()
        bo.wait_for_text("You will be back in as soon as")
        party.server.start()
        ann = party.server.player("Ann", "login")
        ann.ok("join", game_id=game)
        end_turn(ann, game, 2)
        bo.wait_for_month(3)
        assert bo.lobby.spectators == ["Bo"]


def test_a_latecomer_takes_the_seat_of_a_bot(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann = party.wire("Ann")
        ann.ok("start", game_id=open_game(ann, seats=3))
        bo = party.window("Bo")
        bo.press_in_row("take_seat", "Evening")
        bo.choose("bot_seat", "Seat 3")
        bo.click("confirm_take_seat")
        bo.wait_for_month(1)
        assert bo.lobby.your_seat == 2
        assert bo.find("ready").isEnabled()


def test_a_saved_game_says_when_and_goes_on_and_is_deleted_only_after_a_question(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann = party.window("Ann")
        ann.create("Evening", seats=2, turn_seconds=0)
        ann.start()
        ann.end_month()
        ann.leave()
        ann.wait_for_text("Saved at turn 2, today at")
        ann.join("Evening")
        ann.wait_for_text("Paused where it was saved")
        ann.end_month()
        ann.leave()
        ann.press_in_row("delete", "Evening")
        ann.press(Key.Key_Return)
        ann.press_in_row("delete", "Evening")
        ann.click("confirm_delete")
        ann.wait_for_text("No games yet")


def test_the_standings_of_the_evening_show_in_the_list_and_the_lobby(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        bo = party.window("Bo")
        assert not bo.sees("standings")
        winner = party.wire(MARKUP)
        game = open_game(winner, bots=["idle"], month_limit=1)
        winner.ok("start", game_id=game)
        end_turn(winner, game, 1)
        bo.find("standings")
        bo.wait_for_text("Finished today at")
        assert MARKUP in bo.text().splitlines()
        bo.create("Second")
        bo.find("standings")
        bo.wait(lambda: MARKUP in bo.text().splitlines(), "the winner's name")


def operate(folder, *arguments):
    command = [sys.executable, "-m", "dragons_server", *map(str, arguments), "--data-dir", str(folder)]
    done = subprocess.run(command, cwd=CHECKOUT, check=False, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_seat_of_an_imported_game_is_claimed_by_its_code(qtbot, tmp_path):
    with ServerProcess(tmp_path / "old") as old:
        ann = old.player("Ann")
        game = open_game(ann)
        ann.ok("start", game_id=game)
        operate(old.data_dir, "export", game, tmp_path / "game")
    with Party(qtbot, tmp_path) as party:
        code = operate(party.server.data_dir, "import", tmp_path / "game").split()[-1]
        ann = party.window("Annika")
        ann.press_in_row("claim", "Evening")
        ann.answer("claim_code", "WRONG")
        assert ann.find("claim_code").text() == "WRONG"
        ann.answer("claim_code", code)
        ann.wait_for_month(1)
        assert (ann.lobby.your_seat, ann.lobby.seats[0].name) == (0, "Annika")
        ann.click("resume")
        ann.end_month()
