"""How the parts wake and change hands. Each is in one place: on the land, on a dragon or in a vault."""

from typing import Literal

from dragons_server.games.talisman.leads import forget_leads
from dragons_server.games.talisman.sites import hiding_places
from dragons_server.games.talisman.world import Realm, World
from shared.games.talisman.events import PartChangedHands, PartWoke
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area


def wake_parts(world: World) -> None:
    for index, part in enumerate(world.parts):
        if part.state == "asleep" and part.wakes <= world.month:
            part.state = "hidden"
            world.tell_all(PartWoke(index))


def hand_to(world: World, index: int, dragon: Dragon, how: Literal["found", "picked_up", "seized"]) -> None:
    _lift(world, index, dragon.seat)
    dragon.parts = tuple(sorted((*dragon.parts, index)))
    world.tell_all(PartChangedHands(index, dragon.seat, how))


def put_in_vault(world: World, index: int, seat: int, how: Literal["torn_free", "seized"]) -> None:
    _lift(world, index, seat)
    world.realms[seat].vault += (index,)
    world.tell_all(PartChangedHands(index, seat, how))


def drop(world: World, index: int, area: Area) -> None:
    """It lies there, or on the nearest shore."""
    _lift(world, index, None)
    radius = 1
    while not (shore := [near for near in world.around(area, radius) if world.is_land(near)]):
        radius *= 2
    world.parts[index].state, world.parts[index].area = "dropped", shore[0]
    world.tell_all(PartChangedHands(index, None, "dropped"))


def hide_anew(world: World, index: int) -> None:
    homes = [realm.home for _, realm in world.living()]
    _lift(world, index, None)
    world.parts[index].state = "hidden"
    world.parts[index].area = hiding_places(world, homes)[0]


def _lift(world: World, index: int, holder: int | None) -> None:
    part = world.parts[index]
    part.state, part.holder, part.months_in_vault = "held", holder, 0
    part.held_since = world.month
    for dragon in world.dragons.values():
        if index in dragon.parts:
            dragon.parts = tuple(other for other in dragon.parts if other != index)
    for realm in world.realms:
        realm.vault = tuple(other for other in realm.vault if other != index)
        forget_leads(realm.knowledge, index)


def parts_of_team(world: World, team: int) -> list[int]:
    return [
        index
        for index, part in enumerate(world.parts)
        if part.holder is not None and world.team_of(part.holder) == team
    ]


def vault_unrest(world: World, realm: Realm) -> int:
    rules = world.rules.talisman
    return sum(
        rules.vault_unrest + world.parts[index].months_in_vault // rules.months_a_point_of_unrest
        for index in realm.vault
    )
