"""What the conformance suite must be told about Talisman."""

from pathlib import Path

from msgspec.structs import replace

from dragons_server.games.talisman.births import found_city, hatch_dragon, lay_egg
from dragons_server.games.talisman.views import view_of, watchers_view
from shared.dice import Dice
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.pieces import Build
from shared.games.talisman.rules import NESTS
from shared.games.talisman.scenarios.flagship import leash_mask
from shared.grid.geometry import areas_of

OPTIONS = {"month_limit": 45, "safe_months": 6}
_BRISK = {"width": 16, "height": 12, "safe_months": 0, "month_limit": 16}
_FLAGSHIP = _BRISK | {"flagship": True, "flagship_strength": 50, "flagship_armour": 50, "flagship_range": 3}
_WINTER = _BRISK | {"winter": True, "winter_months": 12}
_SECRET = {"flagship_disclosure": "own", "flagship_leash": "city", "flagship_victory": "alongside"}
_LAVISH = Path(__file__).with_name("lavish.toml")
TABLES = {
    "usual": (["hard", "normal", "easy", "idle"], None),
    "lavish": (["random", "hard:mage", "random", "random"], _LAVISH),
    "flagship": (["hard", "random", "normal", "random"], _LAVISH, _FLAGSHIP),
    "winter": (["hard", "normal", "random", "idle"], None, _WINTER),
    "both": (["random", "hard", "random", "normal"], _LAVISH, _FLAGSHIP | _WINTER | _SECRET),
}
"""The bots, the rule file and any further options of each kind of game to try."""


def check_invariants(world):
    if flagships := world.scenarios.flagship:
        assert flagships.standing() == [seat for seat, _ in world.living()]
        for seat in flagships.standing():
            view, flagship = view_of(world, seat), world.dragons[flagships.ids[seat]]
            assert flagship.seat == seat
            assert leash_mask(view)[flagship.area[1], flagship.area[0]]
    if winter := world.scenarios.winter:
        assert world.outcome or world.month <= winter.schedule.last_turn
    held = [(index, d.seat) for d in world.dragons.values() for index in d.parts]
    held += [(index, seat) for seat, realm in enumerate(world.realms) for index in realm.vault]
    assert sorted(held) == [(i, part.holder) for i, part in enumerate(world.parts) if part.state == "held"]
    assert len({city.area for city in world.cities.values()}) == len(world.cities)
    for dragon in world.dragons.values():
        assert 0 < dragon.health <= traits(world.rules, dragon).full_health
        assert 0 <= dragon.weariness <= 100
    for city in world.cities.values():
        assert 0 <= city.defence <= world.rules.cities.most_defence
        assert 0 <= city.uprising <= 100
    for seat, realm in enumerate(world.realms):
        assert realm.gold >= 0
        assert not any(dragon.id in world.dragons for dragon in realm.graves)
        assert 0 <= realm.mana <= world.rules.magic.most_mana
        assert sum(egg.nest is not None for egg in realm.eggs) <= NESTS
        if realm.out_at is not None:
            assert not world.dragons_of(seat)
            assert not world.cities_of(seat)
            continue
        assert [city.area for city in world.cities_of(seat) if city.home] == [realm.home]
        for index, part in enumerate(world.parts):
            if part.holder is None:
                assert realm.knowledge.chart.lead_mask(index)[part.area[1], part.area[0]]


def change_hidden_facts(world, seat):
    """Changes all that ``seat`` may not know; for None, all that is not public."""
    world.dice = Dice.seeded("another")
    chart = (watchers_view(world, False) if seat is None else world.realms[seat].knowledge).chart
    unexplored = areas_of(chart.seen_grid() == 0)
    land = bytearray(world.terrain)
    for x, y in unexplored:
        land[y * world.code.width + x] = land[y * world.code.width + x] % 7 + 1
    world.terrain = bytes(land)
    for area in unexplored[:1]:
        found_city(world, area, 1234, 5)
    for part in world.parts:
        if part.state in ("asleep", "hidden"):
            part.area, part.wakes = (1, 1), part.wakes + 1
    for other, realm in world.living():
        if other == seat:
            continue
        realm.offers, realm.graves, realm.charms = [], [], ()
        realm.peace = tuple(each for each in realm.peace if each == seat)
        realm.gold, realm.mana, realm.energy, realm.ledger = 7, 7, {"mend": 7}, None
        lay_egg(world, other, "keen"), hatch_dragon(world, other, "swift", 99)
        for dragon in world.dragons_of(other):
            dragon.health, dragon.orders = 1, replace(dragon.orders, goal=(0, 0), courage=3)
        for city in world.cities_of(other):
            city.uprising, city.orders = 77, replace(city.orders, tax=3)
    world.log, world.casters = ["another"], {}
    if world.scenarios.flagship:
        _change_flagships(world, world.scenarios.flagship, seat)


def _change_flagships(world, state, seat):
    """Rivals' builds; and which dragon each one is, or whose, where Disclosure does not tell."""
    rivals = [other for other in state.standing() if other != seat]
    for other in rivals:
        world.dragons[state.ids[other]].build, state.sighted[other] = Build(51, 52, 53), []
        if state.disclosure == "own":
            state.ids[other] = world.dragons_of(other)[-1].id
    if state.disclosure == "shuffled":
        seen = {} if seat is None else world.realms[seat].knowledge.dragons
        learned = [] if seat is None else state.sighted[seat]
        unknown = [other for other in rivals if other not in learned and state.ids[other] not in seen]
        ids = [state.ids[other] for other in unknown]
        for other, swapped in zip(unknown, ids[1:] + ids[:1], strict=True):
            state.ids[other] = swapped


def full_sight_shows_more(world):
    return True


def bad_uploads(world, seat):
    """Uploads in which every order is to be refused."""
    own, rivals = world.dragons_of(seat), [d for d in world.dragons.values() if d.seat != seat]
    yield {"dragons": {str(dragon.id): {"courage": 1} for dragon in rivals} | {"5": {}}}
    yield {"cities": {str(city.id): {"tax": 101} for city in world.cities.values()}}
    yield {"dragons": {str(dragon.id): {"goal": [254, 254]} for dragon in own} | {"x": None}}
    yield {"purchases": [5], "gifts": [{"to": seat, "gold": 1}, {"to": 31, "piece": 5}]}
    yield {"casts": [{"spell": "wish"}, 7], "research": {"gold": -1, "spells": ["wish"]}, "nests": "hot"}
