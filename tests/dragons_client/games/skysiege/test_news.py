from dragons_client.games.interface import Span, Tone
from dragons_client.games.skysiege.news import Herald
from shared.games.skysiege import events
from tests.dragons_client.games.skysiege.aloft import NAMES, Aloft
from tests.dragons_server.games.skysiege.builder import ENEMY_HOME, MINE, OUTPOST, TOWER, world_of

TOLD = [
    (events.Slain(0, "gale", 0, 0, "sun", None, 0), "The sun burnt you."),
    (events.Slain(0, "gale", 0, 0, "dragon", 3, 8), "Bot 3 slew you."),
    (events.Slain(3, "gale", 0, 0, "dragon", 0, 8), "You slew Bot 3: 8 gold."),
    (events.Slain(3, "gale", 0, 0, "dragon", 2, 8), None),
    (events.Appeared(0, "gale", 0), None),
    (events.Started(3, 1, MINE), None),
    (events.Started(3, 1, OUTPOST), "Amber has begun a roost."),
    (events.Finished(3, 1, MINE), None),
    (events.Finished(3, 1, OUTPOST), "Amber has a new roost."),
    (events.Finished(2, 0, MINE), "Mine finished by Bot 2."),
    (events.Finished(0, 0, TOWER, "gale"), "Your dragon has become a tower."),
    (events.Razed(0, MINE, 3, 5), "Mine lost to Bot 3."),
    (events.Razed(0, MINE, 3, 1), None),
    (events.Razed(1, MINE, 2, 5), None),
    (events.Razed(1, ENEMY_HOME, 2, 50), "Amber has lost a roost."),
    (events.Abandoned(0, MINE), "Mine lost: nobody finished it."),
    (events.Abandoned(1, MINE), None),
    (events.RelicAppeared(MINE, "health"), "A relic has appeared: Heartstone."),
    (events.RelicTaken(0, MINE, "health"), "Heartstone: 50% more health."),
]


def test_only_what_matters_to_the_player_is_logged(qtbot):
    aloft = Aloft(qtbot, world_of(teams=(0, 1, 0, 1)))
    aloft.show(event for event, _ in TOLD)
    assert aloft.news == [words for _, words in TOLD if words]


def test_a_newcomer_is_told_of_in_a_replay_but_left_to_the_frame_in_a_game(qtbot):
    aloft = Aloft(qtbot, world_of(teams=(0, 1, 0, 1)))
    aloft.show([events.Joined(3, 1)])
    assert aloft.news == []
    assert Herald(aloft.table.scene, 1, print).lines([events.Joined(3, 1)])[0].text == "Bot 3 joins Amber."


def test_a_name_stays_text_and_a_line_leads_to_its_place(qtbot):
    aloft = Aloft(qtbot, world_of())
    aloft.show([events.Razed(0, MINE, 1, 5)])
    assert Span(NAMES[1], Tone.NAME) in aloft.log[0].spans
    aloft.log[0].follow()
    place = aloft.world.places[MINE]
    assert aloft.table.sky.visible_sky().contains(place.real, place.imag)


def test_a_latecomer_is_not_told_that_they_died_as_the_bot_before_them(qtbot):
    aloft, burnt = Aloft(qtbot, world_of()), events.Slain(0, "gale", 0, 0, "sun", None, 0)
    relic = events.RelicAppeared(MINE, "health")
    aloft.show(log=[(31, [burnt, relic]), (61, [events.Joined(0, 0)]), (91, [burnt])])
    assert [(line.when, line.text) for line in aloft.log] == [
        ("0:01", "A relic has appeared: Heartstone."),
        ("0:03", "The sun burnt you."),
    ]
