"""The flying lesson: its steps, what the pupil has been seen to do, and the coach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.guide.coach import Coach
from dragons_client.games.guide.course import Course, Step
from dragons_client.games.guide.hint import Hint
from dragons_client.games.skysiege.cards import bound_keys
from dragons_client.games.skysiege.flying.bindings import BREED_ACTIONS, key_name
from dragons_client.games.skysiege.hud.holdings import standing, work_at
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import breed_name
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.commands import THRUST
from shared.games.skysiege.events import Appeared, Event
from shared.games.skysiege.flight import is_within
from shared.games.skysiege.names import BREEDS, BreedName, SiteKind

_THRUST_TICKS = ticks(1)
_SIEGE_BREED: BreedName = "basalt"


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


class Syllabus(Course[Pupil]):
    """A lesson that is taken up again with the tower down goes on from there."""

    def __init__(self) -> None:
        super().__init__()
        self.steps = (
            Step(
                "fly",
                "wing",
                self.tr("Take wing"),
                _or_razed(lambda p: p.thrust_ticks >= _THRUST_TICKS),
                self._fly,
            ),
            Step(
                "turn", "compass", self.tr("Turn"), _or_razed(lambda p: p.is_at(p.site("mine"))), self._turn
            ),
            Step(
                "fire",
                "flame",
                self.tr("Breathe fire"),
                _or_razed(lambda p: p.fired_main and p.fired_special),
                self._fire,
            ),
            Step("build", "hammer", self.tr("Build a mine"), Pupil.has_mine, self._build),
            Step("fight", "sword", self.tr("Fight"), Pupil.has_razed, self._fight),
            Step("heal", "heart", self.tr("Heal"), Pupil.is_healed, self._heal),
            Step("buy", "dragon", self.tr("Buy a dragon"), lambda p: p.changed_breed, self._buy),
            Step("siege", "crown", self.tr("Bring down the roost"), lambda p: False, self._siege),
        )

    def follow(self, scene: Pupil) -> Hint:
        hint = super().follow(scene)
        if scene.scene.own is None:
            return Hint(self.tr("Your dragon appears at your roost in a moment. Each one costs gold."))
        return hint

    def goal(self, pupil: Pupil) -> int | None:
        """The site to fly to."""
        scene, own = pupil.scene, pupil.scene.moment.own
        if scene.own is None or own is None:
            return None
        home, team = scene.setting.sky.home, scene.own.team
        return {
            "turn": pupil.site("mine"),
            "build": pupil.site("mine"),
            "fight": pupil.site("tower"),
            "heal": pupil.site("village"),
            "buy": None if own.next_breed == scene.own.breed else home(team),
            "siege": home(1 - team),
        }.get(self.step.key)

    def _fly(self, pupil: Pupil) -> Hint:
        return _hint(self.tr("Hold {thrust} to fly forward. Let go, and you glide on. {brake} brakes."))

    def _turn(self, pupil: Pupil) -> Hint:
        return _hint(
            self.tr(
                "Your dragon turns to the mouse, or with {left} and {right}. Follow the arrow to the "
                "isle, and brake there with {brake}."
            )
        )

    def _fire(self, pupil: Pupil) -> Hint:
        if pupil.fired_main:
            return _hint(self.tr("Now press {special} for your special attack. It needs more breath."))
        return _hint(self.tr("Hold {main} to attack. It uses breath, the blue bar, which soon returns."))

    def _build(self, pupil: Pupil) -> Hint:
        if not pupil.is_at(pupil.site("mine")):
            return _hint(self.tr("Fly into the isle’s ring, and hold {use} to build a mine there."))
        return _hint(
            self.tr(
                "Let go of {thrust}, and hold {use}. You perch on the isle, and your gold flows into the "
                "mine. Once finished, it earns gold for your team."
            )
        )

    def _fight(self, pupil: Pupil) -> Hint:
        return _hint(self.tr("Fly close to the enemy’s tower, and burn it down with {main}. It shoots back."))

    def _heal(self, pupil: Pupil) -> Hint:
        return _hint(
            self.tr("Fly to your village, and hold {use} until its helpers have filled your red bar.")
        )

    def _buy(self, pupil: Pupil) -> Hint:
        own = pupil.scene.moment.own
        if own and own.next_breed != pupil.breed:
            words = self.tr(
                "Fly home to your roost, and press {trade_in} to trade in your dragon for the new one."
            )
            return _hint(words)
        if not pupil.sees_breeds:
            return _hint(self.tr("Each breed fights its own way. Press {breeds} to see them."), "open_breeds")
        breed = _SIEGE_BREED if pupil.breed != _SIEGE_BREED else BREEDS[-1]
        words = self.tr("A dear dragon makes short work of a roost. Click {breed}, or press {key}.")
        key = key_name(BREED_ACTIONS[BREEDS.index(breed)])
        return Hint(words.format(breed=breed_name(breed), key=key), f"breed_{breed}")

    def _siege(self, pupil: Pupil) -> Hint:
        return _hint(
            self.tr(
                "Bring down the enemy’s roost with {main}, and you win. Keep clear of the sun: it pulls, and "
                "kills at a touch."
            )
        )


class SkyCoach(Coach[Pupil]):
    syllabus: Syllabus

    def __init__(self, stage: QWidget, picker: QWidget) -> None:
        super().__init__(stage, Syllabus())
        self._picker = picker
        self._pupil: Pupil | None = None
        self._is_over = False
        # Or it would be painted again with each of the sky's frames.
        self.card.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def goal(self) -> int | None:
        return self.syllabus.goal(self._pupil) if self._pupil else None

    def note(self, scene: Scene, events: Sequence[Event]) -> None:
        self._pupil = self._pupil or Pupil(scene)
        self._pupil.note(scene, events)
        self._pupil.sees_breeds = self._picker.isVisible()
        # A swift dragon crosses a ring between two glances.
        self.syllabus.follow(self._pupil)

    def dismiss(self) -> None:
        self._is_over = True

    def scene(self) -> Pupil | None:
        return None if self._is_over else self._pupil

    def perch(self) -> tuple[float, float]:
        return 0.0, 0.72 if self._picker.isVisible() else 0.0


def _hint(words: str, control: str = "") -> Hint:
    return Hint(words.format(**bound_keys()), control)


def _or_razed(is_done: Callable[[Pupil], bool]) -> Callable[[Pupil], bool]:
    return lambda pupil: is_done(pupil) or pupil.has_razed()
