"""The dates and topics that New World's news is filed under."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.turns.filing import Filing
from shared.games.newworld.battle.events import BattleFought


def filing() -> Filing:
    return Filing(
        label=lambda turn: QCoreApplication.translate("Topics", "T{turn}").format(turn=turn),
        date=lambda turn: QCoreApplication.translate("Topics", "Turn {turn}").format(turn=turn),
        prize_title=QCoreApplication.translate("Topics", "Discoveries"),
        prize_icon="compass",
        routine_icon="hammer",
        battle=BattleFought,
    )
