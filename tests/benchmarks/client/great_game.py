"""The months that the window's benchmark shows: 32 players on an explored 255x255 map, sixty own dragons."""

import msgspec
import numpy as np

from dragons_server.games.talisman.births import hatch_dragon
from dragons_server.games.talisman.game import GAME
from dragons_server.games.talisman.sightings import known_city, mark_seen
from dragons_server.simulation import Match, Setup
from shared.games.talisman.edits import sent_to
from shared.protocol.messages import TurnLog, TurnView

SIDE, SEATS, DRAGONS, AT_HOME, MONTHS = 255, 32, 60, 20, 6


def months():
    """The first seat's messages as JSON. Its dragons fly for its forty nearest cities, among bots."""
    rules = GAME.load_rules(None)
    options = GAME.declaration.checked({"width": SIDE, "height": SIDE}, SEATS)
    match = Match(Setup("talisman", ["idle"] + ["normal"] * (SEATS - 1), options, rules), seed=5)
    world = match.world
    realm = world.realms[0]
    realm.gold = 1_000_000
    mark_seen(world, realm.knowledge, np.ones((SIDE, SIDE), bool))
    others = [city for city in world.cities.values() if city.seat != 0]
    realm.knowledge.cities = {city.id: known_city(world, city) for city in others}
    breeds = list(rules.breeds)
    for index in range(DRAGONS - len(list(world.dragons_of(0)))):
        hatch_dragon(world, 0, breeds[index % len(breeds)], 100).age = index * 5
    others.sort(key=lambda city: abs(complex(*city.area) - complex(*realm.home)))
    view = GAME.view(world, 0)
    for dragon, city in zip(list(world.dragons_of(0))[AT_HOME:], others, strict=False):
        dragon.orders = sent_to(view, dragon.orders, city.area)
    match.views[0] = GAME.view(world, 0)
    messages = []
    for _ in range(MONTHS):
        match.resolve(match.plans())
        messages.append(_message(match.views[0], GAME.events(world, 0)))
    return msgspec.json.encode(messages)


def _message(view, events):
    def raw(value):
        return msgspec.Raw(msgspec.json.encode(value))

    return TurnView(
        game_id=7,
        turn=view.month,
        seat=0,
        seconds_left=600,
        view=raw(view),
        plan=raw(GAME.standing_plan(view)),
        revision=0,
        ready=False,
        log=[TurnLog(view.month, raw(events))],
    )


if __name__ == "__main__":
    print(months().decode())
