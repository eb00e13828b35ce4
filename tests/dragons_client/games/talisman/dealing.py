"""A table at a tiny world, whose months the engine plays out."""

import msgspec
from PySide6.QtWidgets import QApplication

from tests.dragons_client.games.talisman.sitting import SEATS, Sitting


def sit(qtbot, tiny, tab="map"):
    sitting = Sitting(qtbot, tiny.look().view(), seats=SEATS[: len(tiny.realms)])
    sitting.table.open_tab(tab)
    QApplication.processEvents()
    return sitting


def end_month(sitting, tiny, *others):
    sitting.table.commit()
    tiny.month(msgspec.to_builtins(sitting.table.plan, str_keys=True), *others)
    sitting.show(tiny.view())
