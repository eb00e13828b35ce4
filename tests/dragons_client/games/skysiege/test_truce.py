from dragons_client.games.interface import Seat
from dragons_client.games.skysiege.hud.notice import notice
from dragons_client.theme.heraldry import Arms
from shared.games.skysiege.clock import ticks
from tests.dragons_client.games.skysiege.aloft import Aloft
from tests.dragons_server.games.skysiege.builder import dragon, world_of


def test_the_truce_of_the_enemys_bots_is_counted_down_over_the_sky(qtbot):
    world = world_of()
    dragon(world, 0)
    aloft = Aloft(qtbot, world)

    def shown(enemy, seconds):
        levels = ["hard" if each.team == world.pilots[0].team else enemy for each in world.pilots]
        aloft.table.show_seats([Seat("Bot", Arms(0, 0), "bot", False, bot=each) for each in levels], False)
        world.tick = ticks(seconds)
        aloft.show()
        return aloft.hud.bars.countdown and aloft.hud.bars.countdown.text

    assert shown("hard", 10) is None
    assert shown("normal", 30) == "Truce: 1:30 Bots spare your roosts"
    assert shown("normal", 120) is None


def test_the_reminder_of_the_keys_steps_aside_for_a_wide_countdown(qtbot):
    world = world_of()
    dragon(world, 0)
    aloft = Aloft(qtbot, world)
    aloft.hud.bars.countdown = notice("hourglass", "A truce, in a language of much longer words")
    aloft.table.sky.grab()
    countdown, warnings, _ = aloft.hud.bars.notices
    assert 0 < countdown.right() < warnings.left()
