from shared.games.skysiege.clock import ticks
from shared.games.skysiege.commands import SPECIAL, THRUST
from shared.games.skysiege.events import Razed, Slain
from tests.dragons_client.games.skysiege.aloft import NAMES, Aloft
from tests.dragons_server.games.skysiege.builder import ENEMY_HOME, HOME, MINE, dragon, world_of


def flying(qtbot, changes=None, **terms):
    world = world_of(changes, **terms)
    own = dragon(world, 0)
    aloft = Aloft(qtbot, world)
    aloft.hud.bars.reminds = False
    aloft.show()
    return aloft, own


def red_pixels(aloft):
    sky = aloft.table.sky
    picture = sky.grab().toImage()
    row = [
        picture.pixelColor(x, sky.height() - 74) for x in range(sky.width() // 2 - 183, sky.width() // 2 + 40)
    ]
    return sum(each.red() > 170 and each.green() < 120 for each in row)


def test_the_health_bar_is_as_long_as_the_dragon_is_healthy(qtbot):
    aloft, own = flying(qtbot)
    whole = red_pixels(aloft)
    own.health = 25
    aloft.tick()
    assert whole > 200
    assert abs(red_pixels(aloft) - whole / 4) < 4


def test_an_attack_shows_its_reload_and_then_its_want_of_breath(qtbot):
    aloft, _ = flying(qtbot, {"weapons.fireball.breath": 40})
    console = aloft.hud.bars.console
    assert [(dial.key, dial.is_ready) for dial in console.dials] == [("Space", True), ("Q", True)]
    aloft.tick(3, SPECIAL)
    assert console.dials[1].steps < 4
    aloft.tick(40, 0)
    main, special = console.dials
    assert (main.is_ready, special.is_winded, special.steps) == (True, True, 8)


def test_each_kind_of_relic_has_one_line(qtbot):
    aloft, own = flying(qtbot)
    own.flight.relics = ("health", "recovery", "health")
    aloft.tick()
    told = [each.text for each in aloft.hud.bars.relics]
    assert told == ["Heartstone 100% more health", "Wind Charm Breath returns 200% faster"]


def test_the_feed_names_who_did_it_and_soon_forgets(qtbot):
    aloft, _ = flying(qtbot)
    aloft.show(
        [
            Slain(1, "gale", 0, 0, "sun", None, 0),
            Razed(1, MINE, 0, 5),
            Slain(1, "gale", 0, 0, "tower", None, 0),
        ]
    )
    feed = aloft.hud.bars.feed
    assert [(each.slayer, each.slain, each.is_own) for each in feed.kills(aloft.table.scene)] == [
        ((None, "The sun"), (1, NAMES[1]), False),
        ((0, "Ada"), (1, "Mine"), True),
        ((0, "Tower"), (1, NAMES[1]), False),
    ]
    aloft.world.tick += ticks(8)
    aloft.show()
    assert feed.kills(aloft.table.scene) == []


def test_the_sun_is_warned_of_only_on_a_course_that_meets_it(qtbot):
    aloft, _ = flying(qtbot)
    for velocity, is_warned in ((-300, True), (300, False), (300j, False)):
        dragon(aloft.world, 0, 400 + 0j, velocity=velocity)
        aloft.tick()
        assert any("The sun" in each for each in aloft.warnings) == is_warned


def test_a_siege_of_an_own_roost_is_shown_while_it_lasts_and_logged_once_a_quarter(qtbot):
    aloft, _ = flying(qtbot)
    aloft.world.holdings[ENEMY_HOME].health -= 100
    aloft.tick()
    assert aloft.warnings == []
    for _ in range(3):
        aloft.world.holdings[HOME].health -= 100
        aloft.tick()
    assert aloft.warnings == ["Your roost is under attack: 70% left"]
    assert aloft.news == ["Your roost is under attack: 90% left.", "Your roost is under attack: 70% left."]
    assert aloft.sounds.count("alarm") == 1
    aloft.world.tick += ticks(5)
    aloft.show()
    assert aloft.warnings == []


def test_each_raid_sounds_the_alarm_but_a_scratch_is_logged_only_once(qtbot):
    aloft, _ = flying(qtbot)
    for _ in range(3):
        aloft.world.tick += ticks(30)
        aloft.world.holdings[HOME].health -= 10
        aloft.tick()
    assert (aloft.sounds.count("alarm"), len(aloft.news)) == (3, 1)


def test_edge_pointers_pass_above_a_prompt(qtbot):
    aloft, own = flying(qtbot)
    sky = aloft.table.sky
    sky.grab()
    bare = sky.covered.top()
    own.flight.x, own.flight.y = aloft.world.places[MINE].real, aloft.world.places[MINE].imag
    aloft.tick()
    sky.grab()
    assert aloft.prompts
    assert sky.covered.top() < bare - 20


def test_the_time_left_is_shown_only_near_the_limit(qtbot):
    aloft, _ = flying(qtbot, minute_limit=5)
    assert aloft.hud.bars.countdown is None
    aloft.world.tick = ticks(215)
    aloft.show()
    assert aloft.hud.bars.countdown.text.startswith("1:25 left")


def test_the_first_dragon_comes_with_a_reminder_of_the_keys(qtbot):
    world = world_of()
    dragon(world, 0)
    aloft = Aloft(qtbot, world)
    assert aloft.warnings[0].startswith("W flies")
    world.tick += ticks(11)
    aloft.tick(2)
    assert aloft.warnings == []


def test_a_hovering_dragon_is_pointed_out_and_keeps_the_reminder_until_it_flies(qtbot):
    world = world_of()
    dragon(world, 0, HOME).flight.hovers_at = HOME
    aloft = Aloft(qtbot, world)
    world.tick += ticks(11)
    aloft.tick(2)
    aloft.table.sky.grab()
    assert aloft.hud.bars.tag.text == "Hold W to fly"
    assert aloft.warnings[0].startswith("W flies")
    aloft.tick(4, THRUST)
    assert aloft.hud.bars.tag is None
