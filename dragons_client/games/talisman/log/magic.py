"""News of research and of spells."""

from PySide6.QtCore import QCoreApplication, QLocale

from dragons_client.games.interface import Span, Tone
from dragons_client.games.talisman.log.hunt import part_name
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.vocabulary import spell_name
from dragons_client.games.turns.entry import Entry, Weight, entry
from dragons_client.theme.wording import plural
from shared.games.talisman import events
from shared.grid.geometry import distance

translate = QCoreApplication.translate


def learned(event: events.SpellLearned, reader: Reader) -> Entry:
    words = translate("Log", "*You have learnt {spell}.* It is ready to cast.")
    return entry(Weight.GAIN, "book", "spells", words, spell=spell_name(event.name))


def wasted(event: events.ResearchWasted, reader: Reader) -> Entry:
    if reader.view.studies and all(study.known for study in reader.view.studies):
        words = translate("Log", "*Nothing is left to study,* but research is still paid. Stop its budget.")
    elif event.gold and event.mana:
        words = translate("Log", "*Research wasted {gold} gold and {mana} mana.* Choose a spell to study.")
    elif event.mana:
        words = translate("Log", "*Research wasted {mana} mana.* Choose a spell to study.")
    else:
        words = translate("Log", "*Research wasted {gold} gold.* Choose a spell to study.")
    return entry(Weight.DANGER, "book", "research", words, gold=event.gold, mana=event.mana)


def worked(event: events.SpellWorked, reader: Reader) -> Entry:
    words, target = translate("Log", "*{spell}* took effect."), event.target
    if target:
        words = translate("Log", "*{spell}* took effect on {target}.")
    elif (area := event.area) and (cities := all_cities(reader.view)):
        nearest = min(cities, key=lambda city: distance(area, city.area))
        target, away = nearest.name, distance(area, nearest.area)
        words = {
            0: translate("Log", "*{spell}* took effect at {target}."),
            1: translate("Log", "*{spell}* took effect beside {target}."),
        }.get(away, translate("Log", "*{spell}* took effect {n} areas from {target}."))
        return entry(Weight.NEWS, "spell", area, words, spell=spell_name(event.name), target=target, n=away)
    return entry(Weight.NEWS, "spell", event.area, words, spell=spell_name(event.name), target=target)


def siphoned(cast: events.SpellWorked | events.SpellSuffered, theft: events.ManaStolen) -> Entry:
    """A spell and the mana that it took, as one line."""
    if isinstance(cast, events.SpellWorked):
        weight, words = Weight.GAIN, translate("Log", "Your {spell} has *drawn {mana} mana* from {city}.")
    else:
        weight, words = (
            Weight.DANGER,
            translate("Log", "A rival’s {spell} has *drained {mana} mana* from {city}."),
        )
    return entry(
        weight, "mana", cast.area, words, spell=spell_name(cast.name), mana=theft.mana, city=cast.target
    )


def fizzled(event: events.SpellFizzled, reader: Reader) -> Entry:
    words = translate("Log", "*{spell} fizzled:* its target was gone or resisted. You get {mana} mana back.")
    return entry(Weight.DANGER, "spell", event.area, words, spell=spell_name(event.name), mana=event.refund)


def suffered(event: events.SpellSuffered, reader: Reader) -> Entry:
    words = (
        translate("Log", "*A rival has cast {spell}* on {target}.")
        if event.target
        else translate("Log", "*A rival has cast {spell}* against you.")
    )
    return entry(Weight.DANGER, "spell", event.area, words, spell=spell_name(event.name), target=event.target)


def mana_stolen(event: events.ManaStolen, reader: Reader) -> Entry:
    if event.seat == reader.view.seat:
        words = translate("Log", "*A rival has drained {mana} mana* from you.")
        return entry(Weight.DANGER, "mana", "spells", words, mana=event.mana)
    words = translate("Log", "*You have drawn {mana} mana* from {wizard}.")
    return entry(Weight.GAIN, "mana", "spells", words, mana=event.mana, wizard=reader.name(event.seat))


def realm_read(event: events.RealmRead, reader: Reader) -> list[Entry]:
    """A short line for each page of the rival's books."""
    holdings = [
        plural(event.cities, translate("Log", "one city"), translate("Log", "{n} cities")),
        plural(event.dragons, translate("Log", "one dragon"), translate("Log", "{n} dragons")),
        plural(event.eggs, translate("Log", "one egg"), translate("Log", "{n} eggs")),
    ]
    pages = [
        ("scroll", translate("Log", "*The ledger of {wizard} lies open:* {holdings}.")),
        ("coin", translate("Log", "{wizard} has *{gold} gold* and *{mana} mana.*")),
    ]
    if event.ledger:
        pages.append(
            ("scales", translate("Log", "{wizard} took {taxes} in taxes, and had bills of {bills}."))
        )
    knows = translate("Log", "{wizard} knows {spells}.")
    pages.append(("book", knows if event.spells else translate("Log", "{wizard} knows no spell.")))
    if event.vault:
        pages.append(("gem", translate("Log", "The vault of {wizard} holds *the {parts}.*")))
    listed = QLocale().createSeparatedList
    values: dict[str, str | int | Span] = {
        "wizard": reader.name(event.seat),
        "holdings": Span(listed(holdings)),
        "gold": event.gold,
        "mana": event.mana,
        "taxes": event.ledger.taxes if event.ledger else 0,
        "bills": event.ledger.taxes - event.ledger.balance if event.ledger else 0,
        "spells": Span(listed([spell_name(name) for name in event.spells]), Tone.MAGIC),
        "parts": listed([part_name(part) for part in event.vault]),
    }
    return [entry(Weight.NEWS, icon, "council", words, **values) for icon, words in pages]
