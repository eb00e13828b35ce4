from typing import get_args

from shared.games.talisman import events
from shared.games.talisman.plan import Mission
from tests.dragons_server.games.test_conformance import Subject


def test_the_conformance_games_have_every_spell_mission_and_dealing_in_play():
    spells, missions, kinds = set(), set(), set()
    for seed in range(4):
        for match in Subject("talisman", "lavish").turns(seed):
            told = [event for realm in match.world.realms for event in realm.events]
            spells |= {event.spell for event in told if isinstance(event, events.SpellWorked)}
            kinds |= set(map(type, told))
            missions |= {dragon.orders.mission for dragon in match.world.dragons.values()}
    assert not set(match.world.rules.spells) - spells
    assert missions == set(get_args(Mission))
    assert kinds >= {events.EggBought, events.GiftGiven, events.TruceChanged}
