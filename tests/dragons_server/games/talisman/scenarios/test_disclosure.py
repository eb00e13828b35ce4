import dataclasses
from copy import deepcopy

import msgspec
import pytest
from msgspec.structs import replace

from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.games.talisman.game import GAME
from dragons_server.games.talisman.sightings import known_dragon
from dragons_server.hosting.services import Bots
from shared.games.talisman.events import Battle
from shared.games.talisman.formulas.dragons import stage
from tests.dragons_server.games.talisman.builder import HOMES, RULES
from tests.dragons_server.games.talisman.conformity import change_hidden_facts
from tests.dragons_server.games.talisman.played import match, played
from tests.dragons_server.games.talisman.scenarios.duels import (
    FIELD,
    flagship_game,
    place,
    sight,
)
from tests.dragons_server.rig import Rig

MODES = ("own", "shuffled", "owners")


def told(world, seat):
    if seat is None:
        return msgspec.json.encode([GAME.watchers_view(world, False), GAME.public_events(world)])
    return msgspec.json.encode([GAME.view(world, seat), GAME.events(world, seat)])


def owners(game, seen):
    by_id = {game.flagship(seat).id: seat for seat in range(3)}
    return {by_id[each.id]: each.owner for each in seen.named}


@pytest.mark.parametrize(
    ("mode", "players", "watchers"),
    [
        ("own", {0: 0}, {}),
        ("shuffled", {0: 0, 1: None, 2: None}, {0: None, 1: None, 2: None}),
        ("owners", {0: 0, 1: 1, 2: 2}, {0: 0, 1: 1, 2: 2}),
    ],
)
def test_each_mode_names_exactly_what_it_allows(mode, players, watchers):
    game = flagship_game(disclosure=mode)
    assert owners(game, sight(game)) == players
    assert owners(game, GAME.watchers_view(game.world, False).scenarios.flagship) == watchers
    assert owners(game, GAME.watchers_view(game.world, True).scenarios.flagship) == {0: 0, 1: 1, 2: 2}
    for seat in (1, 2):
        assert (str(game.flagship(seat).id).encode() in told(game.world, 0)) == (seat in players)


@pytest.mark.parametrize("mode", MODES)
def test_changing_what_a_mode_hides_leaves_everyones_bytes_identical(mode):
    game = match(3, 4, flagship=True, flagship_disclosure=mode, width=16, height=12)
    for _ in range(6):
        for seat in (None, *range(4)):
            other = deepcopy(game.world)
            change_hidden_facts(other, seat)
            assert told(other, seat) == told(game.world, seat)
        game.step()


@pytest.mark.parametrize(("mode", "shows"), [("own", False), ("shuffled", False), ("owners", True)])
def test_only_the_mode_with_owners_tells_whose_is_which(mode, shows):
    world = flagship_game(disclosure=mode).world
    before, ids = told(world, 0), world.scenarios.flagship.ids
    ids[1], ids[2] = ids[2], ids[1]
    assert (told(world, 0) != before) == shows


def test_a_banner_once_seen_tells_whose_a_named_flagship_is_for_good():
    game = flagship_game(disclosure="shuffled")
    place(game.flagship(1), (4, 2))
    assert owners(game, sight(game.month()))[1] == 1
    place(game.flagship(1), HOMES[1])
    assert not game.months(2).view().known_dragons
    assert owners(game, sight(game)) == {0: 0, 1: 1, 2: None}
    assert owners(game, sight(game, 2))[1] is None


def test_an_undisclosed_flagship_looks_like_one_of_the_first_dragons():
    world = played(5, seats=2, level="idle", flagship=True, flagship_disclosure="own", flagship_strength=200)
    *common, flagship = world.dragons_of(1)[:3]
    assert (flagship.id, stage(RULES, flagship)) == (world.scenarios.flagship.ids[1], "elder")

    def look(dragon):
        return replace(known_dragon(world, dragon), id=0, name="")

    assert look(flagship) in map(look, common)


def test_a_phantom_does_not_betray_a_flagships_age():
    game = flagship_game(disclosure="own").cast("phantom", area=(5, 5))
    assert game.world.workings[0].phantom.age == 0


def test_a_rivals_battle_report_shows_a_common_dragon_whose_wounds_add_up():
    game = flagship_game(disclosure="own")
    flagship = place(game.flagship(1), FIELD)
    true, twin = flagship.health, game.dragon(2, breed=flagship.guise.breed).health
    game.dragon(0, FIELD, quality=300, courage=100)
    game.month()
    for seat, expected in ((0, ("young", twin, twin)), (1, ("elder", true, true))):
        (battle,) = game.told(Battle, seat)
        ((index, fighter),) = [(i, each) for i, each in enumerate(battle.fighters) if each.seat == 1]
        assert (fighter.stage, fighter.health, fighter.full_health) == expected
        wounds = [blow.damage for each in battle.rounds for blow in each.blows if blow.at == index]
        assert sum(wounds[:-1]) < fighter.health <= sum(wounds)


def test_a_replacement_is_told_the_seats_flagship_and_the_operator_every_one(tmp_path):
    bots = Bots(
        lambda _, *rest: new_bot("talisman", *rest), saved_bot, lambda _, *rest: loaded_bot("talisman", *rest)
    )
    # The rig hosts its one game under this name.
    renamed = dataclasses.replace(GAME, declaration=dataclasses.replace(GAME.declaration, name="toy"))
    rig = Rig(tmp_path / "server.sqlite3", renamed, bots)
    (ann,) = rig.game("Ann", bots=["idle", "idle"], flagship=True, flagship_disclosure="own")
    ann.plan({}, ready=True)
    bob = rig.spectator("Bob", ann.game_id)
    bob.do("take_over", seat=1)
    view = bob.view["view"]
    own = view["scenarios"]["flagship"]["own"]
    assert (view["month"], view["seat"]) == (2, 1)
    assert [dragon["id"] for dragon in view["dragons"] if dragon["build"]] == [own]
    assert str(own).encode() not in ann.transport.value()
    log = "\n".join(rig.operate(rig.server.hall.host_log(ann.game_id)))
    assert log.count("has the flagship") == 3
    assert f"id {own}" in log
    assert "flagship_disclosure=own" in log
    rig.database.close()
