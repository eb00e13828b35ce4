"""The lesson's steps, and their hints."""

from collections.abc import Callable

from dragons_client.games.guide.course import Course, Step
from dragons_client.games.guide.hint import Hint
from dragons_client.games.skysiege.guide.pupil import Pupil
from dragons_client.games.skysiege.keys import BREED_ACTIONS, bound_keys, key_name
from dragons_client.games.skysiege.vocabulary import breed_name
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.names import BREEDS, BreedName

_THRUST_TICKS = ticks(1)
_SIEGE_BREED: BreedName = "basalt"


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


def _hint(words: str, control: str = "") -> Hint:
    return Hint(words.format(**bound_keys()), control)


def _or_razed(is_done: Callable[[Pupil], bool]) -> Callable[[Pupil], bool]:
    return lambda pupil: is_done(pupil) or pupil.has_razed()
