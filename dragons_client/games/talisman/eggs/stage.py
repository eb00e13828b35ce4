"""Where things stand in the vault's pictures, which ``scripts/art`` bakes to these same measures.

The origin is on the floor before the hearths, in the middle of the room; up is negative.
"""

from PySide6.QtCore import QRectF

from shared.games.talisman.rules import NESTS

BAY = 308
ROOM = QRectF(-3 * BAY, -620, 6 * BAY, 900)
HEARTHS = [BAY * (index - (NESTS - 1) / 2) for index in range(NESTS)]
HEADROOM = 350
"""The least height that shows the eggs under their arches."""
KEYSTONE = -371

# These are measured from the foot of a hearth.
EGG = QRectF(-70, -272, 140, 176)
NEST = QRectF(-120, -160, 240, 100)
NEST_BED = -108
GRATE_FOOT = -29
