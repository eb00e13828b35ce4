"""New World in a real window, by mouse and keyboard, against a real server process."""

import msgspec

from dragons_client.games.newworld.guide import trail
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.view import View
from tests.end_to_end.games.newworld.colonist import (
    QUICK_RULES,
    choose,
    right_click,
    row_of,
    sit_down,
    square,
    start,
    unit_of,
)
from tests.end_to_end.player import CONTROL, Key, Player
from tests.end_to_end.server_process import ServerProcess


class Rival:
    """On the wire. It settles the nearest shore, and does nothing more."""

    def __init__(self, server, game_id):
        self.client, self.game_id = server.player("Bo"), game_id
        self.client.ok("join", game_id=game_id)

    def end_turn(self, turn):
        told = self.client.wait_for("view", turn=turn)
        view, units = msgspec.json.decode(msgspec.json.encode(told["view"]), type=View), {}
        ship, settler = view.units[:2]
        if turn == 1:
            units[ship.id] = {"mission": "go", "goal": trail.anchorage(view, ship)}
        elif settler.kind == "settler" and settler.orders.mission == "wait":
            site = trail.site(view, trail.beach(view, ship.area))
            units[settler.id] = {"mission": "found", "goal": site, "name": "Rivalton"}
        self.client.ok("plan", game_id=self.game_id, turn=turn, plan={"units": units}, ready=True)


def test_a_player_lands_founds_builds_recruits_and_takes_a_rivals_colony(qtbot, tmp_path):
    rules = tmp_path / "quick.toml"
    rules.write_text(QUICK_RULES)
    with (
        ServerProcess(tmp_path / "server", arguments=["--rules", str(rules)]) as server,
        Player(qtbot, tmp_path, "Ann") as ann,
    ):
        sit_down(ann, server, tribes=0)
        bo = Rival(server, ann.lobby.game_id)
        start(ann)
        table = ann.table

        def play_until(reached):
            while not reached():
                assert ann.month < 12, ann.log()
                bo.end_turn(ann.month)
                ann.end_month()

        anchorage = trail.anchorage(table.view, unit_of(ann, "ship"))
        right_click(ann, anchorage)
        play_until(lambda: unit_of(ann, "ship").area == anchorage)

        beach = trail.beach(table.view, anchorage)
        for kind in ("explorer", "settler"):
            ann.drag(row_of(ann, kind), square(ann, beach))
            assert (unit_of(ann, kind).area, unit_of(ann, kind).holder) == (beach, None)
        choose(ann, "explorer")
        ann.press(Key.Key_X)
        choose(ann, "settler")
        ann.click("mission_found")
        site = trail.site(table.map.roster.view, beach)
        ann.click(ann.window, square(ann, site))
        ann.fill("colony_name_field", "Annapolis")
        ann.press(Key.Key_Return)
        play_until(lambda: table.view.colonies)
        ann.wait_for_log("Annapolis")

        ann.double_click(ann.window, square(ann, site))
        ann.click("build_fort")
        ann.click("colony_best_site")
        play_until(lambda: table.view.colonies[0].best("fort"))
        ann.click("recruit_cavalry")
        play_until(lambda: any(unit.kind == "cavalry" for unit in table.view.units))

        ann.open_tab("map")
        play_until(lambda: table.view.seen_colonies)
        (rivalton,) = table.view.seen_colonies
        choose(ann, "cavalry")
        right_click(ann, rivalton.area)
        ann.click("attack_declare")
        play_until(lambda: table.view.is_at_war(rivalton.seat))
        right_click(ann, rivalton.area)
        ann.click("attack_take")
        play_until(lambda: len(table.view.colonies) == 2)

        assert {colony.name for colony in table.view.colonies} == {"Annapolis", "Rivalton"}
        assert ann.find("ending_title").text() == "Victory"
        ann.press(Key.Key_Escape)
        ann.click_log("You won the battle for Rivalton")
        ann.find("battle_viewer")


def test_a_step_reveals_land_at_once_and_both_outlast_a_crash_of_the_server(qtbot, tmp_path):
    with ServerProcess(tmp_path / "server") as server, Player(qtbot, tmp_path, "Ann") as ann:
        sit_down(ann, server, bots=["idle"])
        start(ann)

        def blank():
            return ann.table.map.view.chart.terrain.count(Terrain.UNKNOWN)

        (x, y), at_first = unit_of(ann, "ship").area, blank()
        ann.table.map.land.setFocus()
        ann.press(Key.Key_Left, CONTROL)
        ann.wait(lambda: blank() < at_first, "new land")
        chart = ann.table.map.view.chart
        ann.press(Key.Key_Z, CONTROL)
        assert (ann.month, unit_of(ann, "ship").area) == (1, (x - 1, y))

        server.kill()
        ann.find("outage")
        server.start()
        ann.wait(lambda: not ann.is_offline, "the server")
        # A new table has nothing but what the server stored.
        ann.leave()
        ann.join("Westward")
        ann.wait(lambda: ann.month and ann.table.map.view.chart == chart, "the land again")
        assert (ann.month, unit_of(ann, "ship").area) == (1, (x - 1, y))
