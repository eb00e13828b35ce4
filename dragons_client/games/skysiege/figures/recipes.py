"""What each happening looks like, from the back to the front."""

from dragons_client.games.skysiege.figures.bursts import Blast, Flash, Part, Ring, Spray
from dragons_client.games.skysiege.figures.marks import Mark
from shared.games.skysiege.names import WeaponName
from shared.games.skysiege.rules import Weapon

_FIRE, _ICE, _GOLD, _SMOKE, _DUST = "#ffa030", "#b8f0ff", "#ffe9a0", "#6a5a6c", "#a89484"
_DEBRIS: dict[WeaponName, tuple[str, Mark]] = {
    "spark": ("#7affe4", Mark.STREAK),
    "gust": ("#dcfff4", Mark.PUFF),
    "flame": (_FIRE, Mark.STAR),
    "fireball": (_FIRE, Mark.STREAK),
    "venom": ("#a8ec38", Mark.PUFF),
    "web": ("#e4ffc0", Mark.STREAK),
    "icicle": (_ICE, Mark.CHIP),
    "hail": (_ICE, Mark.CHIP),
    "splinter": (_ICE, Mark.CHIP),
    "boulder": (_DUST, Mark.CHIP),
    "quake": (_DUST, Mark.PUFF),
    "ray": (_GOLD, Mark.STAR),
    "comet": ("#dc90ff", Mark.STAR),
    "shard": ("#d59bff", Mark.CHIP),
}


def strike(name: WeaponName, weapon: Weapon) -> list[Part]:
    colour, mark = _DEBRIS.get(name, (_GOLD, Mark.STREAK))
    force = min(4, 1 + weapon.damage // 9)
    parts: list[Part] = [
        Flash(5, colour, 36 + 16 * force),
        Spray(6 + force, mark.cell(colour), 1 + force, 28 if mark is Mark.STREAK else 18, 36 + 12 * force),
    ]
    if force > 1:
        parts.append(Flash(3, "#ffffff", 24 + 12 * force, Mark.STAR))
    if weapon.splash:
        across = 2.1 * weapon.splash
        return [Ring(7, colour, across / 3, across), Blast(16, across), *parts]
    return parts


def death(size: float, light: str) -> list[Part]:
    return [
        Ring(10, light, size / 2, size * 1.9),
        Spray(28, Mark.PUFF.cell(_SMOKE), 3, 72, size * 0.6, -30),
        Blast(18, min(190, size * 1.4)),
        Spray(26, Mark.CHIP.cell(light), 7, 18, size * 1.2, 60),
        Spray(14, Mark.STREAK.cell(_GOLD), 7, 48, size * 1.3),
        Flash(5, "#ffffff", size * 1.4, Mark.STAR),
    ]


def burning(size: float) -> list[Part]:
    """Dark, to be seen against the sun."""
    return [
        Ring(18, "#d8280c", size / 2, size * 2),
        Blast(28, size * 1.5),
        Spray(45, Mark.CHIP.cell("#2c1410"), 14, 16, size, -70),
        Spray(36, Mark.STAR.cell("#ff5a14"), 10, 22, size * 1.2, -50),
    ]


def ruin(radius: float) -> list[Part]:
    return [
        Ring(20, _GOLD, radius * 2, radius * 7),
        Spray(70, Mark.PUFF.cell(_SMOKE), 9, 100, radius * 1.8, -60),
        Blast(30, radius * 4.5),
        Spray(55, Mark.STONE.cell(), 16, 28, radius * 3, 260),
        Spray(22, Mark.STREAK.cell(_FIRE), 14, 70, radius * 4.5),
        Flash(7, "#ffffff", 220, Mark.STAR),
    ]


def crumbling(radius: float) -> list[Part]:
    return [
        Spray(40, Mark.PUFF.cell(_DUST), 6, 64, radius, -20),
        Spray(40, Mark.STONE.cell(), 7, 18, radius, 160),
    ]


def arrival(light: str) -> list[Part]:
    return [
        Flash(14, light, 190),
        Ring(16, light, 300, 90),
        Spray(14, Mark.STREAK.cell("#ffffff"), 12, 48, 150, inward=True),
    ]


def founding(radius: float, light: str) -> list[Part]:
    return [Ring(16, light, radius, radius * 3.5)]


def completion(radius: float, light: str) -> list[Part]:
    return [
        Flash(14, _GOLD, 220),
        Ring(24, light, radius * 2, radius * 6.5),
        Spray(44, Mark.STAR.cell(_GOLD), 16, 32, radius * 3, -50),
        Spray(44, Mark.CHIP.cell(light), 12, 16, radius * 3, 50),
    ]


def blessing(light: str) -> list[Part]:
    return [
        Flash(14, light, 190),
        Ring(18, light, 40, 260),
        Spray(32, Mark.STAR.cell(light), 12, 32, 120, -40),
    ]


def payment() -> list[Part]:
    return [Spray(28, Mark.COIN.cell(), 8, 16, 90, 50)]
