"""Picking and building nations in real windows, against a real server with its own rule file."""

from shared.games.newworld.glory.charter import Charter
from tests.end_to_end.player import Key, Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess

RULES = """
game = "newworld"

[glory]
nations.punt = { name = "<b>Punt", abilities = ["gambler"] }

[glory.custom]
budget = 12
ability_prices = { spy = 5, trickster = 4, miser = 4 }
bonus_prices.combat = 3
"""


def test_a_player_picks_then_builds_a_secret_nation_and_begins_with_it(qtbot, tmp_path):
    (rules := tmp_path / "rules.toml").write_text(RULES)
    with (
        ServerProcess(tmp_path / "server", arguments=["--rules", str(rules)]) as server,
        Player(qtbot, tmp_path, "Ann") as ann,
    ):
        ann.connect(f"{ADDRESS}:{server.port}")
        ann.register()
        ann.create("Westward", seats=2, game="newworld", turn_seconds=0, width=32, height=32)
        bo = server.player("Bo")
        bo.ok("join", game_id=ann.lobby.game_id)

        ann.click("choose_nation")
        ann.click("nation_punt")
        assert "both a last turn and a winning score" in ann.find("nation_note").text()
        ann.press(Key.Key_Escape)
        ann.set_up(winning_score=900, flagship=True, flagship_victory="alongside", flagship_piece="players")
        ann.click("choose_flagship")
        ann.click("close_seat_options")
        ann.wait(lambda: ann.lobby.seat_options, "her flagship")
        flagship = ann.lobby.seat_options
        ann.click("choose_nation")
        ann.click("nation_punt")
        ann.click("close_nation_picker")
        ann.wait(lambda: ann.find("own_nation").text() == "<b>Punt", "her nation")
        ann.set_up(winning_score=0)
        assert "Choose again" in ann.find("nation_notice").text()
        assert ann.lobby.seat_options == flagship

        ann.click("choose_nation")
        ann.click("nation_custom")
        ann.click("ability_spy")
        ann.find("ability_trickster").setFocus()
        ann.press(Key.Key_Space)
        ann.click("ability_miser")
        assert ann.find("nation_note").text() == "That costs 1 more than you have left."
        ann.click("bonus_combat_plus")
        assert ann.find("nation_budget").text() == "0 of 12 left to spend"
        ann.click("close_nation_picker")
        ann.wait(lambda: "combat" in ann.lobby.seat_options.get("nation.0", ""), "her design")
        assert ann.lobby.seat_options == flagship | {"nation.0": "custom:spy,trickster,combat+10"}

        bo.ok("set_ready", game_id=ann.lobby.game_id, ready=True)
        assert bo.wait_for("lobby")["seat_options"] == {}
        ann.start()
        ann.click("how_to_play_close")
        ann.open_tab("score")
        assert ann.table.score.view.charter == Charter(abilities=("spy", "trickster"), bonuses={"combat": 10})
        assert ann.sees("score_spy")
        assert bo.wait_for("view", turn=1)["view"]["charter"]["name"]
