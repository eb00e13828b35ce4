"""The steps of the guided game, and how each is seen to be done, whenever and however the player did it."""

from PySide6.QtCore import QObject

from dragons_client.games.guide.course import Course, Step
from dragons_client.games.guide.hint import Hint
from dragons_client.games.talisman.guide import trail
from dragons_client.games.talisman.guide.directions import Directions
from dragons_client.games.talisman.guide.scene import Scene


class Syllabus(Course[Scene]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._say = say = Directions(self)
        self.steps = (
            Step("choose", "dragon", self.tr("Choose a dragon"), _has_chosen, say.choose),
            Step("send", "sword", self.tr("Send it to a city"), _has_sent, say.conquer),
            Step("month", "hourglass", self.tr("End the month"), lambda at: at.view.month > 1, say.end_month),
            Step("nest", "egg", self.tr("Fill a nest"), _has_nested, say.nest),
            Step("heat", "flame", self.tr("Set the heat"), _has_heated, say.heat),
            Step("research", "book", self.tr("Research a spell"), _has_studied, say.research),
            Step("city", "city", self.tr("Take the city"), _has_conquered, say.conquer),
            Step("tax", "scales", self.tr("Set the tax"), _has_taxed, say.tax),
            Step("cast", "spell", self.tr("Cast a spell"), lambda at: bool(at.plan.casts), say.cast),
            Step("thrift", "coin", self.tr("Waste no gold"), _wastes_nothing, say.thrift),
            Step("rumour", "compass", self.tr("Follow a rumour"), _is_searching, say.search),
            Step("clues", "search", self.tr("Follow the clues"), _holds_a_part, say.search),
            Step("vault", "home", self.tr("Bring it home"), lambda at: bool(at.view.vault), say.store),
            Step("win", "gem", self.tr("Win the Talisman"), lambda _: False, say.win),
        )

    def follow(self, scene: Scene) -> Hint:
        """An edit counts once it is no longer held."""
        if not scene.is_drafting:
            return super().follow(scene)
        return self._say.confirm(scene) if self.step.is_done(scene) else self.step.hint(scene)


def _has_conquered(scene: Scene) -> bool:
    return len(scene.view.cities) > 1


def _has_sent(scene: Scene) -> bool:
    return _has_conquered(scene) or trail.conqueror(scene.view, scene.plan) is not None


def _has_chosen(scene: Scene) -> bool:
    return bool(scene.chosen) or _has_sent(scene)


def _has_nested(scene: Scene) -> bool:
    start = scene.view.rules.start
    cold = len(scene.view.eggs) - sum(nest is not None for nest in scene.plan.nests)
    return cold < max(1, start.eggs - start.warm_eggs)


def _has_heated(scene: Scene) -> bool:
    heats = {nest.heat for nest in scene.plan.nests if nest}
    return bool(heats - {scene.view.rules.start.heat}) or not scene.view.eggs


def _has_studied(scene: Scene) -> bool:
    research = scene.plan.research
    return bool(scene.view.rules.spells or (research.spells and (research.gold or research.mana)))


def _has_taxed(scene: Scene) -> bool:
    rules = scene.view.rules
    return any(
        scene.plan.cities[city.id].tax != (rules.start.tax if city.home else rules.cities.conquered_tax)
        for city in scene.view.cities
    )


def _wastes_nothing(scene: Scene) -> bool:
    research = scene.plan.research
    return bool(scene.view.rules.spells) and bool(research.spells or not (research.gold or research.mana))


def _holds_a_part(scene: Scene) -> bool:
    return any(part.holder == scene.view.seat for part in scene.view.parts)


def _is_searching(scene: Scene) -> bool:
    return _holds_a_part(scene) or trail.searcher(scene.view, scene.plan) is not None
