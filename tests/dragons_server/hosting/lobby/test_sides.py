"""A game of fixed sides, in its lobby and with latecomers. Sky Siege is that game."""

import dataclasses
from contextlib import closing

import pytest
from msgspec.structs import replace

from dragons_server.exports.moving import exported
from dragons_server.games.registry import GAMES
from dragons_server.operating import orders
from dragons_server.operating.offline import obey_offline
from dragons_server.store import repairs
from dragons_server.store.copies import copy_of
from dragons_server.store.games import GameStore
from shared.mistake import Mistake
from tests.dragons_server.real_games import RealRig

AZURE, AMBER = 0, 1
GAME = GAMES["skysiege"]
LAST_TICK = 100
"""Of a brief game, which Azure wins."""


def _advance_briefly(world):
    if world.tick + 1 == LAST_TICK:
        for site in world.standing(AMBER, "roost"):
            del world.holdings[site]
    return GAME.advance(world)


BRIEF = dataclasses.replace(GAME, advance=_advance_briefly)


@pytest.fixture
def rig(tmp_path):
    rig = RealRig(tmp_path / "store", "skysiege")
    rig.restart(BRIEF)
    yield rig
    rig.database.close()


def lobby(rig, seats, bots=(), **options):
    ann = rig.player("Ann")
    rig.open(ann, seats, bots, **options)
    return ann


def begun(rig, teams, **options):
    """Ann in the first seat and idle bots in the others, a second into play."""
    ann = lobby(rig, len(teams), ["idle"] * (len(teams) - 1), **options)
    for seat, team in enumerate(teams):
        ann.do("dress_seat", seat=seat, team=team)
    ann.do("start")
    rig.play(4)
    return ann


def joining(rig, name):
    player = rig.player(name)
    player.join(1)
    return player


def teams(client):
    return client.column("team")


def names(client):
    return client.column("name")


def flown_teams(client):
    return [record[0] for record in client.state["view"]["moment"]["records"]]


def test_seats_are_dealt_to_the_sides_in_their_colours_with_an_emblem_each(rig):
    seats = lobby(rig, 16).lobby["seats"]
    assert [(seat["team"], seat["colour"]) for seat in seats] == [(AZURE, 0), (AMBER, 1)] * 8
    assert len({seat["emblem"] for seat in seats}) == 16


def test_a_newcomer_sits_on_the_side_with_fewer_people(rig):
    ann = lobby(rig, 6)
    ann.do("set_seat", seat=1, bot="easy")
    assert [joining(rig, name).lobby["your_seat"] for name in ("Bob", "Cat", "Dan")] == [3, 2, 5]


def test_a_player_who_switches_changes_places_with_an_open_seat_before_a_bot(rig):
    ann = lobby(rig, 4)
    ann.do("set_seat", seat=1, bot="easy")
    ann.do("dress_seat", seat=0, team=AMBER)
    assert teams(ann) == ann.column("colour") == [AMBER, AMBER, AZURE, AZURE]


def test_a_switch_that_evens_the_sides_moves_nobody_else_and_nor_does_moving_a_bot(rig):
    ann = lobby(rig, 4, ["easy"] * 3)
    ann.do("dress_seat", seat=1, team=AZURE)
    assert teams(ann) == [AZURE, AZURE, AZURE, AMBER]
    ann.do("dress_seat", seat=0, team=AMBER)
    assert teams(ann) == [AMBER, AZURE, AZURE, AMBER]


def test_more_or_fewer_seats_even_the_sides(rig):
    ann = lobby(rig, 4)
    ann.do("dress_seat", seat=1, team=AZURE)
    ann.do("set_options", seats=6)
    assert teams(ann) == [AZURE, AZURE, AZURE, AMBER, AMBER, AMBER]
    ann.do("set_options", seats=2)
    assert (teams(ann), names(ann)) == ([AZURE, AMBER], ["Ann", ""])


def test_an_emblem_is_swapped_with_a_bot_and_not_taken_from_a_player(rig):
    ann, bob = lobby(rig, 3), joining(rig, "Bob")
    ann.do("dress_seat", seat=0, emblem=2)
    assert ann.column("emblem") == [2, 1, 0]
    assert bob.refusal("dress_seat", game_id=1, seat=1, emblem=2)["message"] == "“Ann” has that emblem."


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("dress_seat", {"seat": 0, "team": 2}, "There is no team 2; they are 0 to 1."),
        ("dress_seat", {"seat": 0, "colour": 5}, "In Sky Siege a seat wears its team's colour."),
        ("set_options", {"seats": 1}, "Sky Siege takes 2 to 16 players, not 1."),
        ("set_options", {"seats": 17}, "Sky Siege takes 2 to 16 players, not 17."),
    ],
)
def test_what_does_not_fit_two_sides_is_refused(rig, kind, fields, cause):
    assert lobby(rig, 4).refusal(kind, game_id=1, **fields)["message"] == cause


@pytest.mark.parametrize(
    ("seats", "cause"),
    [(2, "“Amber” has nobody. Move"), (16, "“Azure” has 9 seats, and a team takes 8 at most.")],
)
def test_an_impossible_line_up_does_not_start(rig, seats, cause):
    ann = lobby(rig, seats)
    ann.do("dress_seat", seat=1, team=AZURE)
    assert ann.refusal("start", game_id=1)["message"].startswith(cause)


def test_the_world_has_the_lobbys_sides_and_bots_fill_both(rig):
    ann = lobby(rig, 4)
    ann.do("dress_seat", seat=0, team=AMBER)
    ann.do("start")
    assert flown_teams(ann) == teams(ann) == [AMBER, AZURE, AZURE, AMBER]
    assert ann.column("bot") == [None, "normal", "normal", "normal"]


def test_between_even_sides_a_latecomer_takes_a_bots_seat_where_people_are_fewer(rig):
    ann = begun(rig, [AZURE, AZURE, AMBER, AMBER])
    bob = joining(rig, "Bob")
    assert names(ann) == ["Ann", "", "Bob", ""]
    assert bob.state["view"]["moment"]["own"]["seat"] == 2
    assert ann.announced == [("joined", "Bob")]


def test_who_takes_a_bots_seat_waits_for_a_dragon_but_who_returns_flies_on(rig):
    ann = begun(rig, [AZURE, AMBER])
    rig.play(1.25)
    assert len(ann.state["view"]["moment"]["flyers"]) == 2
    bob = joining(rig, "Bob")
    assert bob.state["view"]["moment"]["own"]["flight"] is None
    rig.play(1.25)
    bob.do("leave")
    bob.join(1)
    assert bob.state["view"]["moment"]["own"]["flight"] is not None


def test_a_latecomer_gets_a_new_seat_on_the_smaller_side_and_flies(rig):
    ann = begun(rig, [AZURE, AMBER, AMBER])
    bob = joining(rig, "Bob")
    assert flown_teams(ann) == teams(ann) == [AZURE, AMBER, AMBER, AZURE]
    assert {"kind": "joined", "seat": 3, "team": AZURE} in ann.events
    assert bob.command("steer", keys=1, number=7)["type"] == "ok"
    rig.play(1.25)
    own = bob.state["view"]["moment"]["own"]
    assert (own["seat"], own["flown"], own["flight"] is not None) == (3, 7, True)


def test_nobody_is_shown_a_seat_before_their_lobby_has_it(rig):
    ann, bob = begun(rig, [AZURE, AMBER, AMBER]), rig.spectator("Bob", 1)
    bob.join(1)
    rig.play(0.25)
    for client in (ann, bob):
        known = 0
        for message in client.heard():
            if message["type"] == "lobby":
                known = len(message["seats"])
            elif message["type"] == "state":
                assert len(message["view"]["moment"]["records"]) <= known
        assert known == 4


def test_latecomers_fill_both_sides_to_eight_and_then_the_game_is_full(rig):
    ann = begun(rig, [AZURE, AMBER])
    assert rig.player("Onlooker").listed["open_seats"] == 15
    for number in range(15):
        joining(rig, f"Late {number}")
        assert abs(teams(ann).count(AZURE) - teams(ann).count(AMBER)) <= 1
    last = rig.player("Last")
    assert (last.listed["open_seats"], last.refusal("join", game_id=1)["code"]) == (0, "game_full")
    assert len({seat["emblem"] for seat in ann.lobby["seats"]}) == len(flown_teams(ann)) == 16


def test_the_host_may_keep_latecomers_out(rig):
    begun(rig, [AZURE, AMBER], allow_takeover=False)
    bob = rig.player("Bob")
    assert (bob.listed["open_seats"], bob.refusal("join", game_id=1)["code"]) == (0, "game_full")


def test_team_chat_reaches_a_latecomers_side_only(rig):
    ann = begun(rig, [AZURE, AMBER, AMBER])
    bob, cat = joining(rig, "Bob"), joining(rig, "Cat")
    bob.do("say", text="To the mine", to="team")
    assert [len(each.heard("chat")) for each in (ann, bob, cat)] == [1, 1, 0]


@pytest.mark.parametrize("frame_stored", [True, False])
def test_a_latecomers_seat_survives_a_crash(rig, frame_stored, monkeypatch):
    begun(rig, [AZURE, AMBER, AMBER])
    with monkeypatch.context() as patch:
        if not frame_stored:
            patch.setattr("dragons_server.hosting.live.play.LivePlay._store_soon", lambda self: None)
        joining(rig, "Bob")
    assert len(rig.world(1).pilots) == 3 + frame_stored
    rig.restart()
    bob = rig.returning("Bob", 1)
    assert (bob.state["seat"], flown_teams(bob)) == (3, [AZURE, AMBER, AMBER, AZURE])
    assert (len(rig.world(1).pilots), repairs.notes(rig.database)) == (4, [])


def test_a_latecomer_does_not_stop_the_game(rig):
    ann = begun(rig, [AZURE, AMBER, AMBER])
    before = ann.state["turn"]
    joining(rig, "Bob")
    rig.play(1)
    assert ann.state["turn"] - before >= 29


def test_a_pause_shows_what_was_chosen_since_the_last_tick(rig):
    ann = begun(rig, [AZURE, AMBER])
    ann.command("choose", breed="aurum")
    ann.do("pause")
    assert ann.state["view"]["moment"]["own"]["next_breed"] == "aurum"


def test_a_disk_that_refuses_gives_no_seat(rig):
    ann, bob = begun(rig, [AZURE, AMBER, AMBER]), rig.player("Bob")
    rig.disk.failing = True
    assert bob.refusal("join", game_id=1)["code"] == "server_fault"
    assert len(teams(ann)) == len(flown_teams(ann)) == 3


def test_one_whose_seat_is_being_stored_as_the_game_ends_only_watches(rig):
    ann, bob = begun(rig, [AZURE, AMBER, AMBER]), rig.player("Bob")
    rig.disk.hold()
    asked = bob.send("join", game_id=1)
    rig.play(3)
    rig.disk.release()
    assert bob.wait_for(id=asked).get("seat") is None
    assert (ann.lobby["state"], names(ann), ann.lobby["spectators"]) == ("over", ["Ann", "", ""], ["Bob"])
    assert len(GameStore(rig.database).games()[1].seats) == len(ann.lobby["outcome"]["ranks"]) == 3


def test_a_latecomer_is_in_the_standings_and_in_charts_and_replay_from_when_they_came(rig):
    begun(rig, [AZURE, AMBER, AMBER])
    bob = joining(rig, "Bob")
    rig.play(3)
    assert bob.lobby["outcome"]["winners"] == [0, 3]
    assert [(each["name"], each["wins"], each["points"]) for each in bob.lobby["standings"]] == [
        ("Ann", 1, 3),
        ("Bob", 1, 3),
    ]
    counts = [len(seats) for seats in bob.do("figures", turn=1)["figures"]]
    assert (counts[0], counts[-1]) == (3, 4)
    first, last = (bob.do("replay", turn=turn, seat=3)["past"]["view"] for turn in (1, len(counts)))
    assert (first["moment"]["own"], last["moment"]["own"]["seat"]) == (None, 3)


def test_outscoring_a_teammate_earns_no_points(rig):
    def advance(world):
        world.pilots[1].kills = 5
        return _advance_briefly(world)

    rig.restart(dataclasses.replace(GAME, advance=advance))
    begun(rig, [AZURE, AMBER, AZURE, AMBER])
    bob = joining(rig, "Bob")
    rig.play(3)
    assert bob.lobby["outcome"]["scores"][1] > bob.lobby["outcome"]["scores"][3]
    assert {each["name"]: each["points"] for each in bob.lobby["standings"]} == {"Ann": 3, "Bob": 1}


def test_a_game_that_has_grown_moves_to_another_server(rig, tmp_path):
    begun(rig, [AZURE, AMBER, AMBER])
    joining(rig, "Bob")
    copy = copy_of(rig.database, 1)
    (there := tmp_path / "there").mkdir()
    short = [row for row in copy.seat_turns if row[1] != 3]
    with pytest.raises(Mistake, match="fault in its turns"):
        obey_offline(there, orders.Import(exported(replace(copy, seat_turns=short))))
    imported = obey_offline(there, orders.Import(exported(copy)))
    other = RealRig(there / "server.sqlite3", "skysiege")
    with closing(other.database):
        bob = other.player("Bob")
        bob.ok("claim_seat", game_id=1, code=imported.claims[1].code)
        assert (bob.state["seat"], flown_teams(bob)) == (3, [AZURE, AMBER, AMBER, AZURE])
