from shared.games.talisman.events import SpellFizzled, SpellSuffered, SpellWorked
from shared.games.talisman.formulas.dragons import concealment, traits
from tests.dragons_server.games.talisman.builder import HOMES, RULES, Tiny

NEAR = (4, 2)


def test_a_cast_spends_mana_and_happens_once():
    game = Tiny().tune("magic", recovery=0, tech_a_mana=1000)
    game.cast("mend", game.dragon())
    assert game.told(SpellWorked)
    assert not game.month().told(SpellWorked)
    assert game.view().mana == RULES.magic.most_mana - RULES.spells["mend"].mana


def test_a_cast_whose_target_is_gone_fizzles_and_refunds_half():
    game = Tiny().tune("magic", recovery=0, tech_a_mana=1000)
    city, scout = game.city((9, 2), seat=1), game.dragon(0, (8, 2))
    game.look()
    scout.area, city.seat = HOMES[0], None
    game.cast("discontent", city)
    half = RULES.spells["discontent"].mana // 2
    assert game.told(SpellFizzled)[0].refund == half
    assert game.view().mana == RULES.magic.most_mana - half


def test_a_spell_takes_effect_on_one_target_once_a_month():
    game = Tiny(seats=3)
    city = game.city(NEAR, seat=2)
    game.dragon(2, NEAR), game.dragon(1, (5, 3))
    game.learn("discontent", seat=0), game.learn("discontent", seat=1)
    game.look().month(*[{"casts": [{"spell": "discontent", "target": city.id}]}] * 2)
    assert city.uprising == RULES.spells["discontent"].power
    assert len(game.told(SpellFizzled, 0) + game.told(SpellFizzled, 1)) == 1


def test_kindle_gains_an_egg_a_month_at_no_loss():
    game = Tiny()
    kindled, plain = game.egg(nest=0), game.egg(nest=1)
    game.cast("kindle", kindled)
    assert (kindled.warmth, kindled.merit) == (2 * plain.warmth, 2 * plain.merit)


def test_white_breath_strengthens_a_dragon_until_it_wears_off():
    game = Tiny()
    charmed, plain = game.dragon(), game.dragon()
    game.cast("white_breath", charmed).months(RULES.spells["white_breath"].months - 2)
    assert traits(RULES, charmed).strength > traits(RULES, plain).strength
    game.month()
    assert traits(RULES, charmed) == traits(RULES, plain)


def test_tailwind_speeds_a_dragon_in_the_month_of_the_cast():
    game = Tiny()
    charmed, plain = (game.dragon(goal=(25, 2)) for _ in range(2))
    game.cast("tailwind", charmed)
    assert charmed.area[0] > plain.area[0]


def test_headwind_slows_a_rival_dragon_whose_owner_is_told():
    game = Tiny()
    charmed, plain = (game.dragon(1, NEAR, goal=(25, 2)) for _ in range(2))
    game.cast("headwind", charmed)
    assert charmed.area[0] < plain.area[0]
    assert game.told(SpellSuffered, 1)


def test_bounty_makes_a_city_pay_more():
    game = Tiny()
    game.cast("bounty", game.home())
    assert game.view(0).ledger.taxes > game.view(1).ledger.taxes


def test_ramparts_raise_a_citys_defence():
    game = Tiny()
    game.cast("ramparts", game.home())
    assert game.home(0).defence == game.home(1).defence + RULES.spells["ramparts"].power


def test_mend_heals_and_second_wind_clears_weariness():
    game = Tiny()
    charmed, plain = (game.dragon(0, NEAR, health=10, weariness=90) for _ in range(2))
    game.cast("mend", charmed).cast("second_wind", charmed)
    assert charmed.health > plain.health + 40
    assert charmed.weariness == 0 < plain.weariness


def test_scry_shows_a_far_place_and_even_a_stealthy_dragon_there():
    game = Tiny()
    lurker = game.dragon(1, (13, 8), stealth=100)
    view = game.cast("scry", area=(12, 8)).view()
    assert [dragon.id for dragon in view.known_dragons] == [lurker.id]
    assert view.chart.seen_at((14, 9)) == view.month


def test_keen_eye_lets_a_dragon_see_further():
    game = Tiny()
    dragon = game.dragon(0, (15, 10))
    assert not game.look().view().chart.seen_at((18, 10))
    assert game.cast("keen_eye", dragon).view().chart.seen_at((18, 10))


def test_veil_hides_a_dragon_at_no_loss_of_speed():
    game = Tiny()
    charmed, plain = (game.dragon(goal=(25, 2)) for _ in range(2))
    game.cast("veil", charmed)
    assert concealment(RULES, charmed, 0) > concealment(RULES, plain, 0) + 50
    assert charmed.area == plain.area


def test_discontent_cannot_be_cast_on_a_home():
    game = Tiny()
    game.dragon(0, (26, 17)), game.learn("discontent")
    _, dropped = game.look().check({"casts": [{"spell": "discontent", "target": game.home(1).id}]})
    assert dropped[0].reason == "That is not a valid target for the spell."
