"""The coach's words. Each hint is worked out afresh from the scene, so it leads on from any detour."""

from dataclasses import replace

from PySide6.QtCore import QObject

from dragons_client.games.guide.hint import Hint
from dragons_client.games.talisman.guide import trail
from dragons_client.games.talisman.guide.scene import Scene
from dragons_client.games.talisman.vocabulary import spell_name
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.rules import PARTS

_BRISK_HEAT = 70
_FIRST_SPELL = "tailwind"


class Directions(QObject):
    def choose(self, scene: Scene) -> Hint:
        if not scene.view.dragons:
            return self._hatch(scene)
        text = self.tr(
            "Welcome, wizard! Whoever holds all three parts of the Talisman wins, "
            "and your dragons do the work. Click one of them."
        )
        return self._to_map(scene) or Hint(text, "dragon_bar", piece=scene.view.dragons[0].id)

    def conquer(self, scene: Scene) -> Hint:
        view = scene.view
        if flying := trail.conqueror(view, scene.plan):
            text = self.tr("{dragon} attacks on arrival. Orders stand until you change them: press Ready.")
            return Hint(text.format(dragon=flying.name), "ready", about=scene.plan.dragons[flying.id].goal)
        if not view.dragons:
            return self._hatch(scene)
        dragon = _at_hand(scene)
        if city := trail.nearest_free_city(view, dragon.area):
            text = self.tr("Cities pay the taxes that feed your dragons. Right-click {city} to conquer it.")
            return self._take(scene, dragon) or Hint(
                text.format(city=city.name), "map", "right_click", city.area
            )
        if any(orders.mission == "explore" for orders in scene.plan.dragons.values()):
            return self._ready(self.tr("Press Ready until your explorer sights a free city."))
        text = self.tr("No free city is in sight. Give the dragon the mission Explore.")
        return self._in_cave(scene, dragon, Hint(text, "mission_explore"))

    def end_month(self, scene: Scene) -> Hint:
        return self._ready(
            self.tr("Everyone plans at once, and then the month plays out. No clock runs here: press Ready.")
        )

    def nest(self, scene: Scene) -> Hint:
        if None not in scene.plan.nests:
            return self._ready(self.tr("Every nest is full. Press Ready until an egg hatches."))
        if scene.screen != "eggs":
            return Hint(self.tr("You will need more dragons. Open Eggs."), "tab_eggs")
        text = self.tr("Only an egg in a nest hatches. Add one.")
        return Hint(text, f"add_egg_{scene.plan.nests.index(None)}")

    def heat(self, scene: Scene) -> Hint:
        filled = [place for place, nest in enumerate(scene.plan.nests) if nest]
        if not filled or scene.screen != "eggs":
            return self.nest(scene) if not filled else Hint(self.tr("Open Eggs."), "tab_eggs")
        text = self.tr(
            "Drag the heat up. A hotter egg hatches sooner, but costs more and gives a weaker dragon."
        )
        return Hint(text, f"heat_{filled[-1]}", "slide", value=_BRISK_HEAT)

    def research(self, scene: Scene) -> Hint:
        if scene.screen != "research":
            return Hint(self.tr("A wizard needs spells. Open Research."), "tab_research")
        if scene.plan.research.spells:
            text = self.tr("Study costs gold or mana every month. Give it some gold.")
            return Hint(text, "research_gold", "slide", value=scene.view.rules.magic.energy[0])
        study = min(scene.view.studies, key=lambda each: (each.known, each.spell != _FIRST_SPELL))
        text = self.tr("What a spell does is secret until you have learnt it. Try {spell}.")
        return Hint(text.format(spell=spell_name(study.name)), f"study_{study.spell}")

    def tax(self, scene: Scene) -> Hint:
        view, calm = scene.view, scene.view.rules.cities.calm_tax
        if scene.offers("tax"):
            text = self.tr("Drag the tax to {calm}%. Any higher, and the city grows angry and may rebel.")
            return Hint(text.format(calm=calm), "tax", "slide", value=calm)
        city = min(view.cities, key=lambda each: each.home)
        if scene.screen == "map" and scene.chosen:
            return Hint(self.tr("To look at a city, first let go of the dragon (Esc)."), "clear_choice")
        text = self.tr("{city} is yours. Click it to set its tax.").format(city=city.name)
        return self._to_map(scene) or Hint(text, "map", area=city.area)

    def cast(self, scene: Scene) -> Hint:
        research = scene.plan.research
        if not scene.view.rules.spells:
            if research.spells and (research.gold or research.mana):
                return self._ready(self.tr("Press Ready until your spell is learnt."))
            return self.research(scene)
        if scene.screen != "spells":
            return Hint(self.tr("You have learnt a spell! Open Spells."), "tab_spells")
        if scene.offers("cast"):
            return Hint(self.tr("Pick a target and press Cast. It takes effect as the month ends."), "cast")
        if scene.offers("spell_map") and any(
            s.mana <= scene.view.mana for s in scene.view.rules.spells.values()
        ):
            return Hint(self.tr("Click the place where the spell is to fall."), "spell_map")
        return self._ready(self.tr("It lacks mana or a target. Choose another spell, or wait a month."))

    def thrift(self, scene: Scene) -> Hint:
        research = scene.plan.research
        if not scene.view.rules.spells and (research.spells or not (research.gold or research.mana)):
            return self.cast(scene)
        if scene.screen != "research":
            text = self.tr("The research budget is spent even with nothing to study. Open Research.")
            return Hint(text, "tab_research")
        return Hint(self.tr("Stop spending, or choose another spell."), "research_warning_action")

    def search(self, scene: Scene) -> Hint:
        view, loose = scene.view, trail.loose_parts(scene.view)
        if not view.dragons:
            return self._hatch(scene)
        if seeker := trail.searcher(view, scene.plan):
            text = self.tr(
                "Every search gives a clue in the log, and shrinks the violet. "
                "{dragon} follows the clues alone: press Ready."
            )
            return Hint(text.format(dragon=seeker.name), "ready", about=scene.plan.dragons[seeker.id].goal)
        dragon = _at_hand(scene)
        goal = trail.place_to_search(view, loose[0], dragon.area) if loose else None
        if goal is None:
            return self._ready(self.tr("The parts wake one by one. Press Ready until the next one does."))
        if view.parts[loose[0]].narrowed:
            text = self.tr(
                "Rumours and clues say that a part lies in the violet. Right-click there to search."
            )
        else:
            text = self.tr(
                "A part is awake, but nobody knows where. Right-click open land to search for clues."
            )
        return self._take(scene, dragon) or Hint(text, "map", "right_click", goal)

    def store(self, scene: Scene) -> Hint:
        carrier = next((dragon for dragon in scene.view.dragons if dragon.parts), None)
        if carrier is None:
            return self.search(scene)
        orders = scene.plan.dragons[carrier.id]
        if (orders.mission, orders.goal) != ("guard", scene.view.home):
            text = self.tr("{dragon} has found a part, and whoever kills it takes the part. Send it home.")
            found = Hint(text.format(dragon=carrier.name), "fly_home", about=carrier.area)
            return self._take(scene, carrier, self.tr("{dragon} carries a part! Click it.")) or found
        if orders.parts != "store":
            text = self.tr("Choose Store, and it leaves the part in your vault.")
            return self._in_cave(scene, carrier, Hint(text, "errand_store"))
        if scene.is_drafting:
            return self.confirm(scene)
        return self._ready(self.tr("Press Ready until {dragon} is home.").format(dragon=carrier.name))

    def win(self, scene: Scene) -> Hint:
        view = scene.view
        if sum(part.holder == view.seat for part in view.parts) < PARTS - 1:
            hint = self.search(scene)
            if hint.control == "ready":
                return hint
            return replace(hint, text=self.tr("Now for a second part. {hint}").format(hint=hint.text))
        return self._ready(
            self.tr("Keep your two parts, and the third tears free and comes to you. Press Ready to the end!")
        )

    def confirm(self, scene: Scene) -> Hint:
        return Hint(self.tr("Good. Press Done."), f"{scene.screen}_done")

    def _ready(self, text: str) -> Hint:
        return Hint(text, "ready")

    def _hatch(self, scene: Scene) -> Hint:
        if any(scene.plan.nests):
            return self._ready(self.tr("You have no dragon. Press Ready until an egg hatches."))
        return self.nest(scene)

    def _to_map(self, scene: Scene) -> Hint | None:
        return None if scene.screen == "map" else Hint(self.tr("Go back to the Map."), "tab_map")

    def _take(self, scene: Scene, dragon: Dragon, text: str = "") -> Hint | None:
        """None once the dragon is chosen, with the map on show."""
        if scene.screen == "quest" and scene.is_drafting:
            return Hint(self.tr("Press Done to give these orders."), "quest_done")
        if scene.screen != "map" or dragon.id in scene.chosen:
            return self._to_map(scene)
        text = text or self.tr("Click {dragon} to give it orders.")
        return Hint(text.format(dragon=dragon.name), "dragon_bar", piece=dragon.id)

    def _in_cave(self, scene: Scene, dragon: Dragon, there: Hint) -> Hint:
        if scene.screen == "quest" and dragon.id in scene.chosen:
            return there
        text = self.tr("Press Change mission to see all its orders.")
        return self._take(scene, dragon) or Hint(text, "change_mission")


def _at_hand(scene: Scene) -> Dragon:
    """The player's own choice, or else the healthiest."""
    return max(scene.view.dragons, key=lambda dragon: (dragon.id in scene.chosen, dragon.health))
