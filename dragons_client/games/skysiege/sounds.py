"""What the player hears: their own fight, what is near it, and great things from further off."""

from collections.abc import Iterator, Sequence

from dragons_client.games.skysiege.scene import Scene
from dragons_client.theme.speaker import Sound
from shared.games.skysiege import events as told
from shared.games.skysiege.names import WEAPONS, WeaponName
from shared.games.skysiege.view import Hit

NEAR, FAR = 800, 1700
_BREATHS: dict[WeaponName, Sound] = {
    "spark": Sound.ZAP,
    "gust": Sound.GUST,
    "flame": Sound.FLAME,
    "venom": Sound.SPIT,
    "web": Sound.SPIT,
    "icicle": Sound.FROST,
    "hail": Sound.FROST,
    "quake": Sound.BLAST,
    "ray": Sound.RAY,
    "comet": Sound.RISE,
}


def sounds_of(
    scene: Scene, fired: Sequence[WeaponName], hits: Sequence[Hit], events: Sequence[told.Event]
) -> list[str]:
    """Each sound once. ``fired`` are the player's own attacks."""
    sounds = [_BREATHS.get(weapon, Sound.HURL) for weapon in fired]
    sounds += [sound for hit in hits for sound in _of_hit(scene, hit)]
    sounds += [sound for event in events for sound in _of_event(scene, event)]
    return [sound.value for sound in dict.fromkeys(sounds)]


def _of_hit(scene: Scene, hit: Hit) -> Iterator[Sound]:
    if own := scene.own:
        if hit.seat == own.seat:
            yield Sound.HURT
        elif hit.owner == own.seat and (hit.seat, hit.site) != (None, None):
            yield Sound.STRIKE
        splash = scene.setting.rules.weapons[WEAPONS[hit.weapon]].splash
        if splash and abs(complex(hit.x, hit.y) - own.place) < NEAR:
            yield Sound.BLAST


def _of_event(scene: Scene, event: told.Event) -> Iterator[Sound]:
    seat = scene.moment.own.seat if scene.moment.own else None
    match event:
        case told.Slain():
            mine = seat is not None and seat in (event.seat, event.by)
            yield from [Sound.SLAIN] if mine else _from_afar(scene, Sound.SLAIN, complex(event.x, event.y))
            if mine and seat != event.seat:
                yield Sound.BOUNTY
        case told.Razed() if scene.setting.sky.sites[event.site].kind == "roost":
            yield Sound.RUIN
        case told.Razed():
            yield from _from_afar(scene, Sound.RUIN, scene.sites[event.site])
        case told.Finished() if event.team == scene.team:
            near = scene.own and abs(scene.sites[event.site] - scene.own.place) < NEAR
            yield Sound.FANFARE if near or event.seat == seat else Sound.MUSTER
        case told.Started() if event.seat == seat:
            yield Sound.MARCH
        case told.Appeared() if event.seat == seat:
            yield Sound.RISE
        case told.TradedIn() if event.seat == seat:
            yield Sound.BOUNTY
        case told.RelicTaken() if event.seat == seat:
            yield Sound.RELIC


def _from_afar(scene: Scene, sound: Sound, place: complex) -> Iterator[Sound]:
    """To one who has no dragon, everything is a rumble."""
    distance = abs(place - scene.own.place) if scene.own else NEAR
    if distance < FAR:
        yield sound if distance < NEAR else Sound.RUMBLE
