"""The words for Sky Siege's things."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.skysiege.figures.teams import TEAM_ARMS
from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.names import BreedName, RelicName, SiteKind, TowerName, WeaponName
from shared.games.skysiege.rules import Rules
from shared.games.skysiege.setting import Terms
from shared.translatable import QT_TRANSLATE_NOOP

SITE_ICONS: dict[SiteKind, str] = {"roost": "egg", "mine": "coin", "village": "village", "tower": "city"}

_BREEDS: dict[BreedName, tuple[str, str]] = {
    "gale": (QT_TRANSLATE_NOOP("SkyWords", "Gale"), QT_TRANSLATE_NOOP("SkyWords", "Swift scout")),
    "ember": (QT_TRANSLATE_NOOP("SkyWords", "Ember"), QT_TRANSLATE_NOOP("SkyWords", "Close brawler")),
    "mire": (QT_TRANSLATE_NOOP("SkyWords", "Mire"), QT_TRANSLATE_NOOP("SkyWords", "Patient trapper")),
    "rime": (QT_TRANSLATE_NOOP("SkyWords", "Rime"), QT_TRANSLATE_NOOP("SkyWords", "Far striker")),
    "basalt": (QT_TRANSLATE_NOOP("SkyWords", "Basalt"), QT_TRANSLATE_NOOP("SkyWords", "Siege breaker")),
    "aurum": (QT_TRANSLATE_NOOP("SkyWords", "Aurum"), QT_TRANSLATE_NOOP("SkyWords", "Royal duellist")),
}
_WEAPONS: dict[WeaponName, str] = {
    "spark": QT_TRANSLATE_NOOP("SkyWords", "Sparks"),
    "gust": QT_TRANSLATE_NOOP("SkyWords", "Gust"),
    "flame": QT_TRANSLATE_NOOP("SkyWords", "Flame"),
    "fireball": QT_TRANSLATE_NOOP("SkyWords", "Fireball"),
    "venom": QT_TRANSLATE_NOOP("SkyWords", "Venom"),
    "web": QT_TRANSLATE_NOOP("SkyWords", "Web"),
    "icicle": QT_TRANSLATE_NOOP("SkyWords", "Icicle"),
    "hail": QT_TRANSLATE_NOOP("SkyWords", "Hail"),
    "splinter": QT_TRANSLATE_NOOP("SkyWords", "Splinters"),
    "boulder": QT_TRANSLATE_NOOP("SkyWords", "Boulder"),
    "quake": QT_TRANSLATE_NOOP("SkyWords", "Quake"),
    "ray": QT_TRANSLATE_NOOP("SkyWords", "Ray"),
    "comet": QT_TRANSLATE_NOOP("SkyWords", "Comets"),
    "bolt": QT_TRANSLATE_NOOP("SkyWords", "Bolt"),
    "net": QT_TRANSLATE_NOOP("SkyWords", "Net"),
    "flak": QT_TRANSLATE_NOOP("SkyWords", "Flak"),
    "lance": QT_TRANSLATE_NOOP("SkyWords", "Lance"),
    "shard": QT_TRANSLATE_NOOP("SkyWords", "Shard"),
    "mortar": QT_TRANSLATE_NOOP("SkyWords", "Mortar"),
    "dart": QT_TRANSLATE_NOOP("SkyWords", "Darts"),
    "far_dart": QT_TRANSLATE_NOOP("SkyWords", "Far darts"),
    "quick_dart": QT_TRANSLATE_NOOP("SkyWords", "Quick darts"),
    "weak_dart": QT_TRANSLATE_NOOP("SkyWords", "Weak darts"),
}
_TOWERS: dict[TowerName, str] = {
    "plain": QT_TRANSLATE_NOOP("SkyWords", "Plain tower"),
    "web": QT_TRANSLATE_NOOP("SkyWords", "Snaring tower"),
    "point_defence": QT_TRANSLATE_NOOP("SkyWords", "Warding tower"),
    "long_shot": QT_TRANSLATE_NOOP("SkyWords", "Long-shot tower"),
    "shard": QT_TRANSLATE_NOOP("SkyWords", "Shard tower"),
    "splash": QT_TRANSLATE_NOOP("SkyWords", "Mortar tower"),
}
_SITES: dict[SiteKind, tuple[str, str]] = {
    "roost": (
        QT_TRANSLATE_NOOP("SkyWords", "Roost"),
        QT_TRANSLATE_NOOP("SkyWords", "Dragons appear at a roost, and it earns gold."),
    ),
    "mine": (
        QT_TRANSLATE_NOOP("SkyWords", "Mine"),
        QT_TRANSLATE_NOOP("SkyWords", "A mine earns gold for the whole team."),
    ),
    "village": (
        QT_TRANSLATE_NOOP("SkyWords", "Village"),
        QT_TRANSLATE_NOOP("SkyWords", "A village heals your team’s dragons."),
    ),
    "tower": (
        QT_TRANSLATE_NOOP("SkyWords", "Tower"),
        QT_TRANSLATE_NOOP("SkyWords", "A tower shoots at enemy dragons."),
    ),
}
_RELICS: dict[RelicName, tuple[str, str]] = {
    "health": (
        QT_TRANSLATE_NOOP("SkyWords", "Heartstone"),
        QT_TRANSLATE_NOOP("SkyWords", "{n}% more health"),
    ),
    "breath": (
        QT_TRANSLATE_NOOP("SkyWords", "Storm Pearl"),
        QT_TRANSLATE_NOOP("SkyWords", "{n}% more breath"),
    ),
    "recovery": (
        QT_TRANSLATE_NOOP("SkyWords", "Wind Charm"),
        QT_TRANSLATE_NOOP("SkyWords", "Breath returns {n}% faster"),
    ),
}


def breed_name(breed: BreedName) -> str:
    return _said(_BREEDS[breed][0])


def breed_role(breed: BreedName) -> str:
    return _said(_BREEDS[breed][1])


def weapon_name(weapon: WeaponName) -> str:
    return _said(_WEAPONS[weapon])


def tower_name(tower: TowerName) -> str:
    return _said(_TOWERS[tower])


def site_name(kind: SiteKind) -> str:
    return _said(_SITES[kind][0])


def site_purpose(kind: SiteKind) -> str:
    return _said(_SITES[kind][1])


def relic_name(relic: RelicName) -> str:
    return _said(_RELICS[relic][0])


def relic_gift(rules: Rules, relic: RelicName, count: int = 1) -> str:
    return _said(_RELICS[relic][1]).format(n=count * rules.relics.gains[relic])


def team_name(team: int) -> str:
    return TEAM_ARMS[team].colour_name


def seat_name(scene: Scene, seat: int) -> str:
    """A state can tell of one who has just joined before the lobby does."""
    if seat < len(scene.seats):
        return scene.seats[seat].name
    return QCoreApplication.translate("SkyWords", "A newcomer")


def weapon_traits(rules: Rules, name: WeaponName) -> list[str]:
    """What sets it apart, the most telling first."""
    weapon = rules.weapons[name]
    traits = (
        (weapon.snare, QT_TRANSLATE_NOOP("SkyWords", "slows")),
        (weapon.homing, QT_TRANSLATE_NOOP("SkyWords", "seeks")),
        (weapon.pierces, QT_TRANSLATE_NOOP("SkyWords", "pierces")),
        (weapon.splits, QT_TRANSLATE_NOOP("SkyWords", "splits")),
        (weapon.dash > 0, QT_TRANSLATE_NOOP("SkyWords", "dashes")),
        (weapon.siege > 100, QT_TRANSLATE_NOOP("SkyWords", "razes")),
        (weapon.splash, QT_TRANSLATE_NOOP("SkyWords", "bursts")),
        (weapon.push, QT_TRANSLATE_NOOP("SkyWords", "shoves")),
        (weapon.stops_shots, QT_TRANSLATE_NOOP("SkyWords", "stops shots")),
        (weapon.reload < 0.35, QT_TRANSLATE_NOOP("SkyWords", "rapid")),
    )
    return [_said(word) for has, word in traits if has]


def _said(words: str) -> str:
    return QCoreApplication.translate("SkyWords", words)


def aim_of(terms: Terms) -> str:
    if terms.victory == "home":
        return QCoreApplication.translate(
            "SkyWords", "Bring down the other team’s starting roost, and keep your own."
        )
    return QCoreApplication.translate(
        "SkyWords", "Bring down every roost of the other team, and keep one of your own."
    )
