"""News of the Talisman: clues, rumours, and parts that wake or change hands."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.talisman import events
from shared.scenarios.stack import only_flagships_win

translate = QCoreApplication.translate


def woke(event: events.PartWoke, reader: Reader) -> Entry:
    words = translate("Log", "*The Talisman’s {part} has woken.* Send dragons to search for it.")
    return entry(Weight.PRIZE, "gem", "map", words, part=part_name(event.part))


def clue(event: events.Clue, reader: Reader) -> Entry:
    toward = _toward(event.bearing)
    words = {
        "quiet": translate("Log", "{dragon} searched in vain: no part is awake and hidden."),
        "none": (
            translate("Log", "{dragon} searched: no part lies within one area.")
            if event.radius == 1
            else translate("Log", "{dragon} searched: no part lies within {n} areas.")
        ),
        "here": translate("Log", "{dragon} senses *the {part} in this very area,* and searches on."),
        "near": translate("Log", "{dragon} senses *the {part} close by.*"),
        "bearing": (
            translate("Log", "{dragon} senses *the {part} to the {toward},* within {n} areas.")
            if toward
            else translate("Log", "{dragon} senses *the {part}* within {n} areas.")
        ),
    }[event.sign]
    return entry(
        Weight.ROUTINE if event.sign in ("quiet", "none") else Weight.PRIZE,
        "search",
        event.area,
        words,
        dragon=event.dragon,
        part=part_name(event.part),
        toward=toward,
        n=event.radius,
    )


def divined(event: events.PartDivined, reader: Reader) -> Entry:
    toward = _toward(event.bearing)
    words = (
        translate("Log", "The dowsing rod pulls *to the {toward},* toward the {part}.")
        if toward
        else translate("Log", "Your magic has found *the {part}.* Click here to see where.")
    )
    return entry(Weight.PRIZE, "gem", event.area, words, part=part_name(event.part), toward=toward)


def rumour(event: events.Rumour, reader: Reader) -> Entry:
    words = translate("Log", "A rumour in {city} tells of *the {part}.* Your map shows the region.")
    return entry(Weight.PRIZE, "scroll", event.area, words, city=event.city, part=part_name(event.part))


def changed_hands(event: events.PartChangedHands, reader: Reader) -> Entry:
    part = part_name(event.part)
    if event.seat is None or event.how == "dropped":
        words = translate("Log", "*The {part} has been dropped,* and lies there for the taking.")
        return entry(Weight.PRIZE, "gem", "realm", words, part=part)
    if event.seat == reader.view.seat:
        words = {
            "found": translate("Log", "*You have found the {part}* of the Talisman!"),
            "picked_up": translate("Log", "*You have picked up the {part}* of the Talisman!"),
            "seized": translate("Log", "*You have seized the {part}* of the Talisman!"),
            "torn_free": translate("Log", "*The {part} has torn free,* and come to you!"),
        }[event.how]
    else:
        words = {
            "found": translate("Log", "{wizard} has found *the {part}* of the Talisman."),
            "picked_up": translate("Log", "{wizard} has picked up *the {part}* of the Talisman."),
            "seized": translate("Log", "{wizard} has seized *the {part}* of the Talisman."),
            "torn_free": translate("Log", "*The {part} has torn free,* and gone to {wizard}."),
        }[event.how]
    return entry(Weight.PRIZE, "gem", "realm", words, part=part, wizard=reader.name(event.seat))


def vault_used(event: events.VaultUsed, reader: Reader) -> Entry:
    words = (
        translate("Log", "{dragon} left *the {part}* in your vault, where it stirs unrest.")
        if event.stored
        else translate("Log", "{dragon} took *the {part}* from your vault.")
    )
    return entry(Weight.NEWS, "gem", event.area, words, dragon=event.dragon, part=part_name(event.part))


def deadlock(event: events.Deadlock, reader: Reader) -> Entry:
    if event.months_left == 0:
        words = translate("Log", "*The {part} has slipped away* and lies hidden anew. The hunt is on!")
    elif event.months_left == 1:
        words = translate("Log", "*The {part} slips away this month,* unless a part changes hands.")
    else:
        words = translate(
            "Log", "*Three rivals hold a part each.* In {n} months the {part}, held longest, will slip away."
        )
    return entry(Weight.PRIZE, "hourglass", "realm", words, part=part_name(event.part), n=event.months_left)


def two_parts_held(event: events.TwoPartsHeld, reader: Reader) -> Entry:
    view, last = reader.view, event.months_left == 1
    if event.seat == view.seat:
        words = (
            translate("Log", "*You hold two parts.* Keep them this month, and the third is yours.")
            if last
            else translate("Log", "*You hold two parts.* Keep them {n} months, and the third is yours.")
        )
        return entry(Weight.PRIZE, "hourglass", view.home, words, n=event.months_left)
    words = (
        translate("Log", "*{wizard} holds two parts,* and gains the third as this month ends.")
        if last
        else translate("Log", "*{wizard} holds two parts,* and gains the third in {n} months.")
    )
    home = next((city.area for city in view.known_cities if city.home and city.seat == event.seat), None)
    threatens = view.is_hostile(event.seat) and not only_flagships_win(view)
    weight, icon = (Weight.DANGER, "warn") if threatens else (Weight.PRIZE, "hourglass")
    return entry(weight, icon, home or "realm", words, wizard=reader.name(event.seat), n=event.months_left)


def part_name(part: int | None) -> str:
    names: dict[int | None, str] = {
        0: translate("Log", "first part"),
        1: translate("Log", "second part"),
        2: translate("Log", "third part"),
    }
    return names.get(part, translate("Log", "part"))


def _toward(bearing: str | None) -> str:
    return {
        "north": translate("Log", "north"),
        "north_east": translate("Log", "north-east"),
        "east": translate("Log", "east"),
        "south_east": translate("Log", "south-east"),
        "south": translate("Log", "south"),
        "south_west": translate("Log", "south-west"),
        "west": translate("Log", "west"),
        "north_west": translate("Log", "north-west"),
    }.get(bearing or "", "")
