import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from dragons_client.games.newworld.diplomacy.screen import NationsScreen
from dragons_server.games.newworld.resolution import resolve_turn
from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.view import SeenColony
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_client.games.newworld.staging import stage
from tests.dragons_server.games.newworld.builder import play, unit, world_of
from tests.dragons_server.games.newworld.diplomacy.rising import ripe


def shown(qtbot, world, seat=0):
    screen = NationsScreen()
    Scene(world, seat).show(screen)
    stage(qtbot, screen)
    return screen


def press(qtbot, screen, *names):
    for name in names:
        button = next(each for each in screen.window().findChildren(QWidget, name) if each.isVisible())
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


@pytest.fixture
def world():
    world = world_of()
    for seat in (0, 1):
        unit(world, seat, "settler", (seat * 9, 0))
    return world


def test_war_is_declared_only_once_confirmed_and_can_be_taken_back(qtbot, world):
    screen = shown(qtbot, world)
    press(qtbot, screen, "nation_step", "nation_cancel")
    assert screen.plan.war == ()
    press(qtbot, screen, "nation_step", "nation_confirm")
    assert (screen.plan.war, screen.state.text()) == ((1,), "Declaring war")
    press(qtbot, screen, "nation_step")
    assert (screen.plan.war, screen.state.text()) == ((), "At peace")


def test_two_players_make_war_and_then_peace(qtbot, world):
    for acting, step in ((0, "Declare war"), (1, "Offer peace"), (0, "Accept peace")):
        screens = [shown(qtbot, world, seat) for seat in (0, 1)]
        assert screens[acting].step.text() == step
        press(qtbot, screens[acting], "nation_step", "nation_confirm")
        resolve_turn(world, [screen.plan for screen in screens])
        assert world.at_war(0, 1) == (step != "Accept peace")


def test_a_declaration_stands_if_the_other_declared_while_the_question_was_open(qtbot, world):
    screen = shown(qtbot, world)
    press(qtbot, screen, "nation_step")
    resolve_turn(world, [screen.plan, replace(Scene(world, 1).plan, war=(0,))])
    screen.present(Scene(world).view, Scene(world).plan, screen.seats)
    press(qtbot, screen, "nation_confirm")
    assert screen.plan.war == (1,)


@pytest.mark.parametrize(("answer", "state"), [("nation_rise", "Trade pact"), ("nation_decline", "At peace")])
def test_a_treaty_is_offered_and_answered(qtbot, world, answer, state):
    for acting, before, button in ((0, "At peace", "nation_rise"), (1, "They offer: Trade pact", answer)):
        screens = [shown(qtbot, world, seat) for seat in (0, 1)]
        assert screens[acting].state.text() == before
        press(qtbot, screens[acting], button, "nation_confirm")
        resolve_turn(world, [screen.plan for screen in screens])
    screen = shown(qtbot, world)
    assert (screen.state.text(), screen.ladder.accessibleDescription()) == (state, state)


def test_an_embargo_is_marked_on_the_ladder_and_can_be_taken_back(qtbot, world):
    screen = shown(qtbot, world)
    press(qtbot, screen, "nation_lower", "nation_confirm")
    assert (screen.ladder.level, screen.ladder.proposed) == (0, -1)
    press(qtbot, screen, "nation_step")
    assert (screen.plan.proposals, screen.ladder.proposed) == ((), None)


def test_a_proposal_is_not_made_if_standing_changed_while_the_question_was_open(qtbot, world):
    screen = shown(qtbot, world)
    press(qtbot, screen, "nation_rise")
    play(world, {}, {"proposals": [{"other": 0, "level": -1}]})
    screen.present(Scene(world).view, Scene(world).plan, screen.seats)
    refusals = []
    screen.refused.connect(refusals.append)
    press(qtbot, screen, "nation_confirm")
    assert (screen.plan.proposals, refusals) == (
        (),
        ["Your standing changed as the turn ended. Choose again."],
    )


def test_independence_says_what_it_lacks_and_is_declared_once_confirmed(qtbot, world):
    young, grown = shown(qtbot, world), shown(qtbot, ripe()[0])
    for screen in (young, grown):
        screen.nations.setCurrentRow(1)
    assert not young.independence.declare.isEnabled()
    assert "city centre" in young.independence.fault.text()
    press(qtbot, grown, "declare_independence", "independence_cancel")
    assert not grown.plan.independence
    press(qtbot, grown, "declare_independence", "independence_confirm")
    assert grown.plan.independence


def test_the_odds_against_the_royal_army_follow_the_garrison(qtbot):
    chances = []
    for guards in (0, 12):
        screen = shown(qtbot, ripe(guards=guards)[0])
        screen.nations.setCurrentRow(1)
        terms = " ".join(label.text() for label in screen.independence.terms.findChildren(QLabel))
        chances.append(int(re.search(r"about (\d+)%", terms)[1]))
    assert chances[0] < 20 < 80 < chances[1]


def test_no_war_is_offered_on_a_team_mate_or_the_fallen_or_to_a_watcher(qtbot):
    world = world_of(teams=(0, 0, 1, 2))
    world.nations[2].out_at = 1
    screen, offered = shown(qtbot, world), []
    for row in range(3):
        screen.nations.setCurrentRow(row)
        offered.append(screen.step.isVisible())
    assert offered == [False, False, True]
    players = tuple(replace(each, standing=None) for each in screen.view.players)
    screen.present(replace(screen.view, seat=None, players=players), screen.plan, screen.seats)
    assert not screen.step.isVisible()


def test_a_known_colony_and_a_village_lead_to_the_map(qtbot, world):
    screen, places = shown(qtbot, world), []
    view = replace(
        screen.view,
        seen_colonies=(SeenColony(7, 1, "Far", 2, (3, 4), 1),),
        tribes=(TribeSeen(8, "Oruma", (9, 9), 3, "hostile", 4),),
    )
    screen.present(view, screen.plan, screen.seats)
    screen.map_wanted.connect(places.append)
    press(qtbot, screen, "nation_place", "tribe_place")
    assert places == [(3, 4), (9, 9)]


@pytest.mark.parametrize(
    ("attitude", "east", "words"),
    [
        ("friendly", 5, "a 6% chance"),
        ("hostile", 5, "a 3% chance"),
        ("friendly", 60, "may convert"),
        ("converted", 5, "your faith"),
    ],
)
def test_a_tribe_shows_its_chance_of_conversion(qtbot, world, attitude, east, words):
    screen = shown(qtbot, world)
    buildings = (Building("centre", (0, 0), 2), Building("church", (1, 0), 2))
    view = replace(
        screen.view,
        rules=replace(world.rules, tribes=replace(world.rules.tribes, conversion_a_level=3)),
        colonies=(Colony(1, 0, "Home", (0, 0), buildings, 100, 50, Stores()),),
        tribes=(TribeSeen(8, "Oruma", (east, 0), 3, attitude, 4),),
    )
    screen.present(view, screen.plan, screen.seats)
    assert words in screen.tribes.faith.text()
