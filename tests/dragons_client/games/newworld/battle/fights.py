"""Battles fought by the real tactics, each with a view to watch it from."""

from msgspec.structs import replace

from dragons_server.games.newworld.game import GAME
from shared.dice import Dice
from shared.games.newworld.battle.armies import army_of, behind_walls, tribal_army
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.battle.tactics import fight
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.unit import Unit
from tests.dragons_server.games.newworld.builder import RULES, world_of


def army(seat, *kinds, level=1):
    return army_of(
        seat, [Unit(id=n, seat=seat, kind=kind, level=level, area=(0, 0)) for n, kind in enumerate(kinds)]
    )


def fought(attacker, defender, terrain=Terrain.GRASS, place=None, seed=1):
    view = replace(GAME.view(world_of("..", ".."), 0), chart=Chart(1, 1, bytes([terrain])))
    return BattleFought((0, 0), place, fight(attacker, defender, RULES.battle, Dice.seeded(seed))), view


def siege():
    attacker = army(0, "leader", *["infantry"] * 5, *["cavalry"] * 4, *["artillery"] * 4, level=2)
    return fought(
        attacker, behind_walls(army(1, "leader", "artillery"), 3, 2, RULES.battle), place="Larkhaven"
    )


def sea_fight():
    return fought(army(1, "ship", "ship", "ship"), army(0, "ship", "ship"), Terrain.OCEAN)


def village_fight():
    tribe = tribal_army("Oruma", 6, RULES.tribes, at_home=True)
    return fought(army(0, "infantry", "infantry", "cavalry"), tribe, Terrain.JUNGLE, "Oruma")
