"""What must not be missed: the sun ahead, a roost under attack, the last minutes, and a refusal."""

from math import ceil, inf

from PySide6.QtCore import QObject

from dragons_client.games.game_time import clock_reading
from dragons_client.games.interface import Span
from dragons_client.games.skysiege.holdings import standing
from dragons_client.games.skysiege.hud.notice import Notice
from dragons_client.games.skysiege.keys import key_name
from dragons_client.games.skysiege.scene import Dragon, Scene
from dragons_client.games.skysiege.truce import truce_left
from shared.games.skysiege.clock import TICK, ticks
from shared.games.skysiege.flight import pull
from shared.games.skysiege.rules import Rules
from shared.games.skysiege.view import Work

_ATTACK_TICKS = ticks(4)
_SAFE_TICKS = ticks(20)
"""One alarm serves until a roost has been left alone this long."""
_REFUSAL_TICKS = ticks(3)
_LAST_SECONDS, _URGENT_SECONDS = 120, 30
_LOOK_AHEAD, _LOOK_STEP = 12, 0.12


class Alarms(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._health: dict[int, int] = {}
        self._struck_at: dict[int, int] = {}
        self._told: dict[int, int] = {}
        self._refusal, self._refused_at = "", -inf

    def note(self, scene: Scene) -> list[int]:
        """Gives the team's roosts on which an attack has just begun."""
        tick, before, begun = scene.moment.tick, self._health, []
        self._health = {work.site: work.health for work in standing(scene, scene.team, "roost")}
        for site, health in self._health.items():
            if health < before.get(site, 0):
                if not 0 <= tick - self._struck_at.get(site, -inf) <= _SAFE_TICKS:
                    begun.append(site)
                self._struck_at[site] = tick
        return begun

    def news(self, scene: Scene) -> list[Work]:
        """The roosts just struck that the log should tell of: once in each quarter of their health."""
        found = []
        for work in standing(scene, scene.team, "roost"):
            quarter = ceil(4 * work.health / work.most_health)
            if self._struck_at.get(work.site) == scene.moment.tick and self._told.get(work.site) != quarter:
                self._told[work.site] = quarter
                found.append(work)
        return found

    def refuse(self, sentence: str, tick: int) -> None:
        self._refusal, self._refused_at = sentence, tick

    def besieged(self, scene: Scene) -> list[int]:
        tick = scene.moment.tick
        return [
            work.site
            for work in standing(scene, scene.team, "roost")
            if 0 <= tick - self._struck_at.get(work.site, -inf) <= _ATTACK_TICKS
        ]

    def countdown(self, scene: Scene) -> Notice | None:
        """To the minute limit when that is near, and before then to the end of the bots' truce."""
        left = max(0, ceil(60 * scene.setting.terms.minute_limit - scene.moment.tick * TICK))
        if left > _LAST_SECONDS:
            return self._truce(scene)
        words = self.tr("{time} left").format(time=clock_reading(left))
        return Notice(
            "hourglass", (Span(words),), self.tr("Most roosts, then score"), left <= _URGENT_SECONDS, 20
        )

    def _truce(self, scene: Scene) -> Notice | None:
        if not (left := truce_left(scene)):
            return None
        words = self.tr("Truce: {time}").format(time=clock_reading(left))
        return Notice("hourglass", (Span(words),), self.tr("Bots spare your roosts"))

    def notices(self, scene: Scene) -> list[Notice]:
        found, tick = [], scene.moment.tick
        if besieged := self.besieged(scene):
            weakest = min(
                work.health / work.most_health for work in scene.moment.works if work.site in besieged
            )
            words = self.tr("Your roost is under attack: {n}% left").format(n=max(1, int(100 * weakest)))
            found.append(Notice("warn", (Span(words),), urgent=True, type_size=20))
        if scene.own and is_sunbound(scene.setting.rules, scene.own):
            advice = self.tr("Turn away, and hold {key}.").format(key=key_name("thrust"))
            found.append(Notice("fire", (Span(self.tr("The sun will burn you!")),), advice, True, 20))
        if 0 <= tick - self._refused_at <= _REFUSAL_TICKS:
            found.append(Notice("cross", (Span(self._refusal),)))
        return found


def is_sunbound(rules: Rules, dragon: Dragon) -> bool:
    """Whether it would touch the sun within a second and a half, if it kept on."""
    place, velocity = dragon.place, dragon.velocity
    for _ in range(_LOOK_AHEAD):
        velocity += pull(rules.sun, place) * _LOOK_STEP
        place += velocity * _LOOK_STEP
        if abs(place) <= rules.sun.radius + rules.breeds[dragon.breed].radius:
            return True
    return False
