from shared.games.talisman.events import Battle, TruceChanged
from tests.dragons_server.games.talisman.builder import Tiny

FIELD = (15, 10)


def at_peace():
    return Tiny(seats=3).tune("battle", spotting=1000).month({"peace": [1]}, {"peace": [0]})


def relations(game):
    return game.view(0).players[1].truce, game.view(1).players[0].truce


def test_a_truce_begins_only_when_both_want_it_and_nobody_else_is_told():
    game = Tiny(seats=3).month({"peace": [1]})
    assert game.told(TruceChanged, 1) == [TruceChanged(0, "asked")]
    assert relations(game.month()) == ("offered", "asked")
    assert relations(game.month({}, {"peace": [0]})) == ("holds", "holds")
    assert not game.told(TruceChanged, 2)
    assert {player.truce for player in game.view(2).players} == {"none"}


def test_under_a_truce_there_is_no_battle_assault_or_harmful_spell():
    game = at_peace()
    city, rival = game.city(FIELD, seat=1, defence=0), game.dragon(1, FIELD)
    raider = game.dragon(0, FIELD, "conquer")
    game.learn("fireball")
    assert game.look().check({"casts": [{"spell": "fireball", "target": rival.id}]})[1]
    assert not game.months(2).told(Battle)
    assert (city.seat, raider.orders.mission) == (1, "guard")


def test_breaking_a_truce_takes_a_months_notice_and_cannot_be_undone_alone():
    game = at_peace()
    game.dragon(0, FIELD), game.dragon(1, FIELD)
    assert game.month({"peace": []}).told(TruceChanged, 1) == [TruceChanged(0, "notice_received")]
    assert relations(game) == ("ending", "ending")
    assert not game.month({"peace": [1]}).told(Battle)
    assert TruceChanged(0, "ended") in game.told(TruceChanged, 1)
    assert game.month().told(Battle)


def test_two_at_peace_fight_a_third_and_not_each_other():
    game = at_peace()
    for seat in range(3):
        game.dragon(seat, FIELD, courage=100)
    (battle,) = game.month().told(Battle)
    pairs = {
        frozenset(battle.fighters[i].seat for i in (b.by, b.at)) for bout in battle.rounds for b in bout.blows
    }
    assert pairs == {frozenset((0, 2)), frozenset((1, 2))}


def test_a_truce_ends_with_its_partner():
    game = at_peace()
    game.realms[1].eggs = []
    assert (game.month().view().peace, game.world.truces) == ((), {})
