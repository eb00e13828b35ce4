"""A game of fixed sides, in real windows against a real server: its lobby, and a late way in."""

from tests.end_to_end.party import Party
from tests.end_to_end.player import Key, Player


def top_down(player):
    """The names in the list of seats, with each side's heading as its number."""
    seats = player.find("lobby_page").seating.seats
    parts = [(row, row.name.text()) for row in seats.rows]
    parts += [(player.find(f"side_size_{side}").parent(), side) for side in (0, 1)]
    return [name for _, name in sorted(parts, key=lambda part: part[0].y())]


def test_a_guest_lands_on_the_other_side_and_can_cross_over(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening", seats=3, bots=["easy"], game="skysiege")
        bo.join("Evening")
        bo.wait(lambda: top_down(bo) == [0, "Ann", "Azure Crescent", 1, "Bo"], "seats by side")
        assert not bo.sees("join_side_1")
        bo.click("arms_1")
        assert not bo.sees("colour_0")
        assert not bo.find("emblem_0").isEnabled()
        bo.click("close_arms")
        bo.click("join_side_0")
        ann.wait(lambda: top_down(ann) == [0, "Ann", "Bo", 1, "Amber Crescent"], "Bo and the bot to swap")
        ann.choose("team_2", "Azure")
        bo.wait_for_text("Needs a player or a bot")
        ann.click("start_game")
        ann.wait_for_text("“Amber” has nobody.")


def test_a_latecomer_joins_from_the_list_and_is_in_everyones_roster(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening", seats=3, bots=["idle", "idle"], game="skysiege")
        ann.start()
        ann.press(Key.Key_Escape)
        bo.wait_for_text("open to join")
        assert not bo.sees(f"take_seat_{bo.row('Evening')}")
        ann.click("shields")
        bo.join("Evening")
        ann.wait(lambda: "playing · Amber" in ann.text(), "Bo in the open roster")
        ann.wait(lambda: "Bo joined the Amber team." in [line.text for line in ann.frame.log.lines], "news")
        bo.wait(lambda: bo.table.scene and bo.table.scene.team == 1, "a place in the sky")
        assert bo.lobby.your_seat == 3


def test_a_solo_game_has_bots_on_both_sides(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.open_first_solo_game("skysiege")
        ann.start()
        assert [(seat.team, seat.bot) for seat in ann.lobby.seats] == [
            (0, None),
            *((team, "normal") for team in (1, 0, 1, 0, 1)),
        ]


def test_a_solo_game_begins_with_a_double_click_on_its_picture(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.click("play_solo")
        ann.double_click("game_skysiege")
        ann.wait_for_month(1)
        assert (ann.lobby.game, len(ann.lobby.seats)) == ("skysiege", 6)
