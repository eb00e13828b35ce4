"""Whole games of Talisman in real windows, by mouse and keyboard, against a real server process.

These players know nothing but their view, and act on it as people would.
"""

from PySide6.QtCore import Qt

from shared.grid.geometry import disc, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain
from tests.dragons_client.games.talisman.map.pixels import pixel_of_area
from tests.end_to_end.player import Player

Key = Qt.Key


def click_area(player, area, button=Qt.MouseButton.LeftButton):
    screen = player.table.map
    screen.centre_on(area)
    player.click(screen.land, pixel_of_area(screen, area), button)


def choose_dragon(player, dragon):
    player.open_tab("map")
    for _ in player.table.view.dragons:
        if player.table.map.chosen != [dragon.id]:
            player.press(Key.Key_N)
    assert player.table.map.chosen == [dragon.id]


def set_countdown(host, seconds):
    host.click("host_controls")
    host.fill("countdown_seconds", seconds)
    host.press(Key.Key_Return)
    host.wait_for_log(f"set the countdown to {seconds} seconds")


def nearest_free_city(view):
    return min((c for c in view.known_cities if c.seat is None), key=lambda c: distance(c.area, view.home))


def test_two_friends_register_hatch_fly_conquer_research_and_cast(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Björn") as bob:
        address = ann.host()
        ann.register()
        ann.create("Friday", seats=2, turn_seconds=600)
        bob.connect(address)
        bob.register()
        bob.join("Friday")
        ann.start()
        bob.wait_for_month(1)
        for player in (ann, bob):
            player.click("how_to_play_close")

        ann.open_tab("eggs")
        ann.click("add_egg_2")
        ann.slide("heat_2", 100)
        egg = ann.table.plan.nests[2].egg
        ann.open_tab("research")
        ann.click("study_mend")
        ann.slide("research_gold", 110)
        ann.end_month(bob)

        # Bob is still on the Quest screen when the countdown ends, and his orders count all the same.
        scout, town = bob.table.view.dragons[0], nearest_free_city(bob.table.view)
        choose_dragon(bob, scout)
        click_area(bob, town.area)
        assert bob.find("mission_conquer").isChecked()
        bob.click("mission_guard")
        set_countdown(ann, 15)
        ann.ready()
        for player in (ann, bob):
            player.wait_for_month(3)
        set_countdown(ann, 600)
        assert bob.table.current is bob.table.quest
        flown = bob.table.view.dragon(scout.id)
        assert (flown.orders.mission, flown.orders.goal) == ("guard", town.area)
        assert flown.area != scout.area

        assert list(ann.table.view.rules.spells) == ["mend"]
        assert not bob.table.view.rules.spells
        ann.click("research_warning_action")
        ann.open_tab("spells")
        ann.click("school_life")
        ann.click("cast")
        ann.wait_for_log("Mend")
        assert [cast.spell for cast in ann.table.plan.casts] == ["mend"]
        mana = ann.table.view.mana
        ann.end_month(bob)
        assert ann.table.view.mana < mana
        assert egg not in [each.id for each in ann.table.view.eggs]
        assert len(ann.table.view.dragons) == 3
        ann.wait_for_log("hatch")

        heard = []
        ann.window.comforts.sounded.connect(lambda sound, _: heard.append(sound))
        town = nearest_free_city(ann.table.view)
        while town.id not in [city.id for city in ann.table.view.cities]:
            assert ann.month < 30
            ann.open_tab("map")
            ann.press(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
            ann.slide("map_courage", 100)
            click_area(ann, town.area, Qt.MouseButton.RightButton)
            ann.end_month(bob)
        assert "battle" in heard
        ann.click_log("battle")
        assert ann.table.report.isVisible()


def send_searchers(player):
    """Each dragon that has nothing left to find where it is goes to the best lead."""
    view = player.table.view
    chart, size = view.chart, (view.chart.width, view.chart.height)
    leads = chart.terrain_grid() == Terrain.UNKNOWN.value
    if hidden := [index for index, part in enumerate(view.parts) if part.state in ("hidden", "dropped")]:
        leads = chart.lead_mask(hidden[0])
    for city in (*view.cities, *view.known_cities):
        leads &= ~disc(city.area, 0, *size)
    for dragon in view.dragons:
        x, y = dragon.orders.goal
        if not leads[y, x] and (goal := best_spot(leads, dragon.area, 2)):
            choose_dragon(player, dragon)
            click_area(player, goal, Qt.MouseButton.RightButton)


def test_a_player_finds_the_talisman_and_sees_the_victory_screen(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.host()
        ann.register()
        ann.create("Alone", seats=1, turn_seconds=3600)
        ann.start()
        ann.click("how_to_play_close")
        while not ann.lobby.outcome:
            send_searchers(ann)
            ann.end_month()
        assert ann.lobby.outcome.ended_by == "talisman"
        assert ann.find("ending_title").text() == "Victory"
        assert ann.table.view.map_code in ann.find("map_code").text()
        ann.click("ending_leave")
        ann.find("games_page")
