"""Each site as it is now: its isle, what is built on it, and what goes on there."""

from cmath import phase
from collections.abc import Iterator
from math import tau

from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky import buildings
from dragons_client.games.skysiege.sky.buildings import BANNER_STEPS, GUN_STEPS, PLOTS, art_name
from dragons_client.games.skysiege.sky.isles import isle
from dragons_client.games.skysiege.sky.lens import Lens
from dragons_client.games.skysiege.sky.sparks import paint_building_stream, paint_fires, paint_relic, shade
from shared.games.skysiege.names import TEAMS, TOWERS, SiteKind
from shared.games.skysiege.setting import Setting
from shared.games.skysiege.sky_map import Site
from shared.games.skysiege.view import WHOLE, WORKING, Work

_SCAFFOLD_LEAD = 0.25
_SHADED = 150
_PLATE_ROOM = 40
_GUN = -22j
_HARMS = (0.75, 0.5, 0.25)
"""A building looks worse below each of these shares of its health."""

Sighted = tuple[int, Site, complex]
"""With its number and its place."""


def size_of(setting: Setting, kind: SiteKind) -> float:
    """The art follows the rules' radius, within reason."""
    return min(3, setting.rules.buildings[kind].radius / PLOTS[kind].radius)


def warm_sites(setting: Setting, scale: float) -> Iterator[object]:
    """Bakes the dearer sprites, one at each step."""
    for number, site in enumerate(setting.sky.sites):
        yield isle(number, PLOTS[site.kind].isle, scale * size_of(setting, site.kind))
    for kind in PLOTS:
        sized = scale * size_of(setting, kind)
        yield buildings.footings(kind, sized)
        yield buildings.scaffold(kind, sized)
        for team in TEAMS:
            for name in {art_name(kind, tower) for tower in TOWERS}:
                yield buildings.building(name, team, 0, sized)
            if PLOTS[kind].banner:
                yield [buildings.banner(team, PLOTS[kind].banner, n, sized) for n in range(BANNER_STEPS)]


def sites_near(lens: Lens, scene: Scene) -> list[Sighted]:
    """Those of which anything may show: the isle, the ring, the plate, or a dragon's shade."""
    setting = scene.setting
    rooms = {
        kind: max(_SHADED, _art_room(setting, kind), each.build_radius + _PLATE_ROOM)
        for kind, each in setting.rules.buildings.items()
    }
    return [
        (number, site, place)
        for number, (site, place) in enumerate(zip(setting.sky.sites, scene.sites, strict=True))
        if lens.sees(place, rooms[site.kind])
    ]


def _art_room(setting: Setting, kind: SiteKind) -> float:
    return (2 * PLOTS[kind].isle + 30) * size_of(setting, kind)


def paint_sites(lens: Lens, scene: Scene, works: dict[int, Work], near: list[Sighted]) -> None:
    for number, site, place in near:
        plot, size = PLOTS[site.kind], size_of(scene.setting, site.kind)
        work, scale, foot = works.get(number), lens.scale * size, place + plot.ground * size
        lens.put(isle(number, plot.isle, scale), foot)
        if work is None:
            lens.put(buildings.footings(site.kind, scale), foot)
            continue
        harm = sum(work.health < share * work.most_health for share in _HARMS)
        built = buildings.building(art_name(site.kind, TOWERS[work.tower]), work.team, harm, scale)
        if work.built < WHOLE:
            lens.put(buildings.footings(site.kind, scale), foot)
            share = work.built / WHOLE
            lens.put_risen(built, foot, 0.1 + 0.9 * share)
            lens.put_risen(buildings.scaffold(site.kind, scale), foot, min(1, 0.1 + share + _SCAFFOLD_LEAD))
        elif site.kind == "tower":
            lens.put(buildings.in_colours("sky/support-guns", work.team, scale), place)
            lens.put(built, foot)
            step = round(_aim(lens, scene, work) / tau * GUN_STEPS) % GUN_STEPS
            lens.put(buildings.gun(TOWERS[work.tower], work.team, step, scale), place + _GUN * size)
        else:
            step = int(lens.beat / 3 + number) % BANNER_STEPS
            lens.put(buildings.banner(work.team, plot.banner, step, scale), place + plot.pole * size)
            lens.put(built, foot)
        paint_fires(lens, foot + (place - foot) * work.built / WHOLE, plot.radius * size, harm)
    for relic in scene.moment.relics:
        if lens.sees(scene.sites[relic.site], 100):
            paint_relic(lens, relic.relic, scene.sites[relic.site])


def paint_shades(lens: Lens, scene: Scene, near: list[Sighted]) -> None:
    """Dusk gathers under a dragon that is over an isle, where it would be lost among the colours."""
    for dragon in scene.dragons:
        gap = min([_SHADED, *[abs(place - dragon.place) for _, _, place in near]])
        if gap < _SHADED:
            radius = 3 * scene.setting.rules.breeds[dragon.breed].radius
            lens.put(shade(radius, lens.scale), dragon.place, min(1, 3 * (1 - gap / _SHADED)))


def paint_builders(lens: Lens, scene: Scene, works: dict[int, Work]) -> None:
    for dragon in scene.dragons:
        if dragon.flags & WORKING and works and lens.sees(dragon.place, 150):
            work = min(works.values(), key=lambda each: abs(scene.sites[each.site] - dragon.place))
            kind = scene.setting.sky.sites[work.site].kind
            plot, size = PLOTS[kind], size_of(scene.setting, kind)
            top = scene.sites[work.site] + (plot.ground - 0.9j * plot.height * work.built / WHOLE) * size
            paint_building_stream(lens, dragon.place, top, plot.half * size)


def tower_reach(setting: Setting, work: Work) -> int:
    tower = setting.rules.towers[TOWERS[work.tower]]
    return max(setting.rules.weapons[tower.main].reach, setting.rules.weapons[tower.support].reach)


def _aim(lens: Lens, scene: Scene, work: Work) -> float:
    """At the nearest enemy in reach, or else slowly round."""
    offsets = [each.place - scene.sites[work.site] for each in scene.dragons if each.team != work.team]
    if offsets and abs(nearest := min(offsets, key=abs)) <= tower_reach(scene.setting, work):
        return phase(nearest)
    return lens.beat / 70 + work.site
