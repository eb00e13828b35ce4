"""Scenarios in the lobby, in real windows against a real server."""

from shared.games.talisman.scenarios.flagship import own_flagship
from tests.end_to_end.party import Guest, Party
from tests.end_to_end.player import Key


def set_trait(player, trait, percent):
    player.fill(f"seat_option_flagship_{trait}", percent)
    player.press(Key.Key_Tab)


def test_two_players_choose_their_flagships_in_secret_and_begin_with_them(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening", seats=3)
        assert not ann.sees("option_flagship_spoils")
        ann.set_up(flagship=True, flagship_piece="players")
        assert ann.sees("option_flagship_range")
        ann.set_up(flagship_leash="none")
        assert not ann.sees("option_flagship_range")
        ann.click("preset_epic")
        bo.wait_for_text("Talisman with Flagship · Ann")
        bo.join("Evening")
        bo.wait(lambda: bo.find("preset_epic").isChecked(), "the preset")
        leash = bo.find("option_flagship_leash")
        assert (leash.currentText(), leash.isEnabled(), bo.sees("scenario_winter")) == (
            "No leash",
            False,
            None,
        )
        assert (ann.sees("flagship_of_1"), bo.sees("flagship_of_0")) == (None, None)

        bo.click("choose_flagship")
        bo.choose("seat_option_flagship_breed", "Swift")
        field = bo.find("seat_option_flagship_strength")
        place = field.mapToGlobal(field.rect().center())
        set_trait(bo, "strength", 140)
        assert "300" in bo.find("seat_options_problem").text()
        bo.settle()
        assert field.mapToGlobal(field.rect().center()) == place
        assert not bo.find("close_seat_options").isEnabled()
        set_trait(bo, "armour", 60)
        bo.wait(lambda: "140" in bo.find("own_flagship").text(), "his build")
        ann.click("flagship_of_0")
        ann.choose("seat_option_flagship_breed", "Keen")
        ann.click("close_seat_options")
        ann.wait(lambda: "Keen" in ann.find("own_flagship").text(), "her build")
        assert {key[-2:] for key in ann.lobby.seat_options} == {".0"}
        assert ann.fits("lobby_page")

        ann.start()
        bo.wait_for_month(1)
        assert not bo.sees("seat_options")
        hers, his = (own_flagship(each.table.view) for each in (ann, bo))
        assert (hers.breed, his.breed, his.build.strength, his.build.armour) == ("keen", "swift", 140, 60)


def test_a_solo_host_sets_and_takes_back_a_bots_flagship_and_adds_the_winter(qtbot, tmp_path):
    with Guest(qtbot, tmp_path, "Ann") as ann:
        ann.open_first_solo_game()
        ann.set_up(seats=3, winter=True, winter_months=20, flagship=True, flagship_piece="seats")
        for seat in (1, 2):
            ann.click(f"flagship_of_{seat}")
            set_trait(ann, "strength", 200)
            ann.click("close_seat_options" if seat == 1 else "clear_seat_options")
        ann.set_up(flagship_spoils=100)
        assert "200" in ann.find("flagship_of_1").accessibleName()
        assert {key[-2:] for key in ann.lobby.seat_options} == {".1"}
        ann.start()
        assert (ann.table.view.terms.month_limit, own_flagship(ann.table.view).build.strength) == (20, 100)
