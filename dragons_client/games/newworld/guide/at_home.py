"""The coach's words for the colony and the score."""

from PySide6.QtCore import QObject

from dragons_client.games.guide.hint import Hint
from dragons_client.games.newworld.guide.afield import Afield
from dragons_client.games.newworld.guide.scene import Scene
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import BuildingKind
from shared.grid.geometry import Area


class AtHome(QObject):
    """With no colony yet, every hint leads to founding one."""

    def __init__(self, afield: Afield) -> None:
        super().__init__(afield)
        self._afield = afield

    def farm(self, scene: Scene) -> Hint:
        pick = self.tr("People must eat. Pick the Farm.")
        place = self.tr("Every site shows its yield before you build. A star marks the best: click there.")
        return self._build(scene, "farm", pick, place)

    def forecast(self, scene: Scene) -> Hint:
        text = self.tr(
            "These are the colony's stores, and what next turn will make of them. "
            "The farm's price and its first crops are already counted."
        )
        return self._enter(scene) or Hint(text, "colony_stores", "read")

    def tavern(self, scene: Scene) -> Hint:
        pick = self.tr("A tavern cheers people up, and recruits explorers. Pick the Tavern.")
        return self._build(scene, "tavern", pick, self.tr("It does as well anywhere. Click here."))

    def recruit(self, scene: Scene) -> Hint:
        colony = scene.colony
        if colony is None or not scene.planned(colony).best("tavern"):
            return self.tavern(scene)
        tavern = next((each for each in colony.buildings if each.kind == "tavern"), None)
        if tavern is None:
            return Hint(self.tr("The jobs in the queue are done as the turn ends. Press Ready."), "ready")
        return self._mark(scene, tavern.area, "explorer", self.tr("The tavern is open. Click it.")) or Hint(
            self.tr("Recruit an explorer. Soldiers come from a fort, and settlers from housing."),
            "recruit_explorer",
        )

    def raise_centre(self, scene: Scene) -> Hint:
        if scene.colony is None:
            return self._afield.found(scene)
        text = self.tr("Each level of a centre scores every turn. Click the centre.")
        return self._mark(scene, scene.colony.area, "leader", text) or Hint(
            self.tr("Raise it. The colony then reaches further, and its buildings can rise too."),
            "colony_upgrade",
        )

    def score(self, scene: Scene) -> Hint:
        return Hint(self.tr("Colonies, discoveries and battles all give points. Open Score."), "tab_score")

    def win(self, scene: Scene) -> Hint:
        view = scene.view
        if scene.colony is None:
            return self._afield.found(scene)
        text = self.tr(
            "You have {points} points, and the first to {goal} wins. Build what you like, and press Ready. "
            "In a real game, rivals want the same land: keep soldiers at home."
        )
        return Hint(text.format(points=view.points.total, goal=view.terms.winning_score), "ready")

    def _build(self, scene: Scene, kind: BuildingKind, pick: str, place: str) -> Hint:
        if detour := self._enter(scene):
            return detour
        if scene.placing != kind:
            return Hint(pick, f"build_{kind}")
        if scene.starred is None:
            return Hint(self.tr("The colony has no room left for that."), f"build_{kind}", "read")
        return Hint(place, "colony_land", area=scene.starred)

    def _mark(self, scene: Scene, area: Area, recruit: Kind, text: str) -> Hint | None:
        """None once the building there, which offers that recruit, is chosen."""
        if detour := self._enter(scene):
            return detour
        if scene.placing:
            return Hint(self.tr("First put down what you are placing (Esc)."), f"build_{scene.placing}")
        return None if scene.offers(f"recruit_{recruit}") else Hint(text, "colony_land", area=area)

    def _enter(self, scene: Scene) -> Hint | None:
        """None once a colony is on show."""
        colony = scene.colony
        if colony is None:
            return self._afield.found(scene)
        if scene.screen == "colony":
            return None
        if scene.screen != "map":
            return self._afield.to_map(scene)
        if scene.armed:
            return Hint(self.tr("To look at a colony, first let go of the unit."), "unit_dismiss")
        if any(unit.area == colony.area for unit in scene.view.units):
            text = self.tr("{colony} is yours. Double-click it.")
            return Hint(text.format(colony=colony.name), "map", "double_click", colony.area)
        return Hint(
            self.tr("{colony} is yours. Click it.").format(colony=colony.name), "map", area=colony.area
        )
