"""Articles on each kind of unit."""

from collections.abc import Iterator

from dragons_client.encyclopedia.article import Article, Entry, Picture
from dragons_client.games.newworld.encyclopedia.plates import building, scene, unit
from dragons_client.games.newworld.encyclopedia.topics import Topics, dotted
from dragons_client.games.newworld.vocabulary import (
    amounts,
    building_name,
    mission_name,
    unit_name,
)
from shared.games.newworld.battle.armies import army_of
from shared.games.newworld.battle.board import full_health, shots
from shared.games.newworld.bounds import Kind
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.rules import allowance, room
from shared.games.newworld.units.unit import KINDS, Unit


def portrait(kind: Kind, level: int = 0) -> Picture:
    return scene(Terrain.OCEAN if kind == "ship" else Terrain.GRASS, [unit(kind, level)])


class UnitTopics(Topics):
    def articles(self) -> list[Article]:
        overview = Article(
            "units",
            "infantry",
            self.tr("Units"),
            scene(Terrain.GRASS, [unit("explorer"), unit("leader"), unit("infantry"), unit("cavalry")]),
            self.tr(
                "Each unit has a level, which is that of the building that raised it, and an allowance of "
                "movement for each turn. Leaders and ships hold other units. A nation may have {most} "
                "units."
            ).format(most=self.rules.most_units),
            [
                Entry(portrait(kind), unit_name(kind), self._story(kind), self._figures(kind, 1))
                for kind in KINDS
            ],
        )
        return [overview, *map(self._unit, KINDS)]

    def _story(self, kind: Kind) -> str:
        return {
            "explorer": self.tr("Unarmed and far-sighted. It reveals the land and finds landmarks."),
            "settler": self.tr(
                "Founds a colony, and becomes its first people. A higher level brings more stores."
            ),
            "leader": self.tr(
                "Holds an army together on the march, and lets it strike more often in battle."
            ),
            "infantry": self.tr("Holds the line. In a round it either moves or fires at a square beside it."),
            "cavalry": self.tr("Swift, and the best at reaching the flag. It can move and then charge."),
            "artillery": self.tr("Keeps to its home rank, and fires along its file at the nearest enemy."),
            "ship": self.tr(
                "Carries units over the ocean, and fights other ships. All aboard go down with it."
            ),
        }[kind]

    def _figures(self, kind: Kind, level: int) -> str:
        rules, one = self.rules, Unit(id=0, seat=0, kind=kind, level=level, area=(0, 0))
        parts = [self.tr("Movement {moves}").format(moves=allowance(rules, self.view.terms, one))]
        if holds := room(rules, one):
            parts.append(self.tr("Holds {units}").format(units=holds))
        if kind == "leader":
            strikes = rules.battle.attacks + rules.battle.attacks_a_leader_level * level
            parts.append(self.tr("{strikes} strikes a round").format(strikes=strikes))
        for fighter in army_of(0, [one]).fighters:
            parts.append(self.tr("Health {health}").format(health=full_health(fighter, rules.battle)))
            parts.append(self.tr("Shots {shots}").format(shots=shots(fighter, rules.battle)))
        return dotted(parts)

    def _unit(self, kind: Kind) -> Article:
        return Article(
            f"units/{kind}",
            kind,
            unit_name(kind),
            portrait(kind),
            self._story(kind),
            list(self._entries(kind)),
            minor=True,
        )

    def _entries(self, kind: Kind) -> Iterator[Entry]:
        rules, recruit = self.rules.units[kind], self.rules.colonies.recruits[kind]
        yield Entry(
            scene(Terrain.OCEAN if recruit.at == "dock" else Terrain.GRASS, [building(recruit.at)]),
            self.tr("Raised at: {building}").format(building=building_name(recruit.at)),
            self.tr("It takes {people} of the colony’s people, and appears the next turn.").format(
                people=recruit.people
            ),
        )
        facts = [self.tr("Sees {squares} squares").format(squares=rules.sight)]
        for fighter in army_of(0, [Unit(id=0, seat=0, kind=kind, area=(0, 0))]).fighters:
            arm = self.rules.battle.arms[fighter.arm]
            facts.append(self.tr("Each shot hits with a {percent}% chance").format(percent=arm.aim))
            if arm.charge:
                facts.append(
                    self.tr("{percent}% after a step").format(percent=min(100, arm.aim + arm.charge))
                )
        yield Entry(
            "compass", self.tr("Missions"), ", ".join(map(mission_name, rules.missions)), dotted(facts)
        )
        if rules.holds:
            yield Entry("people", self.tr("It can hold"), ", ".join(map(unit_name, rules.holds)))
        for level in self.levels:
            price = self.tr("Price: {stores}").format(stores=amounts(recruit.cost * level))
            yield Entry(
                portrait(kind, level),
                self.tr("Level {level}").format(level=level),
                self._figures(kind, level),
                price,
            )
