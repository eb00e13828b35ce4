"""Why a command is refused."""

from shared.translatable import QT_TRANSLATE_NOOP

NO_DRAGON = QT_TRANSLATE_NOOP("Orders", "You have no dragon to trade in.")
NOT_AT_A_ROOST = QT_TRANSLATE_NOOP("Orders", "Fly to one of your team's roosts to trade in your dragon.")
NOT_YOUR_ROOST = QT_TRANSLATE_NOOP("Orders", "Your team has no finished roost there.")
