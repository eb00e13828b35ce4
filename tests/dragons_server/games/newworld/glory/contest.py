"""Tiny worlds whose nations have given abilities and points."""

from dragons_server.games.newworld.views import view_of
from shared.games.newworld.glory.charter import Charter
from tests.dragons_server.games.newworld.builder import play, unit, world_of


def contest(*nations, teams=None, **options):
    """Each nation is its activity points, then its abilities. Turn 2 is next, and nobody earns by waiting."""
    world = world_of(teams=teams or range(len(nations)), **options)
    for seat in range(len(nations)):
        unit(world, seat, "settler", (3 * seat, 15))
    play(world)
    for nation, (points, *abilities) in zip(world.nations, nations, strict=True):
        nation.charter = Charter(abilities=tuple(abilities))
        nation.colony_points, nation.first_revealed, nation.feats.banked = points, 0, 0
    return world


def earned(world, seat=0):
    return view_of(world, seat).points.abilities


def stand(world, seat, other, level):
    world.nations[seat].relations.levels[other] = world.nations[other].relations.levels[seat] = level
