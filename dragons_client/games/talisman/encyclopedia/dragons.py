"""The articles on breeds, ages, missions and battle."""

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.talisman.eggs.breeds import virtue
from dragons_client.games.talisman.encyclopedia import plates
from dragons_client.games.talisman.encyclopedia.topics import Topics
from dragons_client.games.talisman.vocabulary import word
from shared.games.talisman.formulas.dragons import food
from shared.games.talisman.rules import BREEDS, STAGES, Breed, Stage


class DragonTopics(Topics):
    def articles(self) -> list[Article]:
        return [self._breeds(), self._ages(), self._missions(), self._battle()]

    def _breeds(self) -> Article:
        text = self.tr(
            "An egg's colour tells its breed. The figures are a hatchling's at a quality of"
            " 100%.\n\nStrength deals damage and armour softens it. Perception finds parts "
            "and spots rivals; from {n} a dragon sees one area further."
        ).format(n=self.rules.sight.keen_perception)
        entries = [self._breed(breed) for breed in BREEDS]
        return Article(
            "breeds", "dragon", self.tr("Breeds"), plates.likeness("strong", "adult"), text, entries
        )

    def _ages(self) -> Article:
        life = self.rules.dragons
        text = self.tr(
            "A dragon's maturity is its age in months, and {victory} more for each victory."
            " Every 12 of it add {growth}% to its health and strength, up to {most}%.\n\nEach"
            " month on land it heals {healing}% and sheds {rest} weariness; at home, "
            "{home_healing}% and {home_rest}."
        ).format(
            victory=life.maturity_a_victory,
            growth=life.growth,
            most=life.most_growth,
            healing=life.healing,
            rest=life.rest,
            home_healing=life.healing_at_home,
            home_rest=life.rest_at_home,
        )
        entries = [self._age(stage) for stage in STAGES]
        return Article("ages", "moon", self.tr("Ages"), plates.likeness("keen", "elder"), text, entries)

    def _missions(self) -> Article:
        text = self.tr(
            "Choose a dragon and right-click its goal. It conquers a city, guards one of "
            "your own, searches open land, or hunts a rival dragon. Shift adds a waypoint."
            "\n\nChange mission opens all its orders."
        )
        entries = [
            Entry("sword", word("conquer"), self.tr("Assault the city at the goal.")),
            Entry("search", word("search"), self.tr("Look for a part, and follow its clues.")),
            Entry("shield", word("guard"), self.tr("Stay at the goal and fight intruders.")),
            Entry("compass", word("explore"), self.tr("Fly to unexplored land, choosing its own way.")),
            Entry("eye", word("hunt"), self.tr("Follow a rival dragon, and fight it.")),
            Entry("wing", word("patrol"), self.tr("Fly round its waypoints, again and again.")),
            Entry("moon", word("rest"), self.tr("Fly home until healed, then resume.")),
        ]
        return Article(
            "missions", "compass", self.tr("Missions"), plates.likeness("swift", "young"), text, entries
        )

    def _battle(self) -> Article:
        battle, life = self.rules.battle, self.rules.dragons
        text = self.tr(
            "A battle begins when a dragon spots an enemy in its area, unless it is "
            "searching, resting or carrying a part.\n\nIn each round up to {front} dragons a "
            "side strike one enemy each, and all blows land together."
        ).format(front=battle.front)
        entries = [
            Entry(
                "fist",
                self.tr("Blows"),
                self.tr(
                    "Damage comes of strength, give or take {luck}%. An armour of {armour} halves it."
                ).format(luck=battle.luck, armour=battle.half_damage_armour),
            ),
            Entry(
                "flame",
                self.tr("Courage"),
                self.tr(
                    "At 0 a dragon flees at its first wound. At 100, or defending home, it fights "
                    "to the death."
                ),
            ),
            Entry(
                "shadow",
                self.tr("Stealth"),
                self.tr(
                    "Stealth and cover lower the chance of being spotted. Full stealth costs {n}% of speed."
                ).format(n=life.stealth_slowness),
            ),
            Entry(
                "moon",
                self.tr("Weariness"),
                self.tr(
                    "An area flown adds {area}, a round fought {round}. At 100 a dragon is {slow}% "
                    "slower and {weak}% weaker."
                ).format(
                    area=life.weariness_an_area,
                    round=life.weariness_a_round,
                    slow=life.weary_slowness,
                    weak=life.weary_weakness,
                ),
            ),
            Entry(
                "city",
                self.tr("Assaults"),
                self.tr(
                    "A city's defence fights beside its guards. It falls when that is spent and one"
                    " attacker's side is left."
                ),
            ),
        ]
        return Article(
            "battle", "sword", self.tr("Battle"), plates.likeness("armoured", "old"), text, entries
        )

    def _breed(self, breed: Breed) -> Entry:
        born = self.rules.breeds[breed]
        figures = self.tr(
            "Health {health} · strength {strength} · armour {armour} · speed {speed} · "
            "perception {perception} · stealth {stealth}"
        ).format(
            health=born.health,
            strength=born.strength,
            armour=born.armour,
            speed=born.speed,
            perception=born.perception,
            stealth=born.stealth,
        )
        return Entry(plates.likeness(breed, "adult"), word(breed), virtue(breed), figures)

    def _age(self, stage: Stage) -> Entry:
        text = self.tr("From a maturity of {n}.").format(n=self.rules.stages[stage].maturity)
        figures = self.tr("Eats {away} gold a month, or {home} at home").format(
            away=food(self.rules, stage, False), home=food(self.rules, stage, True)
        )
        return Entry(plates.likeness("strong", stage), word(stage), text, figures)
