from cmath import phase
from math import tau

from dragons_client.games.guide.coach import in_window
from dragons_client.games.registry import LESSONS
from dragons_server.games.skysiege.beginning import new_world
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.commands import AIMS_A_TURN, BRAKE, MAIN, SPECIAL, THRUST, USE, Steer
from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.rule_file import load_rules
from tests.dragons_client.games.skysiege.aloft import Aloft, Key

LESSON = next(each for each in LESSONS if each.game == "skysiege")
STEPS = ["fly", "turn", "fire", "build", "fight", "heal", "buy", "siege"]


def lesson_world():
    options = {option.key: option.default for option in DECLARATION.options} | LESSON.options
    return new_world(load_rules(LESSON.rules), options, (0, 1), b"lesson")


def obey(aloft):
    """Knows only the words on the card, and where the arrow points."""
    coach, scene = aloft.hud.coach, aloft.table.scene
    coach.look()
    words, keys, aim = coach.hint.text, 0, None
    if scene.own and coach.goal is not None:
        way = scene.sites[coach.goal] - scene.own.place
        aim, near = round(phase(way) / tau * AIMS_A_TURN) % AIMS_A_TURN, 170 if "Space" in words else 70
        is_coming = abs(scene.own.velocity) > 40 + 2 * (abs(way) - near)
        keys = BRAKE if abs(way) < near or is_coming else THRUST
        if abs(way) < near + 25:
            keys |= USE * ("hold E" in words) | MAIN * ("Space" in words)
            if "press T" in words:
                aloft.press(Key.Key_T)
    elif coach.hint.control:
        assert not in_window(coach.card, coach.card.rect()).intersects(coach.target)
        aloft.click(coach.hint.control)
    else:
        keys = THRUST * ("Hold W" in words) | MAIN * ("Space" in words) | SPECIAL * (" Q" in words)
    aloft.reins.hold(Steer(keys, aim=aim))
    aloft.tick(4)


def test_a_pupil_who_does_as_told_is_taught_every_step_and_wins_within_three_minutes(qtbot):
    world = lesson_world()
    aloft, taught, health = Aloft(qtbot, world, lesson=True), [], {}
    aloft.window.setUpdatesEnabled(False)
    while not world.outcome:
        step = aloft.hud.coach.syllabus.step.key
        assert world.tick < ticks(180), f"stuck at {step}: {aloft.hud.coach.hint.text}"
        taught.append(step)
        if own := aloft.table.scene.own:
            health.setdefault(step, own.health / own.most_health)
        obey(aloft)
    assert list(dict.fromkeys(taught)) == STEPS
    assert health["heal"] < health["buy"] == 1
    assert world.pilots[0].deaths == 0
    assert world.pilots[0].dragon.flight.breed == "basalt"
    assert aloft.hud.ending.title.text() == "Victory"


def test_a_pupil_who_does_nothing_stays_at_the_first_step_until_it_is_skipped(qtbot):
    aloft = Aloft(qtbot, lesson_world(), lesson=True)
    aloft.tick(ticks(4))
    aloft.hud.coach.look()
    assert aloft.hud.coach.syllabus.step.key == "fly"
    aloft.click("coach_skip")
    assert aloft.hud.coach.syllabus.step.key == "turn"
    assert aloft.table.sky.hasFocus()


def test_a_lesson_that_is_taken_up_again_goes_on_from_what_was_done(qtbot):
    world = lesson_world()
    mine, tower = (next(n for n in range(5) if world.kind(n) == kind) for kind in ("mine", "tower"))
    world.holdings[mine] = world.holdings.pop(tower)
    world.holdings[mine].team = 0
    assert Aloft(qtbot, world, lesson=True).hud.coach.syllabus.step.key == "heal"
