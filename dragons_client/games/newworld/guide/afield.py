"""The coach's words for the map. Each hint is worked out afresh, so it leads on from any detour."""

from PySide6.QtCore import QObject

from dragons_client.games.guide.hint import Hint
from dragons_client.games.newworld.guide import trail
from dragons_client.games.newworld.guide.scene import Scene
from shared.games.newworld.units.moves import step_fault
from shared.games.newworld.units.unit import Unit

_LONG_WALK = 10


class Afield(QObject):
    def sail(self, scene: Scene) -> Hint:
        ship = scene.units("ship")[0]
        goal = ship.orders.goal
        if ship.orders.mission == "explore" or (goal and trail.beach(scene.view, goal)):
            text = self.tr(
                "Everyone plans at once, and then the turn plays out. No clock runs here: press Ready."
            )
            return self.ready(scene, text, ship)
        text = self.tr("Click your ship.")
        if detour := self._take(scene, ship, text):
            return detour
        if anchorage := trail.anchorage(scene.view, ship):
            text = self.tr(
                "Land ho! All that your nation has is aboard this ship. "
                "Right-click the water by the shore to sail there."
            )
            return Hint(text, "map", "right_click", anchorage)
        return Hint(
            self.tr("No good shore is in sight. Give the ship the mission Explore."), "mission_explore"
        )

    def land(self, scene: Scene) -> Hint:
        text = self.tr("This list shows who holds whom. Drag an explorer from it onto the shore.")
        return self._ashore(scene, scene.units("explorer")[0], text)

    def step(self, scene: Scene) -> Hint:
        scout = next((unit for unit in scene.units("explorer") if not scene.is_afloat(unit)), None)
        if scout is None:
            return self.land(scene)
        area = trail.lookout(scene.view, scout)
        if area is None:
            return self.ready(scene, self.tr("The explorer has no movement left. Press Ready."))
        if detour := self._take(scene, scout, self.tr("Click the explorer who is ashore.")):
            return detour
        if scene.armed != "step":
            return Hint(
                self.tr("You need not wait a turn to see what lies inland. Press Step now."), "step_now"
            )
        text = self.tr("Click here. New land shows at once, but a step cannot be taken back.")
        return Hint(text, "map", area=area)

    def explore(self, scene: Scene) -> Hint:
        explorers = scene.units("explorer")
        idle = [unit for unit in explorers if unit.orders.mission != "explore" or scene.is_afloat(unit)]
        scout = min(idle, key=scene.is_afloat, default=None)
        if scout is None:
            return self.found(scene)
        if scene.is_afloat(scout):
            return self._ashore(scene, scout, self.tr("Two see more than one. Drag another explorer ashore."))
        text = self.tr("Press Explore, and it finds its own way from now on. Land that you see first scores.")
        return self._take(scene, scout, self.tr("Click the explorer who has no mission.")) or Hint(
            text, "mission_explore"
        )

    def found(self, scene: Scene) -> Hint:
        settlers = scene.units("settler")
        if not settlers:
            return self.ready(scene, self.tr("Press Ready."))
        if scene.offers("found_confirm"):
            return Hint(self.tr("Name your colony, if you like, and found it."), "found_confirm")
        settler = settlers[0]
        founder = next((unit for unit in scene.view.units if unit.orders.mission == "found"), None)
        if founder and not scene.is_afloat(founder):
            text = self.tr("Orders stand until they are done. Press Ready until the colony is founded.")
            return self.ready(scene, text, founder)
        if scene.is_afloat(settler):
            return self._ashore(scene, settler, self.tr("Now for a home. Drag the settler ashore."))
        if detour := self._take(scene, settler, self.tr("Click the settler.")):
            return detour
        if scene.armed != "found":
            return Hint(
                self.tr("A settler becomes the first people of a colony. Press Found."), "mission_found"
            )
        if site := trail.site(scene.view, settler.area, _LONG_WALK):
            text = self.tr("A colony needs flat land around it, and a river is a blessing. Click here.")
            return Hint(text, "map", area=site)
        return Hint(self.tr("No good site is near. Click flat, open land further off."), "map")

    def ready(self, scene: Scene, text: str, mover: Unit | None = None) -> Hint:
        if mover and scene.plan.halted:
            halted = self.tr("All missions are stopped. Untick this, and they go on.")
            return self.to_map(scene) or Hint(halted, "halt_missions")
        return Hint(text, "ready", about=mover.area if mover else None)

    def _ashore(self, scene: Scene, unit: Unit, text: str) -> Hint:
        view = scene.view
        beach = trail.beach(view, unit.area)
        if beach is None:
            return self.sail(scene)
        if step_fault(view.rules, view.terms, view.chart, unit, beach):
            return self.ready(scene, self.tr("Landing takes movement, and too little is left. Press Ready."))
        return self.to_map(scene) or Hint(text, "unit_tree", "drag", piece=unit.id, onto=beach)

    def to_map(self, scene: Scene) -> Hint | None:
        return None if scene.screen == "map" else Hint(self.tr("Go back to the Map."), "tab_map")

    def _take(self, scene: Scene, unit: Unit, text: str) -> Hint | None:
        """None once the unit is chosen, with the map on show."""
        if scene.screen == "map" and scene.chosen != unit.id:
            return Hint(text, "unit_tree", piece=unit.id, about=unit.area)
        return self.to_map(scene)
