"""News of research and of spells."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.log.entry import Entry, Reader, Weight, entry
from dragons_client.games.talisman.vocabulary import spell_name
from shared.games.talisman import events

translate = QCoreApplication.translate


def learned(event: events.SpellLearned, reader: Reader) -> Entry:
    words = translate("Log", "*You have learnt {spell}.* It is ready to cast.")
    return entry(Weight.GAIN, "book", "spells", words, spell=spell_name(event.name))


def wasted(event: events.ResearchWasted, reader: Reader) -> Entry:
    if event.gold and event.mana:
        words = translate("Log", "*Research wasted {gold} gold and {mana} mana.* Choose a spell to study.")
    elif event.mana:
        words = translate("Log", "*Research wasted {mana} mana.* Choose a spell to study.")
    else:
        words = translate("Log", "*Research wasted {gold} gold.* Choose a spell to study.")
    return entry(Weight.DANGER, "book", "research", words, gold=event.gold, mana=event.mana)


def worked(event: events.SpellWorked, reader: Reader) -> Entry:
    words = (
        translate("Log", "*{spell}* took effect on {target}.")
        if event.target
        else translate("Log", "*{spell}* took effect.")
    )
    return entry(Weight.NEWS, "spell", event.area, words, spell=spell_name(event.name), target=event.target)


def fizzled(event: events.SpellFizzled, reader: Reader) -> Entry:
    words = translate("Log", "*{spell} fizzled,* for its target was gone. You get {mana} mana back.")
    return entry(Weight.DANGER, "spell", event.area, words, spell=spell_name(event.name), mana=event.refund)


def suffered(event: events.SpellSuffered, reader: Reader) -> Entry:
    words = (
        translate("Log", "*A rival has cast {spell}* on {target}.")
        if event.target
        else translate("Log", "*A rival has cast {spell}* against you.")
    )
    return entry(Weight.DANGER, "spell", event.area, words, spell=spell_name(event.name), target=event.target)
