"""Broken Throne's part of the sheet of keys."""

from PySide6.QtCore import QObject

from dragons_client.games.interface import KeyGroup


class ThroneKeys(QObject):
    def groups(self) -> tuple[KeyGroup, ...]:
        troops = (
            (self.tr("Arrows, H J K L"), self.tr("Move the cursor")),
            (self.tr("Space"), self.tr("Pick up troops")),
            ("M", self.tr("Send them to the cursor")),
            ("1–9  +  −", self.tr("How many go")),
            ("A", self.tr("All go, and wait for points")),
            ("Esc", self.tr("Put them down")),
            ("X", self.tr("Halt the march here, or all")),
            ("N", self.tr("Next army")),
        )
        realm = (
            ("R", self.tr("Recruit")),
            ("G", self.tr("Next green ring")),
            ("C", self.tr("Build a city")),
            ("D  D", self.tr("Destroy")),
            ("Home", self.tr("Next city")),
            ("Z", self.tr("Zoom a large board")),
            ("T", self.tr("Talk")),
            ("Q", self.tr("Leave")),
        )
        return KeyGroup(self.tr("Your troops"), troops), KeyGroup(self.tr("Your realm"), realm)
