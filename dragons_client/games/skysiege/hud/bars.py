"""Lays out all that is written over the sky. Its words are worked out once a tick, not once a frame."""

from math import inf

from PySide6.QtCore import QRectF

from dragons_client.games.interface import Span, Tone
from dragons_client.games.skysiege.hud.alarms import Alarms
from dragons_client.games.skysiege.hud.console import Console, Fill, dials
from dragons_client.games.skysiege.hud.easel import Easel
from dragons_client.games.skysiege.hud.feed import Feed
from dragons_client.games.skysiege.hud.notice import Notice
from dragons_client.games.skysiege.hud.prompts import Prompter
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import relic_gift, relic_name
from dragons_client.theme import palette
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.names import RELICS, BreedName

_MARGIN, _GAP = 10, 4
_PROGRESS = (320, 14)
_REMINDER_TICKS = ticks(10)
_CHOICE_TICKS = ticks(3)


class Bars:
    def __init__(self) -> None:
        self.alarms, self.feed = Alarms(), Feed()
        self.console, self._prompter = Console(), Prompter()
        self.prompts: list[Notice] = []
        self.progress: float | None = None
        self.warnings: list[Notice] = []
        self.countdown: Notice | None = None
        self.tag: Notice | None = None
        self.relics: list[Notice] = []
        self.covered = QRectF()
        """The console and the prompts over it, in pixels."""
        self.notices: list[QRectF] = []
        """The countdown, the warnings and the kill feed, in pixels."""
        self.reminds = True
        """Of the keys, until the player has flown for a few seconds."""
        self._first_flew_at: int | None = None
        self._chosen: BreedName | None = None
        self._chosen_at = -inf

    def read(self, scene: Scene) -> None:
        self.prompts, self.progress = self._prompter.prompts(scene)
        self.warnings, self.countdown = self.alarms.notices(scene), self.alarms.countdown(scene)
        self.console.dials = dials(scene, scene.moment.own) if scene.moment.own else []
        self.tag = self._prompter.tag(scene)
        if scene.own and self.reminds:
            if self.tag or not self._first_flew_at:
                self._first_flew_at = scene.moment.tick
            self.reminds = scene.moment.tick - self._first_flew_at < _REMINDER_TICKS
            self.warnings.append(self._prompter.reminder(scene))
        self._confirm_choice(scene)
        held, rules = scene.own.relics if scene.own else (), scene.setting.rules
        self.relics = [
            Notice(
                "gem", (Span(relic_name(relic), Tone.MAGIC),), relic_gift(rules, relic, n), False, 15, relic
            )
            for relic in RELICS
            if (n := held.count(relic))
        ]

    def _confirm_choice(self, scene: Scene) -> None:
        if (own := scene.moment.own) is None:
            return
        if self._chosen not in (None, own.next_breed) and scene.own:
            self._chosen_at = scene.moment.tick
        self._chosen = own.next_breed
        if scene.own and own.refund is None and 0 <= scene.moment.tick - self._chosen_at < _CHOICE_TICKS:
            self.prompts.append(self._prompter.next_dragon(scene, own))

    def paint(self, easel: Easel, scene: Scene, top: float) -> None:
        """Whatever is above ``top`` is covered."""
        middle, y = easel.width / 2, top + _MARGIN
        countdown = easel.put(self.countdown, _MARGIN, y) if self.countdown else QRectF()
        warnings, kills = QRectF(), QRectF()
        # Below the picker the middle is where the player's dragon flies.
        for warning in self.warnings:
            clear = countdown.right() + _GAP + warning.size().width() / 2 if self.countdown else 0
            place = (easel.width - _MARGIN, y, 1) if top else (max(middle, clear), y, 0.5)
            warnings |= easel.put(warning, *place)
            y = warnings.bottom() + _GAP
        for kill in self.feed.kills(scene):
            kills |= easel.put(kill, easel.width - _MARGIN, y, 1)
            y = kills.bottom() + 2
        self.notices = [
            QRectF(box.topLeft() * easel.zoom, box.size() * easel.zoom)
            for box in (countdown, warnings, kills)
        ]
        if (own := scene.moment.own) is None:
            return
        foot = y = self.console.paint(easel, scene, own) - _GAP
        if self.progress is not None:
            easel.put(Fill(palette.WELL.rgb(), *_PROGRESS, 0), middle, y, 0.5, 1)
            rising = Fill(palette.GOOD.rgb(), *_PROGRESS)
            y = easel.put(rising, middle, y, 0.5, 1, self.progress).top() - _GAP
        for prompt in self.prompts:
            y = easel.put(prompt, middle, y, 0.5, 1).top() - _GAP
        self.covered = QRectF(self.console.covered)
        self.covered.setTop((y + _GAP) * easel.zoom)
        for relic in self.relics:
            foot = easel.put(relic, _MARGIN, foot, 0, 1).top() - _GAP
