"""What the player is told at once while planning: casts, dealings and their withdrawal."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span
from dragons_client.games.talisman.log.dealings import gift_name
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.vocabulary import spell_name, word
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.talisman.plan import Cast, Gift, Plan
from shared.games.talisman.targets import valid_targets
from shared.games.talisman.view import Offer, View

translate = QCoreApplication.translate


def changed_dealings(reader: Reader, before: Plan, after: Plan) -> list[Entry]:
    told = [
        _bought(offer) for offer in reader.view.offers if offer.id in {*after.purchases} - {*before.purchases}
    ]
    told += [_given(reader, gift) for gift in after.gifts if gift not in before.gifts]
    if {*before.purchases} - {*after.purchases}:
        told.append(
            entry(Weight.NEWS, "back", "eggs", translate("Log", "You hand the egg back, and keep your gold."))
        )
    for gift in before.gifts:
        if gift not in after.gifts:
            words = translate("Log", "You withdrew your gift to {wizard}.")
            told.append(entry(Weight.NEWS, "back", "council", words, wizard=reader.name(gift.to)))
    return told + [
        _peace(reader, seat, seat in after.peace) for seat in sorted({*before.peace} ^ {*after.peace})
    ]


def changed_casts(view: View, before: Plan, after: Plan) -> list[Entry]:
    made = [_made(view, after, cast) for cast in after.casts if cast not in before.casts]
    return made + [_withdrawn(view, cast) for cast in before.casts if cast not in after.casts]


def _bought(offer: Offer) -> Entry:
    words = translate("Log", "You buy *an egg* ({breed}) for {gold} gold. It comes as the month ends.")
    return entry(Weight.NEWS, "egg", "eggs", words, breed=Span(word(offer.breed)), gold=offer.price)


def _given(reader: Reader, gift: Gift) -> Entry:
    names = {piece.id: piece.name for pieces in (reader.view.dragons, reader.view.cities) for piece in pieces}
    what = gift_name(gift.gold, "" if gift.piece is None else names.get(gift.piece, ""))
    words = translate("Log", "You give *{gift}* to {wizard}, as the month ends.")
    return entry(Weight.NEWS, "gift", "council", words, gift=what, wizard=reader.name(gift.to))


def _peace(reader: Reader, seat: int, wanted: bool) -> Entry:
    words = {
        ("asked", True): translate("Log", "You *accept the truce* that {wizard} offers."),
        ("holds", True): translate("Log", "You *keep your truce* with {wizard}."),
        ("holds", False): translate("Log", "You *give notice* to end your truce with {wizard}."),
    }.get(
        (reader.view.players[seat].truce, wanted),
        translate("Log", "You *offer a truce* to {wizard}.")
        if wanted
        else translate("Log", "You no longer seek a truce with {wizard}."),
    )
    return entry(Weight.NEWS, "scales", "council", words, wizard=reader.name(seat))


def _made(view: View, plan: Plan, cast: Cast) -> Entry:
    spell = view.rules.spells[cast.spell]
    target = next((each.name for each in valid_targets(view, plan, spell) if each.id == cast.target), "")
    words = (
        translate("Log", "You cast *{spell}* on {target}. It takes effect as the month ends.")
        if target
        else translate("Log", "You cast *{spell}*. It takes effect as the month ends.")
    )
    return entry(Weight.NEWS, "spell", "spells", words, spell=spell_name(spell.name), target=target)


def _withdrawn(view: View, cast: Cast) -> Entry:
    spell = view.rules.spells[cast.spell]
    words = translate("Log", "You withdrew *{spell}*, and keep its {mana} mana.")
    return entry(Weight.NEWS, "back", "spells", words, spell=spell_name(spell.name), mana=spell.mana)
