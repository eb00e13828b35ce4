"""What is amiss in a colony. Its screen, the table of colonies and the warnings all judge it here."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.colonies.books import ColonyBooks
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.economy import room_in, workers_wanted
from shared.games.newworld.colonies.rules import ColonyRules

_LEAN_TURNS = 5


def is_discontented(rules: ColonyRules, now: Colony, later: Colony) -> bool:
    """Below three fifths of the usual contentment, and not getting better."""
    return later.contentment <= now.contentment and 5 * later.contentment < 3 * rules.contentment


def lacks_workers(books: ColonyBooks) -> bool:
    return books.colony.people < workers_wanted(books.rules, books.planned)


def troubles(books: ColonyBooks) -> list[str]:
    """In a word or two each, the worst first."""
    later, is_hungry = books.ahead.colony, books.ahead.accounts.unfed > 0
    is_lean = not is_hungry and later.stores.crops < -books.income.crops * _LEAN_TURNS
    is_full = books.colony.people >= room_in(books.rules, books.planned)
    amiss = {
        QCoreApplication.translate("Colony", "Hungry"): is_hungry,
        QCoreApplication.translate("Colony", "Crops run low"): is_lean,
        QCoreApplication.translate("Colony", "Queue stuck"): any(slot.turn is None for slot in books.slots),
        QCoreApplication.translate("Colony", "No room"): is_full,
        QCoreApplication.translate("Colony", "Few workers"): lacks_workers(books),
        QCoreApplication.translate("Colony", "Discontent"): is_discontented(books.rules, books.colony, later),
    }
    return [words for words, holds in amiss.items() if holds]
