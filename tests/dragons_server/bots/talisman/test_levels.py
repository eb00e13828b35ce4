from shared.games.talisman import events
from tests.dragons_server.games.talisman.played import match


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
