"""Dragons rest, heal and grow older, and charms wear off."""

from msgspec.structs import replace

from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonGrew
from shared.games.talisman.formulas.dragons import full_health_of, stage
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.rules import Stage


def rest_and_age(world: World, stages: dict[int, Stage]) -> None:
    """``stages`` are as the month began. A dragon that is not among them has only just hatched."""
    rules = world.rules
    for dragon in world.dragons.values():
        if dragon.id not in stages:
            continue
        if dragon.charms:
            _wear(dragon)
        wounds = full_health_of(rules, dragon) - dragon.health
        dragon.age += 1
        _rest(world, dragon, wounds)
        if (grown := stage(rules, dragon)) != stages[dragon.id]:
            world.tell(dragon.seat, DragonGrew(dragon.name, dragon.area, grown))
    for city in world.cities.values():
        if city.charms:
            _wear(city)
    world.casters = {piece.id: world.casters[piece.id] for piece in world.charmed()}
    # These two stay through the month in which they run out, so that they still bear on what is seen.
    for working in world.workings:
        working.sign = replace(working.sign, months=max(0, working.sign.months - 1))
    for realm in world.realms:
        realm.charms = tuple(replace(charm, months=charm.months - 1) for charm in realm.charms)


def _rest(world: World, dragon: Dragon, wounds: int) -> None:
    rules, full = world.rules.dragons, full_health_of(world.rules, dragon)
    if not (wounds or dragon.weariness):
        dragon.health = full
        return
    rest, healing = rules.rest, rules.healing
    if dragon.hunger or not world.is_land(dragon.area):
        rest = healing = 0
    elif world.is_at_home(dragon):
        rest, healing = rules.rest_at_home, rules.healing_at_home
    dragon.weariness = dragon.weariness - rest if dragon.weariness > rest else 0
    dragon.health = min(full, full - wounds + full * healing // 100) if wounds else full


def _wear(piece: Dragon | City) -> None:
    piece.charms = tuple(replace(c, months=c.months - 1) for c in piece.charms if c.months > 1)
