"""The steps of the first landing, and how each is seen to be done."""

from PySide6.QtCore import QObject

from dragons_client.games.guide.course import Course, Step
from dragons_client.games.newworld.guide import trail
from dragons_client.games.newworld.guide.afield import Afield
from dragons_client.games.newworld.guide.at_home import AtHome
from dragons_client.games.newworld.guide.scene import Scene
from shared.games.newworld.colonies.colony import BuildingKind, Recruit


class Syllabus(Course[Scene]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        afield = Afield(self)
        home = AtHome(afield)
        self.steps = (
            Step("sail", "ship", self.tr("Sail to the coast"), _has_sailed, afield.sail),
            Step("land", "flag", self.tr("Go ashore"), _has_landed, afield.land),
            Step("step", "eye", self.tr("Step and see"), _has_stepped, afield.step),
            Step("explore", "compass", self.tr("Send out explorers"), _is_exploring, afield.explore),
            Step("found", "colony", self.tr("Found a colony"), lambda at: bool(at.colony), afield.found),
            Step("farm", "crops", self.tr("Place a farm"), lambda at: _plans(at, "farm"), home.farm),
            Step("forecast", "hourglass", self.tr("Read the forecast"), _has_recruited, home.forecast),
            Step("tavern", "hammer", self.tr("Build a tavern"), lambda at: _plans(at, "tavern"), home.tavern),
            Step("recruit", "explorer", self.tr("Recruit"), _has_recruited, home.recruit),
            Step("raise", "colony", self.tr("Raise the centre"), _has_raised, home.raise_centre),
            Step("score", "podium", self.tr("See the score"), _is_reading_the_score, home.score),
            Step("win", "crown", self.tr("Win the New World"), lambda _: False, home.win),
        )


def _has_landed(scene: Scene) -> bool:
    return bool(scene.colony) or not all(map(scene.is_afloat, scene.view.units))


def _has_sailed(scene: Scene) -> bool:
    has_moved = scene.view.turn > 1 or bool(scene.plan.steps)
    ships = scene.units("ship")
    return _has_landed(scene) or (has_moved and any(trail.beach(scene.view, ship.area) for ship in ships))


def _has_stepped(scene: Scene) -> bool:
    """The steps of earlier turns are not in the view, so a colony stands in for them on coming back."""
    return bool(scene.plan.steps or scene.colony)


def _is_exploring(scene: Scene) -> bool:
    explorers = scene.units("explorer")
    ashore = [unit for unit in explorers if not scene.is_afloat(unit)]
    going = sum(unit.orders.mission == "explore" for unit in ashore)
    return going >= min(2, len(explorers)) or _has_raised(scene)


def _plans(scene: Scene, kind: BuildingKind) -> bool:
    return any(scene.planned(colony).best(kind) for colony in scene.view.colonies)


def _has_recruited(scene: Scene) -> bool:
    view = scene.view
    ordered = any(isinstance(job, Recruit) for colony in view.colonies for job in scene.queue(colony))
    came_by_sea = 1 + len(view.rules.start.aboard) - len(view.colonies)
    return ordered or len(view.units) > came_by_sea


def _has_raised(scene: Scene) -> bool:
    return any(scene.planned(colony).level > 1 for colony in scene.view.colonies)


def _is_reading_the_score(scene: Scene) -> bool:
    return scene.screen == "score" and _has_raised(scene)
