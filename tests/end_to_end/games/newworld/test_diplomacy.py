"""A treaty, a war of independence and a flagship, in a real window against a real server process."""

from dragons_client.games.newworld.guide import trail
from shared.games.newworld.diplomacy.ladder import PACT
from shared.games.newworld.scenarios.flagship import own_flagship
from tests.end_to_end.games.newworld.colonist import (
    choose,
    right_click,
    row_of,
    sit_down,
    square,
    start,
    unit_of,
)
from tests.end_to_end.player import Key, Player
from tests.end_to_end.server_process import ServerProcess

QUICK_RULES = """
game = "newworld"
start.aboard = ["settler", "infantry"]
diplomacy.independence = { centre_level = 1, people = 0 }
diplomacy.crown = { muster = 1, voyage = 1, soldiers = 12 }
"""


def test_a_player_with_a_flagship_accepts_a_treaty_rebels_and_is_put_down(qtbot, tmp_path):
    rules = tmp_path / "quick.toml"
    rules.write_text(QUICK_RULES)
    with (
        ServerProcess(tmp_path / "server", arguments=["--rules", str(rules)]) as server,
        Player(qtbot, tmp_path, "Ann") as ann,
    ):
        sit_down(ann, server, tribes=0, flagship=True, flagship_level=3)
        bo, game_id = server.player("Bo"), ann.lobby.game_id
        bo.ok("join", game_id=game_id)
        start(ann)
        ann.click("briefing_close")
        table = ann.table
        assert own_flagship(table.view).level == 3

        def play_until(reached, **plan):
            while not reached():
                assert ann.month < 14, ann.log()
                bo.ok("plan", game_id=game_id, turn=ann.month, plan=plan, ready=True)
                ann.end_month()

        play_until(lambda: ann.month == 2, proposals=[{"other": 0, "level": PACT}])
        ann.click_log("offers a treaty")
        ann.click("nation_rise")
        ann.click("nation_confirm")
        ann.open_tab("map")
        choose(ann, "ship")
        anchorage = trail.anchorage(table.view, unit_of(ann, "ship"))
        right_click(ann, anchorage)
        play_until(lambda: unit_of(ann, "ship").area == anchorage)
        assert table.view.players[1].level == PACT

        beach = trail.beach(table.view, anchorage)
        for kind in ("infantry", "settler"):
            ann.drag(row_of(ann, kind), square(ann, beach))
        choose(ann, "settler")
        ann.click("mission_found")
        ann.click(ann.window, square(ann, trail.site(table.map.roster.view, beach)))
        ann.press(Key.Key_Return)
        play_until(lambda: table.view.colonies)

        ann.open_tab("nations")
        ann.press(Key.Key_End)
        ann.click("declare_independence")
        ann.click("independence_confirm")
        play_until(lambda: table.view.invaders)
        ann.click("royal_army_place")
        choose(ann, "infantry")
        right_click(ann, table.view.invaders[0].area)
        ann.wait_for_text("Attack Royal Army?")
        ann.click("attack_cancel")
        play_until(lambda: not table.view.is_independent)
        ann.wait_for_log("Your rising is put down")
        ann.click_log("was broken by Royal Army")
        assert table.viewer.isVisible()
