"""What a key can do in the sky, and the keys that do it until the player chooses others."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import KeyGroup
from dragons_client.games.keymap import Binding, keys_of, printed
from dragons_client.theme.comfort import chosen_keys
from shared.games.skysiege.names import BREEDS
from shared.translatable import QT_TRANSLATE_NOOP

_GAME = "skysiege."
_FLYING = (
    ("thrust", QT_TRANSLATE_NOOP("SkyKeys", "Fly forward"), ("W", "Up")),
    ("brake", QT_TRANSLATE_NOOP("SkyKeys", "Brake"), ("S", "Down")),
    ("left", QT_TRANSLATE_NOOP("SkyKeys", "Turn left"), ("A", "Left")),
    ("right", QT_TRANSLATE_NOOP("SkyKeys", "Turn right"), ("D", "Right")),
    ("main", QT_TRANSLATE_NOOP("SkyKeys", "Main attack"), ("Space", "Mouse1")),
    ("special", QT_TRANSLATE_NOOP("SkyKeys", "Special attack"), ("Q", "Mouse2")),
    ("use", QT_TRANSLATE_NOOP("SkyKeys", "Use: build, mend, heal"), ("E",)),
)
_OTHERS = (
    ("breeds", QT_TRANSLATE_NOOP("SkyKeys", "Show the breeds"), ("B",)),
    ("trade_in", QT_TRANSLATE_NOOP("SkyKeys", "Trade in your dragon"), ("T",)),
    ("scores", QT_TRANSLATE_NOOP("SkyKeys", "Show the scores"), ("Tab",)),
    ("talk", QT_TRANSLATE_NOOP("SkyKeys", "Talk"), ("Return",)),
)
BREED_ACTIONS = tuple(f"breed_{number}" for number in range(1, len(BREEDS) + 1))


def bindings() -> list[Binding]:
    named = [
        Binding(_GAME + action, QCoreApplication.translate("SkyKeys", title), keys)
        for action, title, keys in (*_FLYING, *_OTHERS)
    ]
    breed = QCoreApplication.translate("SkyKeys", "Choose breed {number}")
    return named + [
        Binding(_GAME + action, breed.format(number=number), (str(number),))
        for number, action in enumerate(BREED_ACTIONS, 1)
    ]


def action_of(key: str) -> str | None:
    return next((name.removeprefix(_GAME) for name, keys in _bound().items() if key in keys), None)


def key_name(action: str) -> str:
    """Its first key, as it is printed."""
    return _printed(_bound()[_GAME + action][:1])


def bound_keys() -> dict[str, str]:
    """To fill in any sentence that names a key by its action."""
    return {action: key_name(action) for action, _, _ in (*_FLYING, *_OTHERS)}


def key_groups() -> tuple[KeyGroup, ...]:
    every = bindings()
    bound = keys_of(every)
    rows = [(_printed(bound[each.name]), each.title) for each in every[: -len(BREEDS)]]
    aim = (
        QCoreApplication.translate("SkyKeys", "Mouse"),
        QCoreApplication.translate("SkyKeys", "Turn to the pointer"),
    )
    breeds = "  ".join(map(key_name, BREED_ACTIONS)), QCoreApplication.translate("SkyKeys", "Choose a breed")
    onward = "Ctrl+Tab", QCoreApplication.translate("SkyKeys", "Next control")
    watching = (
        (
            "  ".join(map(key_name, ("thrust", "left", "brake", "right"))),
            QCoreApplication.translate("SkyKeys", "Look around"),
        ),
        (key_name("main"), QCoreApplication.translate("SkyKeys", "Follow the next dragon")),
    )
    return (
        KeyGroup(QCoreApplication.translate("SkyKeys", "Flying"), (aim, *rows[: len(_FLYING)])),
        KeyGroup(QCoreApplication.translate("SkyKeys", "The siege"), (breeds, *rows[len(_FLYING) :], onward)),
        KeyGroup(QCoreApplication.translate("SkyKeys", "Watching"), watching),
    )


def _bound() -> dict[str, tuple[str, ...]]:
    """The bars ask at every tick."""
    return _bound_under(tuple(chosen_keys().items()))


@lru_cache(maxsize=1)
def _bound_under(chosen: object) -> dict[str, tuple[str, ...]]:
    return keys_of(bindings())


def _printed(keys: tuple[str, ...]) -> str:
    return ", ".join(map(printed, keys)) or "—"
