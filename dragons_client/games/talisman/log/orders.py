"""What the player is told at once while planning: casts, their withdrawal, and orders refused."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Span, Tone
from dragons_client.games.talisman.log.entry import Entry, Weight, entry
from dragons_client.games.talisman.vocabulary import refusal, spell_name
from shared.games.declaration import Dropped
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.targets import valid_targets
from shared.games.talisman.view import View

translate = QCoreApplication.translate


def changed_casts(view: View, before: Plan, after: Plan) -> list[Entry]:
    made = [_made(view, after, cast) for cast in after.casts if cast not in before.casts]
    return made + [_withdrawn(view, cast) for cast in before.casts if cast not in after.casts]


def refused(sentence: str) -> Entry:
    return Entry(Weight.DANGER, "warn", (Span(sentence, Tone.WARNING),), None)


def dropped(order: Dropped) -> Entry:
    if not order.subject:
        return refused(refusal(order.reason))
    reason = Span(refusal(order.reason), Tone.WARNING)
    words = translate("Log", "{subject}: {reason}")
    return entry(Weight.DANGER, "warn", None, words, subject=order.subject, reason=reason)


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
