from shared.games.talisman.events import DragonEnthralled, DragonReborn, PartChangedHands, SpellFizzled
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.rules import LEVELS, SCHOOLS
from tests.dragons_server.games.talisman.builder import HOMES, RULES, Tiny

NEAR, FAR = (4, 2), (20, 10)


def restless():
    """A world in which nothing heals by itself."""
    return Tiny().tune("dragons", healing=0, healing_at_home=0, growth=0)


def refused(game, spell, target=None, area=None):
    game.learn(spell)
    return game.look().check({"casts": [{"spell": spell, "target": target and target.id, "area": area}]})[1]


def test_each_school_has_one_spell_of_each_level():
    assert sorted((spell.school, spell.level) for spell in RULES.spells.values()) == sorted(
        (school, level) for school in SCHOOLS for level in range(1, LEVELS + 1)
    )


def test_fireball_wounds_a_dragon_in_sight_but_never_kills():
    game = restless()
    whole, weak, unseen = game.dragon(1, NEAR), game.dragon(1, NEAR, health=5), game.dragon(1, (9, 2))
    full = whole.health
    game.cast("fireball", whole).cast("fireball", weak)
    assert (whole.health, weak.health) == (full - full * RULES.spells["fireball"].power // 100, 1)
    assert refused(game, "fireball", unseen)


def test_stoneskin_armours_a_dragon():
    game = Tiny()
    charmed, plain = game.dragon(), game.dragon()
    game.cast("stoneskin", charmed)
    assert traits(RULES, charmed).armour == traits(RULES, plain).armour + RULES.spells["stoneskin"].power


def test_a_ward_shields_a_dragon_or_city_even_from_that_months_spells():
    for seed in range(5):
        game = restless()
        game.world.dice.rolled += seed
        dragon, city = game.dragon(1, NEAR), game.city((4, 3), seat=1)
        game.learn("fireball", "firestorm"), game.learn("ward", seat=1)
        harm = [{"spell": "fireball", "target": dragon.id}, {"spell": "firestorm", "target": city.id}]
        game.look().month(
            {"casts": harm}, {"casts": [{"spell": "ward", "target": p.id} for p in (dragon, city)]}
        )
        assert len(game.told(SpellFizzled)) == 2
        assert dragon.health == traits(game.rules, dragon).full_health


def test_fertility_makes_a_dragon_at_home_lay_eggs_of_its_breed():
    game = Tiny()
    game.cast("fertility", game.dragon(breed="swift"))
    assert [egg.breed for egg in game.view().eggs[1:]] == ["swift"] * RULES.spells["fertility"].power
    assert refused(game, "fertility", game.dragon(0, FAR))


def test_renewal_heals_all_own_dragons_and_no_others():
    game = restless()
    dragons = [game.dragon(0, FAR, health=9), game.dragon(0, health=9), game.dragon(1, health=9)]
    game.cast("renewal")
    assert [dragon.health > 9 for dragon in dragons] == [True, True, False]


def test_recall_brings_home_a_dragon_without_a_part():
    game = Tiny()
    dragon, carrier = game.dragon(0, FAR), game.dragon(0, FAR)
    game.give_part(0, carrier)
    assert game.cast("recall", dragon).month().view().dragons[0].area == HOMES[0]
    assert refused(game, "recall", carrier)


def test_gate_sends_a_dragon_to_a_known_area_where_it_follows_its_orders():
    game = Tiny()
    city, _ = game.city(FAR, defence=1), game.dragon(0, (21, 11))
    dragon = game.dragon(0, mission="conquer", goal=FAR)
    assert refused(game, "gate", dragon, (10, 15))
    game.cast("gate", dragon, FAR)
    assert (dragon.area, city.seat) == (FAR, 0)


def slain(game, at=FAR):
    game.tune("battle", spotting=1000)
    return game.dragon(0, at, courage=100, health=1, experience=4), game.dragon(1, at, quality=300)


def test_phoenix_raises_a_slain_dragon_at_home_once_and_its_killer_keeps_the_part():
    game = Tiny()
    dragon, killer = slain(game)
    game.give_part(0, dragon)
    game.cast("phoenix", dragon)
    assert game.told(DragonReborn)
    assert game.lives(dragon)
    assert (dragon.area, dragon.parts, dragon.charms, killer.parts) == (HOMES[0], (), (), (0,))
    assert not game.view().graves


def test_resurrection_brings_back_a_dead_dragon_as_it_was():
    game = Tiny()
    dragon, _ = slain(game)
    assert [grave.id for grave in game.month().view().graves] == [dragon.id]
    (risen,) = game.cast("resurrection", dragon).view().dragons
    assert (risen.name, risen.experience, risen.area) == (dragon.name, 4, HOMES[0])
    assert risen.health == traits(RULES, risen).full_health
    assert not game.view().graves


def test_enthral_takes_over_only_a_badly_wounded_dragon_with_what_it_carries():
    game = restless()
    whole, wounded = game.dragon(1, NEAR), game.dragon(1, (4, 3), health=20)
    game.give_part(0, wounded)
    assert game.cast("enthral", whole).told(SpellFizzled)
    game.cast("enthral", wounded)
    assert (whole.seat, wounded.seat) == (1, 0)
    assert game.told(DragonEnthralled, 1)
    assert game.told(PartChangedHands, 1) == [PartChangedHands(0, 0, "seized")]
    assert wounded.id not in [dragon.id for dragon in game.view().known_dragons]
