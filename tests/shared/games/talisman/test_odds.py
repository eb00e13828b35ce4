import pytest

from shared.games.talisman.edits import standing_plan
from shared.games.talisman.events import Battle
from shared.games.talisman.flight import itinerary
from shared.games.talisman.odds import Oddsmaker
from tests.dragons_server.games.talisman.builder import HOMES, Tiny

TOWN, GATE = (10, 10), (9, 10)
WORLDS = 80


def odds(tiny, *group):
    view = tiny.look().view()
    maker = Oddsmaker(view, lambda dragon, orders: itinerary(view, dragon, orders.goal, orders.stealth))
    return maker.odds(standing_plan(view), group or view.dragons[-1:])


def siege(seed=0, attackers=2, defence=150, guards=0, start=GATE, **more):
    tiny = Tiny(seed=seed)
    city = tiny.city(TOWN, seat=1, defence=defence)
    for _ in range(guards):
        tiny.dragon(seat=1, at=TOWN, quality=110)
    scout = tiny.dragon(at=(10, 12))
    tiny.look().world.dragons.pop(scout.id)
    return tiny, city, [tiny.dragon(at=start, mission="conquer", goal=TOWN, **more) for _ in range(attackers)]


@pytest.mark.parametrize(
    "battle",
    [
        {"attackers": 1, "defence": 30},
        {"attackers": 1, "defence": 130},
        {"attackers": 2, "defence": 330},
        {"attackers": 2, "defence": 410, "courage": 100},
        {"attackers": 3, "defence": 350, "guards": 1},
        {"attackers": 6, "defence": 450, "guards": 3, "courage": 80},
        {"attackers": 2, "defence": 250, "start": (22, 10), "health": 60, "weariness": 30},
        {"attackers": 12, "defence": 800, "guards": 4, "courage": 100, "weariness": 90, "health": 50},
    ],
)
def test_the_odds_foretell_the_assaults_that_the_server_fights(battle):
    told, wins, slain = odds(siege(**battle)[0]), 0, 0
    for seed in range(WORLDS):
        tiny, city, dragons = siege(seed, **battle)
        tiny.look().month()
        while not tiny.told(Battle):
            tiny.month()
        wins += city.seat == 0
        slain += sum(not tiny.lives(dragon) for dragon in dragons)
    assert told.chance == pytest.approx(100 * wins / WORLDS, abs=15)
    assert told.slain == pytest.approx(slain / WORLDS, abs=0.7)


def test_only_those_who_arrive_in_the_same_month_count():
    tiny, _, (near,) = siege(attackers=1, defence=250)
    far = [tiny.dragon(at=(22, 10), mission="conquer", goal=TOWN) for _ in range(5)]
    alone, together = odds(tiny, near), odds(tiny, near, *far)
    assert (alone.attackers, alone.sent, alone.chance) == (1, 6, 0)
    assert (together.attackers, together.chance) == (5, 100)


def test_a_long_flight_worsens_the_odds():
    def chance(start):
        tiny, _, dragons = siege(attackers=2, defence=310, start=start)
        tiny.tune("dragons", weariness_an_area=15)
        return odds(tiny, *dragons).chance

    assert chance((22, 10)) < chance(GATE)


def test_a_hunt_has_odds_against_all_who_are_with_the_quarry():
    tiny = Tiny()
    quarry = tiny.dragon(seat=1, at=TOWN, quality=70)
    tiny.dragon(at=GATE, mission="hunt", goal=TOWN, quarry=quarry.id, quality=140)
    assert odds(tiny).chance > 90
    for _ in range(3):
        tiny.dragon(seat=1, at=TOWN)
    assert (odds(tiny).defenders, odds(tiny).chance) == (4, 0)


def test_there_are_no_odds_for_a_guard_or_against_a_safe_home():
    tiny = Tiny(safe_months=12)
    guard = tiny.dragon()
    raider = tiny.dragon(at=(26, 17), mission="conquer", goal=HOMES[1])
    assert odds(tiny, guard) is None
    assert odds(tiny, raider) is None
    tiny.world.month = 13
    assert odds(tiny, raider).attackers == 1
