from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.odds import chance_of_hits
from shared.games.newworld.battle.record import Army, Fighter, Strike
from tests.dragons_server.games.newworld.builder import RULES


def test_a_strikes_odds_are_those_of_its_shots():
    army = Army((Fighter("infantry", 1),))
    battle = Battle.drawn_up(army, army, RULES.battle)
    battle.pieces[0].square = (1, 2)
    # Three shots at 40%: 1 - 0.6^3, then less 3 * 0.4 * 0.6^2, and 0.4^3.
    assert [chance_of_hits(battle, Strike(0, 1), least) for least in (1, 2, 3, 4)] == [78, 35, 6, 0]
