"""Where the sky is looked at: ahead of the player's dragon, or wherever someone without one chooses."""

from math import exp

from dragons_client.games.skysiege.holdings import next_roost
from dragons_client.games.skysiege.scene import Dragon, Scene

_AHEAD_SECONDS = 0.4
_MOST_AHEAD = 150
_AHEAD_EASING = 0.5
_GLIDE_SECONDS = 0.13
_MOURNING_SECONDS = 1.5
"""It stays this long where the dragon that it followed fell."""
_PAN_SPEED = 1100

_Subject = tuple[str, int]


class Camera:
    """It is fixed to its subject, so that it never trails, and glides only from one subject to the next."""

    def __init__(self) -> None:
        self.centre = 0j
        self.followed: int | None = None
        """The seat whose dragon a watcher has in sight."""
        self.lift = 0.0
        """Unless 0, it looks this far above its subject, and not ahead."""
        self._spot: complex | None = None
        self._subject: _Subject | None = None
        self._anchor = self._ahead = self._gap = self._gap_speed = 0j
        self._mourning = 0.0
        self._looks = 0

    def look_at(self, place: complex) -> None:
        self.followed, self._spot, self._mourning = None, place, 0
        self._looks += 1

    def follow(self, seat: int) -> None:
        self.followed, self._spot, self._mourning = seat, None, 0

    def follow_next(self, scene: Scene, step: int) -> None:
        if seats := sorted(dragon.seat for dragon in scene.dragons)[::step]:
            later = (seat for seat in seats if self.followed is None or (seat - self.followed) * step > 0)
            self.follow(next(later, seats[0]))

    def pan(self, direction: complex, seconds: float) -> None:
        if self._spot is None:
            self.look_at(self.centre)
        assert self._spot is not None
        self._spot += direction * _PAN_SPEED * seconds

    def advance(self, scene: Scene, seconds: float, *, still: bool = False) -> complex:
        """A ``still`` camera, for reduced motion, neither glides nor looks ahead."""
        self._mourning = max(0, self._mourning - seconds)
        subject, self._anchor, velocity = self._choose(scene)
        wanted = velocity * _AHEAD_SECONDS
        wanted *= min(1, _MOST_AHEAD / abs(wanted)) if wanted else 0
        wanted, easing = (-1j * self.lift, _GLIDE_SECONDS) if self.lift else (wanted, _AHEAD_EASING)
        self._ahead += (wanted - self._ahead) * (1 - exp(-seconds / easing))
        if subject != self._subject and self._subject is not None:
            self._gap = self.centre - self._anchor - self._ahead
        else:
            # A critically damped spring, which starts as gently as it stops.
            pull, left = self._gap_speed + self._gap / _GLIDE_SECONDS, exp(-seconds / _GLIDE_SECONDS)
            self._gap = (self._gap + pull * seconds) * left
            self._gap_speed = (self._gap_speed - pull * seconds / _GLIDE_SECONDS) * left
        if still:
            self._ahead, self._gap, self._gap_speed = -1j * self.lift, 0j, 0j
        self._subject, self.centre = subject, self._anchor + self._ahead + self._gap
        return self.centre

    def arrive(self) -> complex:
        """Cuts a glide short."""
        self._gap = self._gap_speed = 0j
        self._ahead = -1j * self.lift or self._ahead
        self.centre = self._anchor + self._ahead
        return self.centre

    def _choose(self, scene: Scene) -> tuple[_Subject, complex, complex]:
        if scene.own:
            self.followed = self._spot = None
        elif self._spot is not None:
            reach = scene.setting.sky.reach
            x, y = (max(-reach, min(reach, along)) for along in (self._spot.real, self._spot.imag))
            self._spot = complex(x, y)
            return ("spot", self._looks), self._spot, 0
        elif scene.team is None and self.followed is None:
            self.follow_next(scene, 1)
        if dragon := scene.own or self._dragon(scene):
            self._mourning = _MOURNING_SECONDS
            return ("dragon", dragon.seat), dragon.place, dragon.velocity
        if not self._mourning:
            if scene.team is None:
                self.follow_next(scene, 1)
            elif (roost := next_roost(scene)) is not None:
                return ("site", roost), scene.sites[roost], 0
        # The look ahead is kept, or the view would swing back as it fades.
        return ("nothing", 0), self._anchor, self._ahead / _AHEAD_SECONDS

    def _dragon(self, scene: Scene) -> Dragon | None:
        return next((dragon for dragon in scene.dragons if dragon.seat == self.followed), None)
