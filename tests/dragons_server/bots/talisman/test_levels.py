import msgspec
import pytest
from msgspec.structs import replace

from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.bots.talisman.levels import LEVELS
from shared.dice import Dice
from shared.games.talisman import events
from shared.games.talisman.declaration import DECLARATION
from tests.dragons_server.games.talisman.builder import HOMES, Tiny
from tests.dragons_server.games.talisman.played import match


def planned(level, view):
    return new_bot("talisman", level, Dice.seeded(1)).plan(view)


def test_every_declared_level_has_a_bot():
    assert set(LEVELS) == {*DECLARATION.bot_levels, "caretaker"}


def test_the_normal_bot_hatches_researches_casts_conquers_and_searches():
    game, told = match(seats=2), set()
    for _ in range(25):
        game.resolve(game.plans())
        told |= {type(event) for event in game.world.realms[0].events}
    assert told >= {events.EggHatched, events.SpellLearned, events.SpellWorked, events.CityTaken, events.Clue}
    assert any(part.holder is not None for part in game.world.parts)


def test_the_idle_bot_gives_no_orders_and_the_random_one_does():
    for level, changes in (("idle", False), ("random", True)):
        game = match(level=level)
        assert (game.plans() != [game.game.standing_plan(view) for view in game.views]) == changes


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_no_order_is_refused_and_a_stored_bot_plans_the_same(level):
    game = match(seats=4, level=level)
    for _ in range(35):
        plans = []
        for bot, view in zip(game.bots, game.views, strict=True):
            twin, standing = loaded_bot("talisman", level, saved_bot(bot)), game.game.standing_plan(view)
            plans.append(standing if view.is_out else bot.plan(view))
            if not view.is_out:
                assert twin.plan(view) == plans[-1]
                assert not game.game.check_plan(view, standing, msgspec.to_builtins(plans[-1]))[1]
        game.resolve(plans)
        if game.world.outcome:
            break


def test_bots_unite_against_two_parts_and_a_caretaker_changes_no_treaty():
    game = Tiny(seats=3)
    carrier = game.dragon(1, HOMES[1])
    game.give_part(0, carrier), game.give_part(1, carrier)
    view = replace(game.month().view(0), peace=(1,))
    assert planned("normal", view).peace == (2,)
    assert planned("caretaker", view).peace == (1,)


def test_a_bot_calls_its_dragons_home_when_rivals_gather_there():
    game = Tiny()
    x, y = HOMES[0]
    guard = game.dragon(0, (x + 1, y + 1))
    assert planned("hard", replace(game.month().view(0), month=30)).dragons[guard.id].goal != HOMES[0]
    for _ in range(12):
        game.dragon(1, (x + 2, y))
    view = game.month().view(0)
    view = replace(view, terms=replace(view.terms, safe_months=0))
    assert planned("hard", view).dragons[guard.id].goal == HOMES[0]
