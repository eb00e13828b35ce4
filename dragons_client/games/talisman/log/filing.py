"""The dates and topics that Talisman's news is filed under."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.vocabulary import date, month_name
from dragons_client.games.turns.filing import Filing
from shared.games.talisman.events import Battle


def filing() -> Filing:
    return Filing(
        label=partial(month_name, short=True),
        date=date,
        prize_title=QCoreApplication.translate("Topics", "The Talisman"),
        prize_icon="gem",
        routine_icon="wing",
        battle=Battle,
    )
