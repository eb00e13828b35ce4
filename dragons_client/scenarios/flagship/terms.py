"""The host's terms for Flagship, as entries for an article or a briefing."""

from PySide6.QtCore import QCoreApplication

from dragons_client.encyclopedia.article import Entry
from dragons_client.theme.wording import plural
from shared.scenarios.flagship.sight import FlagshipSight

translate = QCoreApplication.translate


def terms(sight: FlagshipSight, length: str | None = None) -> list[Entry]:
    """``length`` is the leash's in words, for a game that does not count in areas."""
    return [
        Entry("crown", translate("Flagship", "Victory"), victory(sight)),
        Entry("chain", translate("Flagship", "Leash"), _leash(sight, length)),
        Entry("eye", translate("Flagship", "Disclosure"), disclosure(sight)),
        Entry("gift", translate("Flagship", "Spoils"), _spoils(sight)),
    ]


def ranking() -> str:
    return translate(
        "Flagship", "All who are still in share first place. The later a fall, the higher the rank."
    )


def disclosure(sight: FlagshipSight) -> str:
    return {
        "own": translate("Flagship", "Each player knows only their own flagship."),
        "shuffled": translate(
            "Flagship", "All flagships are named, but you must see one to learn its owner."
        ),
        "owners": translate("Flagship", "All flagships are named, with their owners."),
    }[sight.disclosure]


def victory(sight: FlagshipSight) -> str:
    if sight.victory == "only":
        return translate("Flagship", "The last flagship standing wins; if time runs out, all that stand.")
    return translate("Flagship", "The last flagship standing wins, and so do the game’s own ways.")


def _leash(sight: FlagshipSight, length: str | None) -> str:
    if sight.leash.kind == "none":
        return translate("Flagship", "There is none: a flagship may go anywhere.")
    if sight.leash.kind == "home":
        words = translate("Flagship", "Beyond {range} from home, it is pulled back. A chain marks the limit.")
    else:
        words = translate(
            "Flagship", "Beyond {range} from a known city, it is pulled back. A chain marks the limit."
        )
    areas = plural(sight.leash.range, translate("Flagship", "one area"), translate("Flagship", "{n} areas"))
    return words.format(range=length or areas)


def _spoils(sight: FlagshipSight) -> str:
    if sight.spoils == 0:
        return translate("Flagship", "There are none: all that a beaten player held is destroyed.")
    if sight.spoils == 100:
        return translate("Flagship", "Whoever beats a flagship inherits all that its owner held.")
    words = translate(
        "Flagship", "Whoever beats a flagship inherits {share}% of its realm. The rest is destroyed."
    )
    return words.format(share=sight.spoils)
