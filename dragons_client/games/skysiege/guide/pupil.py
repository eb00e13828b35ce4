"""What the pupil has been seen to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragons_client.games.skysiege.holdings import standing, work_at
from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.commands import THRUST
from shared.games.skysiege.events import Appeared, Event
from shared.games.skysiege.flight import is_within
from shared.games.skysiege.names import BreedName, SiteKind


@dataclass
class Pupil:
    scene: Scene
    thrust_ticks: int = 0
    fired_main: bool = False
    fired_special: bool = False
    breed: BreedName | None = None
    changed_breed: bool = False
    sees_breeds: bool = False

    def note(self, scene: Scene, events: Sequence[Event]) -> None:
        self.scene = scene
        if (own := scene.moment.own) is None or own.flight is None or scene.own is None:
            return
        if any(isinstance(event, Appeared) and event.seat == own.seat for event in events):
            self.changed_breed |= self.breed not in (None, own.flight.breed)
        self.thrust_ticks += bool(scene.own.flags & THRUST)
        self.breed = own.flight.breed
        self.fired_main |= own.flight.main_in > 0
        self.fired_special |= own.flight.special_in > 0

    def site(self, kind: SiteKind) -> int:
        """The lesson's map has one of each, beside the roosts."""
        return next(number for number, site in enumerate(self.scene.setting.sky.sites) if site.kind == kind)

    def is_at(self, site: int) -> bool:
        scene = self.scene
        return scene.own is not None and is_within(scene.setting, scene.own.place, site, scene.moment.tick)

    def has_mine(self) -> bool:
        return bool(standing(self.scene, self.scene.team, "mine"))

    def has_razed(self) -> bool:
        tower = work_at(self.scene, self.site("tower"))
        return tower is None or tower.team == self.scene.team

    def is_healed(self) -> bool:
        own, dragon = self.scene.moment.own, self.scene.own
        perches = own is not None and own.flight is not None and own.flight.site == self.site("village")
        return perches and dragon is not None and dragon.health >= dragon.most_health and self.has_razed()
