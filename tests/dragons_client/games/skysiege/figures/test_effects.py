import pytest

from dragons_client.games.skysiege.figures.dragons import paint_dragons
from dragons_client.games.skysiege.figures.effects import MOST_HAPPENINGS, MOST_SHAKE, MOST_STRIKES, Effects
from dragons_client.theme.comfort import set_reduced_motion
from shared.games.skysiege import events as told
from shared.games.skysiege.names import WEAPONS
from shared.games.skysiege.view import Hit
from tests.dragons_client.games.skysiege.figures.staging import VISIBLE, flyer, pictured, pixels, scene_of

pytestmark = pytest.mark.usefixtures("qapp")

DEATH = told.Slain(1, "ember", 0, 0, "dragon", None, 0)
EVENTS = (
    DEATH,
    told.Slain(1, "ember", 0, 0, "dragon", 0, 12),
    told.Slain(1, "ember", 0, 0, "sun", None, 0),
    told.Appeared(1, "ember", 0),
    told.TradedIn(1, 0),
    told.Started(0, 0, 3),
    told.Finished(0, 0, 3),
    told.Razed(0, 3, None, 0),
    told.Abandoned(0, 3),
    told.RelicTaken(0, 3, "health"),
)


def hit(weapon="spark", seat=None, owner=1):
    return Hit(WEAPONS.index(weapon), owner, 0, 0, seat, None)


def after(ticks, hits=(), events=(), dragons=(), changes=None):
    effects, scene = Effects(), scene_of(*dragons, changes=changes)
    effects.note(scene, hits, events)
    scene.tick += ticks
    return effects, scene


def look(effects, scene):
    return pixels(lambda painter: effects.paint(painter, scene, VISIBLE))


def test_every_happening_looks_its_own():
    looks = {look(*after(4, events=[event])) for event in EVENTS}
    assert len(looks) == len(EVENTS)
    assert all(map(any, looks))


def test_every_weapon_shows_where_it_strikes():
    assert all(any(look(*after(1, [hit(weapon)]))) for weapon in WEAPONS)


def test_a_burst_is_as_wide_as_its_splash():
    def covered(splash):
        return sum(map(bool, look(*after(6, [hit()], changes={"weapons.spark.splash": splash}))[3::4]))

    assert covered(120) / covered(60) == pytest.approx(4, rel=0.2)


def test_no_blast_hides_the_own_dragon():
    effects, scene = after(4, events=[told.Razed(0, 0, None, 0)], dragons=[flyer(0)])
    alone = pictured(lambda painter: paint_dragons(painter, [scene.own], scene))
    blasted = pictured(lambda painter: effects.paint(painter, scene, VISIBLE))
    assert blasted.pixelColor(150, 150) == alone.pixelColor(150, 150)


def test_a_struck_dragon_flashes():
    far = [flyer(place=110 + 110j)]
    assert look(*after(1, [hit(seat=1)], dragons=far)) != look(*after(1, [hit()], dragons=far))


@pytest.mark.parametrize("ticks", [90, -30], ids=["later", "rewound"])
def test_effects_expire(ticks):
    effects, scene = after(ticks, [hit()], EVENTS)
    assert not any(look(effects, scene))
    effects.note(scene, (), [told.Joined(1, 1)])
    assert len(effects) == 0


def test_hits_out_of_sight_take_no_room():
    effects, scene = after(0)
    look(effects, scene)
    effects.note(scene, [hit(), Hit(0, 1, 2000, 0, None, None)], ())
    assert len(effects) == 1


def test_effects_are_bounded_and_sparks_crowd_out_no_death():
    assert len(after(0, [hit()] * 500, [DEATH] * 500)[0]) == MOST_STRIKES + MOST_HAPPENINGS
    effects, scene = after(0, events=[DEATH])
    effects.note(scene, [hit()] * 500, ())
    scene.tick += 20
    assert look(effects, scene) == look(*after(20, events=[DEATH]))


def shaken(ticks, struck):
    changes = {"weapons.mortar.splash": 50, "weapons.mortar.damage": 900}
    effects, scene = after(ticks, [struck], dragons=[flyer(0)], changes=changes)
    return abs(effects.shake(scene))


def test_only_own_hurt_shakes_the_screen_and_only_a_little():
    assert 0 < shaken(1, hit(seat=0)) < shaken(1, hit("mortar", owner=-2)) <= MOST_SHAKE
    assert shaken(15, hit(seat=0)) == shaken(1, hit(seat=1)) == shaken(1, hit("mortar", owner=-1)) == 0


def test_under_reduced_motion_nothing_shakes_and_a_death_is_a_still_glow():
    set_reduced_motion(True)
    try:
        assert shaken(1, hit(seat=0)) == 0
        early, late = (look(*after(ticks, events=[DEATH]))[3::4] for ticks in (1, 8))
    finally:
        set_reduced_motion(False)
    assert any(late)
    assert all(first >= second for first, second in zip(early, late, strict=True))
