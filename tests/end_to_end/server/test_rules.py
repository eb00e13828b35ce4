import json

from tests.end_to_end.server_process import ServerProcess

MOD = """
start.gold = 777
[spells.zap]
name = "Zap"
school = "fire"
level = 1
text = "A secret effect."
mana = 1
target = "rival_dragon"
effect = "wound"
power = 9
"""


def first_view(client, **options):
    made = client.ok("create_game", game="talisman", name="Mod", seats=2, bots=["idle"], options=options)
    client.ok("start", game_id=made["game_id"])
    return client.wait_for("view", game_id=made["game_id"])["view"]


def test_a_client_gets_a_games_own_rules_less_the_spells_that_it_has_not_researched(tmp_path):
    (tmp_path / "mod.toml").write_text(MOD, encoding="utf-16", newline="\r\n")
    (tmp_path / "server.toml").write_text("rules = 'mod.toml'", encoding="utf-8-sig")
    with ServerProcess(tmp_path / "data", arguments=["--config", tmp_path / "server.toml"]) as server:
        ann = server.player("Ann")
        view = first_view(ann, turn_seconds=0)
        assert (view["gold"], view["rules"]["start"]["gold"], view["rules"]["spells"]) == (777, 777, {})
        assert "zap" in [study["spell"] for study in view["studies"]]
        assert "A secret effect." not in json.dumps(view)
        assert "A secret effect." in json.dumps(first_view(ann, open_grimoire=True))

    (tmp_path / "other.toml").write_text("start.gold = 5")
    arguments = ["--config", tmp_path / "server.toml", "--rules", tmp_path / "other.toml"]
    with ServerProcess(tmp_path / "data", arguments=arguments) as server:
        ann = server.player("Ann", "login")
        ann.ok("join", game_id=1)
        assert ann.wait_for("view")["view"]["rules"]["start"]["gold"] == 777
        assert first_view(ann)["gold"] == 5
