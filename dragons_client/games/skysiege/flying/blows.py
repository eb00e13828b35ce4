"""Moves hits and deaths from where the server had them to where their targets are drawn."""

from collections.abc import Sequence

from msgspec.structs import replace

from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.events import Event, Slain
from shared.games.skysiege.orbits import places
from shared.games.skysiege.view import Hit


def hits_on_show(scene: Scene) -> list[Hit]:
    """The latest state's, each moved along with what it struck."""
    moment, hits = scene.moment, []
    flown = {
        flyer.seat: dragon.place - complex(flyer.x, flyer.y)
        for flyer, dragon in zip(moment.flyers, scene.dragons, strict=True)
    }
    for hit in moment.hits:
        moved = flown.get(hit.seat, 0j) if hit.seat is not None else 0j
        if hit.site is not None:
            moved = scene.sites[hit.site] - places(scene.setting.sky, moment.tick)[hit.site]
        hits.append(replace(hit, x=round(hit.x + moved.real), y=round(hit.y + moved.imag)))
    return hits


def events_on_show(events: Sequence[Event], before: Scene) -> list[Event]:
    """A dragon falls where it was last seen."""
    seen = {dragon.seat: dragon.place for dragon in before.dragons}
    return [
        replace(each, x=round(seen[each.seat].real), y=round(seen[each.seat].imag))
        if isinstance(each, Slain) and each.seat in seen
        else each
        for each in events
    ]
