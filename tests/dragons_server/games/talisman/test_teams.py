from shared.games.talisman.events import Battle
from tests.dragons_server.games.talisman.builder import HOMES, Tiny


def teamed():
    return Tiny(teams=[0, 1, 0]).tune("battle", spotting=1000)


def test_a_team_shares_sight_and_clues():
    game = teamed()
    game.hide(0, (17, 10))
    game.dragon(2, (14, 10), "search", stealth=100)
    game.month()
    assert game.view(0).chart == game.view(2).chart != game.view(1).chart
    assert game.view(0).city_at(HOMES[2]).seen == game.view(0).known_dragons[0].seen == 2
    assert game.view(0).parts[0].narrowed


def test_team_mates_never_fight_each_other_and_defend_each_others_cities():
    game = teamed()
    game.city((9, 9), seat=0), game.dragon(0, (9, 9)), game.dragon(2, (9, 9))
    assert not game.month().told(Battle)
    game.dragon(1, (9, 9), "conquer")
    assert {fighter.seat for fighter in game.month().told(Battle)[0].fighters} == {0, 1, 2}


def test_a_teams_parts_count_together_for_a_joint_victory():
    game = teamed()
    game.give_part(0, game.dragon(0)), game.give_part(1, game.dragon(2))
    assert [player.tears_free_in for player in game.month().view(1).players] == [12, None, 12]
    game.give_part(2, game.dragon(2))
    assert game.month().world.outcome.winners == [0, 2]


def test_the_last_team_left_wins_together():
    game = teamed()
    game.realms[1].eggs = []
    assert (game.month().world.outcome.ended_by, game.world.outcome.winners) == ("last_standing", [0, 2])
