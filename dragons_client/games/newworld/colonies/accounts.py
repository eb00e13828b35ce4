"""Where each of a colony's figures comes from, line by line."""

from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.vocabulary import commodity_name, percent
from dragons_client.theme.wording import number, signed
from shared.games.newworld.colonies import economy
from shared.games.newworld.colonies.stores import Commodity

Topic = Commodity | Literal["people", "workers", "contentment"]


class Account(NamedTuple):
    title: str
    lines: list[tuple[str, str]]
    note: str = ""

    def __str__(self) -> str:
        return "\n".join(
            [self.title, *(f"{name}: {figure}" for name, figure in self.lines), self.note]
        ).strip()


def account_of(books: ColonyBooks, topic: Topic) -> Account:
    if topic == "people":
        return _people(books)
    if topic == "workers":
        return _workers(books)
    if topic == "contentment":
        return _contentment(books)
    return _commodity(books, topic)


def _commodity(books: ColonyBooks, commodity: Commodity) -> Account:
    ahead, accounts = books.ahead, books.ahead.accounts
    changes = [
        (QCoreApplication.translate("Colony", "Trade"), ahead.traded[commodity]),
        (QCoreApplication.translate("Colony", "The queue"), -ahead.spent[commodity]),
        (QCoreApplication.translate("Colony", "Made by buildings"), accounts.made[commodity]),
        (QCoreApplication.translate("Colony", "Taxes"), accounts.taxes * (commodity == "gold")),
        (QCoreApplication.translate("Colony", "Eaten"), -accounts.eaten * (commodity == "crops")),
        (QCoreApplication.translate("Colony", "Made into goods"), -accounts.used[commodity]),
    ]
    now, later = books.colony.stores[commodity], ahead.colony.stores[commodity]
    changes.append(
        (
            QCoreApplication.translate("Colony", "More than can be stored"),
            later - now - sum(change for _, change in changes),
        )
    )
    notes = {
        "gold": QCoreApplication.translate(
            "Colony", "Taxes rise with people and contentment. Gold mines bring more."
        ),
        "metals": QCoreApplication.translate("Colony", "Metal mines bring more."),
        "wood": QCoreApplication.translate("Colony", "Mills bring more."),
        "crops": QCoreApplication.translate("Colony", "One crop feeds {n} people. Farms bring more.").format(
            n=books.rules.fed_by_a_crop
        ),
        "goods": QCoreApplication.translate(
            "Colony", "Commerce makes them. Buildings need them from level {n}."
        ).format(n=books.rules.goods_from_level),
    }
    lines = [
        (QCoreApplication.translate("Colony", "In store"), number(now)),
        *((name, signed(change)) for name, change in changes if change),
        (QCoreApplication.translate("Colony", "Next turn"), number(later)),
    ]
    return Account(commodity_name(commodity), lines, notes[commodity])


def _people(books: ColonyBooks) -> Account:
    later = books.ahead.colony
    room = economy.room_in(books.rules, later)
    if books.ahead.accounts.unfed:
        note = QCoreApplication.translate("Colony", "{n} go hungry, and some will leave. Build a farm.")
    elif later.people >= room:
        note = QCoreApplication.translate("Colony", "Every bed is taken. Build or raise housing.")
    else:
        note = QCoreApplication.translate(
            "Colony",
            "They grow while there is room and food, and faster when content. Recruits are drawn from them.",
        )
    lines = [
        (QCoreApplication.translate("Colony", "Now"), number(books.colony.people)),
        (QCoreApplication.translate("Colony", "Next turn"), number(later.people)),
        (QCoreApplication.translate("Colony", "Room next turn"), number(room)),
    ]
    if later.level < len(books.rules.levels):
        needed = QCoreApplication.translate("Colony", "Needed for level {n}").format(n=later.level + 1)
        lines.append((needed, number(books.rules.at_level(later.level + 1).people)))
    return Account(
        QCoreApplication.translate("Colony", "People"),
        lines,
        note.format(n=number(books.ahead.accounts.unfed)),
    )


def _workers(books: ColonyBooks) -> Account:
    rules, colony = books.rules, books.colony
    lines = [
        (QCoreApplication.translate("Colony", "People"), number(colony.people)),
        (
            QCoreApplication.translate("Colony", "Workers needed"),
            number(economy.workers_wanted(rules, colony)),
        ),
        (
            QCoreApplication.translate("Colony", "Once the queue is done"),
            number(economy.workers_wanted(rules, books.planned)),
        ),
        (
            QCoreApplication.translate("Colony", "The emptiest building works at"),
            percent(min(economy.staffing(rules, colony))),
        ),
    ]
    note = QCoreApplication.translate(
        "Colony", "Farms are filled first. The other buildings share who is left, and yield less if short."
    )
    return Account(QCoreApplication.translate("Colony", "Workers"), lines, note)


def _contentment(books: ColonyBooks) -> Account:
    rules, later, hungry = books.rules, books.ahead.colony, books.ahead.accounts.unfed > 0
    empty = economy.settled_contentment(rules, replace(later, people=0), hungry=False)
    fed = economy.settled_contentment(rules, later, hungry=False)
    settled = economy.settled_contentment(rules, later, hungry=hungry)
    changes = (
        (QCoreApplication.translate("Colony", "Taverns"), empty - rules.contentment),
        (QCoreApplication.translate("Colony", "Crowding"), fed - empty),
        (QCoreApplication.translate("Colony", "Hunger"), settled - fed),
    )
    lines = [
        (QCoreApplication.translate("Colony", "The usual"), number(rules.contentment)),
        *((name, signed(change)) for name, change in changes if change),
        (QCoreApplication.translate("Colony", "Heading for"), number(settled)),
    ]
    note = QCoreApplication.translate("Colony", "Taxes and growth follow it. It moves by at most {n} a turn.")
    return Account(
        QCoreApplication.translate("Colony", "Contentment"), lines, note.format(n=rules.mood_swing)
    )
