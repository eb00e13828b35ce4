"""Broken Throne in real windows, against a real server."""

from tests.end_to_end.games.throne.commander import Commander
from tests.end_to_end.party import Party
from tests.end_to_end.player import Key

SMALL_AND_FAST = {"width": 10, "height": 10, "pace": 1500}
MOST_ARMIES = 30


def duel(party, seats=2, bots=(), **options):
    ann, bo = party.window("Ann"), party.window("Bo")
    ann.create("Quick one", seats, bots, game="throne", **SMALL_AND_FAST | options)
    bo.join("Quick one")
    ann.start()
    for player in (ann, bo):
        player.take_the_field()
    return ann, bo


def conquer(player, rival):
    """Raises armies at home and marches each on the rival's city, until the game is over."""
    (home,), (goal,) = player.cities(player.view.seat), player.cities(rival)
    for _ in range(MOST_ARMIES):
        player.recruit(home)
        player.drag(home, goal)
        player.wait(lambda: not player.table.hand.marches.queue, "the march to end")
        if player.lobby.outcome:
            return


def test_two_windows_play_to_a_win_and_look_back_on_it(qtbot, tmp_path):
    with Party(qtbot, tmp_path, Commander) as party:
        ann, bo = duel(party)
        assert ann.fits("frame")
        (home,) = bo.cities(1)
        bo.recruit(home)
        ann.wait(lambda: ann.view.troops[home], "Bo's recruits")
        bo.press(Key.Key_T)
        bo.say("Mercy!", to="Only to Ann")
        ann.wait_for_log("Bo to you: Mercy!")

        conquer(ann, rival=1)
        for player in (ann, bo):
            player.find("ending_charts")
            assert (player.lobby.outcome.winners, player.view.owners[home]) == ([0], 0)
            assert not player.is_running

        bo.click("ending_charts")
        legend = bo.find("chart_legend")
        bo.wait(lambda: legend.topLevelItem(0).text(1) != "…", "the figures")
        assert [legend.topLevelItem(row).text(0) for row in (0, 1)] == ["Ann", "Bo"]
        assert "time played" in bo.text()
        assert bo.find("replay_date").text() == bo.frame.clock.reading
        bo.click("afterwards_replay")
        bo.press(Key.Key_Home)
        assert bo.find("replay_date").text() == "0:00"
        bo.wait(lambda: not bo.find("afterwards").archive.is_recalling, "the first moment")
        assert not bo.sees("afterwards_trouble")
        bo.press(Key.Key_Escape)
        bo.leave()
        assert "1 of 1" in bo.text()


def test_a_pause_a_restart_and_a_crash_keep_the_game(qtbot, tmp_path):
    with Party(qtbot, tmp_path, Commander) as party:
        ann, bo = duel(party, pace=500)
        (home,) = ann.cities(0)
        ann.recruit(home)
        troops = ann.view.troops[home]
        ann.press(Key.Key_F7)
        bo.wait_for_text("Paused by the host")
        assert not bo.is_running
        tick = bo.month

        assert party.server.stop() == 0
        ann.wait_for_text("The server has stopped")
        party.server.start()
        for player in (ann, bo):
            player.wait(lambda player=player: not player.is_offline, "the server")
        bo.wait_for_status("Ann: playing")
        assert (bo.month, bo.view.troops[home]) == (tick, troops)
        resume(ann, bo)
        assert bo.month >= tick

        party.server.kill()
        bo.wait_for_text("The connection is lost")
        assert not bo.is_running
        party.server.start()
        resume(ann, bo)
        ann.recruit(home)
        assert ann.view.troops[home] > troops


def resume(ann, bo):
    """By whichever of the two is the host by now."""
    for player in (ann, bo):
        player.wait(lambda player=player: not player.is_offline, "the server")
    ann.wait_for_status("Bo: playing")
    ann.wait(lambda: ann.sees("resume") or bo.sees("resume"), "the pause")
    (ann if ann.sees("resume") else bo).click("resume")
    for player in (ann, bo):
        player.wait(lambda player=player: player.is_running, "the game to go on")
        assert player.window.focusWidget() is player.find("throne_board")


def test_a_caretaker_minds_a_seat_and_a_latecomer_watches_and_takes_a_bots(qtbot, tmp_path):
    with Party(qtbot, tmp_path, Commander) as party:
        ann, bo = duel(party, seats=3, bots=["idle"], pace=100, caretaker_seconds=1)
        bo.press(Key.Key_Q)
        bo.click("leave_game")
        ann.wait_for_status("Bo: away, with a caretaker")
        ann.wait_for_month(ann.month + 1)
        bo.join("Quick one")
        bo.wait_for_log("A caretaker played for you")

        cy = party.window("Cy")
        cy.press_in_row("watch", "Quick one")
        cy.wait_for_month(1)
        assert cy.view.seat is None
        cy.leave()
        cy.press_in_row("take_seat", "Quick one")
        cy.click("confirm_take_seat")
        cy.take_the_field()
        (home,) = cy.cities(2)
        cy.recruit(home)
        ann.wait(lambda: ann.view.troops[home], "Cy's recruits")


def test_a_solo_game_waits_while_its_rules_are_read_and_is_continued_another_day(qtbot, tmp_path):
    with Commander(qtbot, tmp_path, "Ann", solo="throne") as ann:
        ann.take_the_field()
        assert [seat.bot for seat in ann.lobby.seats] == [None, *["normal"] * 3]
        ann.press(Key.Key_F12)
        ann.wait(lambda: ann.lobby.pause, "the game to wait")
        ann.take_the_field()
        (home,) = ann.cities(0)
        ann.recruit(home)
        name, troops = ann.lobby.name, ann.view.troops[home]
    with Commander(qtbot, tmp_path, "Ann") as ann:
        ann.click("play_solo")
        ann.wait_for_text("Saved today")
        ann.join(name)
        assert ann.view.troops[home] == troops
        if ann.table.is_covered():
            ann.press(Key.Key_Escape)
        ann.click("resume")
        ann.take_the_field()


def test_the_first_solo_game_is_chosen_by_keyboard_and_has_its_own_lobby(qtbot, tmp_path):
    with Commander(qtbot, tmp_path, "Ann") as ann:
        ann.click("play_solo")
        ann.find("game_throne")
        ann.press(Key.Key_Right)
        while not ann.find("create_game").hasFocus():
            ann.press(Key.Key_Tab)
        ann.press(Key.Key_Return)
        ann.click("preset_epic")
        ann.wait(lambda: ann.lobby.options["width"] == 24, "the preset")
        assert ann.lobby.game == "throne"
        assert not ann.sees("option_turn_seconds")
