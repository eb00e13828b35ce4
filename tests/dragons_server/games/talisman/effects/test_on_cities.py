from shared.games.talisman.events import ManaStolen, RealmRead, SpellFizzled
from tests.dragons_server.games.talisman.builder import HOMES, RULES, Tiny

NEAR = (4, 2)


def test_concord_calms_a_city():
    game = Tiny()
    city, _ = game.city(NEAR, seat=0, uprising=90), game.dragon(0, NEAR)
    game.cast("concord", city)
    assert city.uprising == 90 - RULES.spells["concord"].power


def test_firestorm_burns_a_citys_defence_and_people_and_leaves_a_sign_that_names_no_caster():
    game = Tiny().tune("cities", repair=0)
    city = game.city(NEAR, seat=1, defence=200)
    game.cast("firestorm", city)
    assert city.defence == 200 - 2 * RULES.spells["firestorm"].power
    assert city.population < 4800
    assert [(sign.effect, sign.area, sign.seat) for sign in game.view(1).signs] == [("burn", NEAR, None)]
    assert not game.month().view(1).signs


def test_read_the_ledger_shows_a_rivals_realm_and_they_never_know():
    game = Tiny()
    city = game.city(NEAR, seat=1)
    game.learn("mend", seat=1), game.dragon(1)
    (read,) = game.cast("read_the_ledger", city).told(RealmRead)
    assert (read.seat, read.gold, read.eggs, read.dragons, read.cities, read.spells) == (
        1,
        10_000,
        1,
        1,
        2,
        ("Mend",),
    )
    assert game.view().city_at(HOMES[1]).home
    assert not game.realms[1].events
    assert not game.view(1).signs


def test_siphon_steals_mana_once_a_month_however_many_cities_it_is_cast_through():
    game = Tiny().tune("magic", recovery=0, tech_a_mana=1000)
    cities = [game.city(area, seat=1) for area in (NEAR, (2, 4))]
    game.learn("siphon")
    game.realms[0].mana, game.realms[1].mana = 100, 150
    game.look().month({"casts": [{"spell": "siphon", "target": city.id} for city in cities]})
    spell = RULES.spells["siphon"]
    assert game.told(ManaStolen, 1) == [ManaStolen(1, spell.power)]
    assert len(game.told(SpellFizzled)) == 1
    assert game.view(1).mana == 150 - spell.power
    assert game.view(0).mana == 100 + spell.power - 2 * spell.mana + spell.mana // 2


def test_frost_sets_back_a_rivals_eggs():
    game = Tiny()
    city, theirs, mine = game.city(NEAR, seat=1), game.egg(1, nest=0), game.egg(0, nest=0)
    game.months(6).cast("frost", city)
    assert mine.warmth - theirs.warmth == 1000 * RULES.spells["frost"].power
    assert theirs.merit // theirs.warmth == mine.merit // mine.warmth


def test_no_spell_can_be_cast_on_a_home_in_the_safe_months():
    game = Tiny(safe_months=5)
    game.dragon(0, (26, 17)), game.learn("firestorm")
    assert game.look().check({"casts": [{"spell": "firestorm", "target": game.home(1).id}]})[1]
    game.cast("earthquake", area=HOMES[1])
    assert game.home(1).defence == game.home(0).defence
