"""Tiny worlds whose nations have given abilities and points."""

from dragons_server.games.newworld.glory.scoring import points_of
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


def disguise(world, seat, before):
    """Another nation altogether, with just what others may know of ``before``, its points as they were.

    That is its public total, and for an Ally or a Spy its activity points and whether it spies.
    """
    nation, rest = world.nations[seat], before.public - before.activity - before.abilities.get("spy", 0)
    nation.charter = Charter(abilities=("trickster", "pacifist", *{"spy"} & set(before.abilities)))
    nation.colony_points += before.activity - points_of(world, seat).activity
    nation.feats.peaceful_levels = rest
