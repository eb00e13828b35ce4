"""The encyclopedia's pages on each breed, and on the towers that they can become."""

from PySide6.QtCore import QObject

from dragons_client.encyclopedia.article import Article, Entry
from dragons_client.games.skysiege.encyclopedia.plates import building, dragon, plate
from dragons_client.games.skysiege.keys import key_name
from dragons_client.games.skysiege.vocabulary import (
    breed_name,
    breed_role,
    tower_name,
    weapon_name,
    weapon_traits,
)
from dragons_client.theme.wording import decimal
from shared.games.skysiege.formulas import price, worth
from shared.games.skysiege.names import BREEDS, TOWERS, BreedName, TowerName, WeaponName
from shared.games.skysiege.setting import Setting


class BreedPages(QObject):
    def __init__(self, setting: Setting, team: int) -> None:
        super().__init__()
        self._setting, self._rules, self._team = setting, setting.rules, team

    def breeds(self) -> list[Article]:
        entries = [
            Entry(plate(dragon(name, self._team)), breed_name(name), breed_role(name), self._price(name))
            for name in BREEDS
        ]
        story = self.tr(
            "Every dragon is bought, and paid for as it appears. {breeds} shows the breeds, and a number "
            "chooses the next one at any time. At a roost of yours {trade_in} trades a dragon in for "
            "{share}% of its price, or for all of it in its first {seconds} s."
        ).format(
            breeds=key_name("breeds"),
            trade_in=key_name("trade_in"),
            share=self._rules.dragons.trade_in,
            seconds=decimal(self._rules.dragons.full_refund_seconds),
        )
        picture = plate(*(dragon(name, self._team) for name in BREEDS[1::2]))
        return [
            Article("breeds", "dragon", self.tr("Breeds"), picture, story, entries),
            *map(self._breed, BREEDS),
        ]

    def towers(self) -> Article:
        story = self.tr(
            "A tower has one main gun, and four support guns that each cover their own side. Some sites "
            "round a roost are reserved for the team that holds it."
        )
        kinds: tuple[TowerName, ...] = ("plain",)
        if self._setting.terms.towers_consume:
            kinds = TOWERS
            story += " " + self.tr(
                "Whoever finishes a tower becomes its guns. The breed sets their kind, and each gold of its "
                "price adds {n}% to their damage."
            ).format(n=decimal(self._rules.building.power_a_gold))
        entries = [entry for kind in kinds for entry in self._tower(kind)]
        return Article(
            "towers", "city", self.tr("Towers"), plate(building("tower", self._team)), story, entries
        )

    def _breed(self, name: BreedName) -> Article:
        breed = self._rules.breeds[name]
        body = self.tr("Health {health}. Breath {breath}, and {recovery} returns each second.")
        flight = self.tr("Top speed {speed}, and a full turn in {seconds} s.")
        entries = [
            Entry(
                "heart",
                self.tr("Body"),
                body.format(health=breed.health, breath=breed.breath, recovery=decimal(breed.recovery)),
            ),
            Entry(
                "wing",
                self.tr("Flight"),
                flight.format(speed=breed.speed, seconds=decimal(360 / breed.turning)),
            ),
            self._attack("flame", breed.main, key_name("main")),
            self._attack("star", breed.special, key_name("special")),
        ]
        if self._setting.terms.towers_consume:
            entries.append(
                Entry("city", tower_name(breed.tower), self.tr("What it becomes on finishing a tower."))
            )
        story, picture = f"{self._advice(name)} {self._price(name)}", plate(dragon(name, self._team))
        return Article(name, "dragon", breed_name(name), picture, story, entries, minor=True)

    def _advice(self, name: BreedName) -> str:
        return {
            "gale": self.tr("A cheap, frail scout. Be first to sites and relics, and gust out of trouble."),
            "ember": self.tr("A brawler. Open with a fireball, close in, and keep the flame on your foe."),
            "mire": self.tr("A trapper. Its venom forgives a poor aim, and a web holds a foe for the team."),
            "rime": self.tr("A striker from afar. Keep your distance, and aim ahead of your mark."),
            "basalt": self.tr(
                "A slow breaker of sieges. Its boulders are for towers and roosts; bring an escort."
            ),
            "aurum": self.tr("A duellist, good at everything. Whoever slays it earns a rich bounty."),
        }[name]

    def _tower(self, kind: TowerName) -> list[Entry]:
        tower = self._rules.towers[kind]
        guns = [
            self._attack("sword", tower.main, self.tr("main gun")),
            self._attack("shield", tower.support, self.tr("support guns")),
        ]
        if not self._setting.terms.towers_consume:
            return guns
        breeds = [name for name in BREEDS if self._rules.breeds[name].tower == kind]
        picture = plate(dragon(breeds[0], self._team) if breeds else building("tower", self._team))
        figures = "\n".join(f"{gun.title}: {gun.text} {gun.figures}".strip() for gun in guns)
        return [Entry(picture, tower_name(kind), ", ".join(map(breed_name, breeds)), figures)]

    def _attack(self, icon: str, name: WeaponName, note: str) -> Entry:
        weapon = self._rules.weapons[name]
        text = self.tr("Damage {damage} every {reload} s, reach {reach}.").format(
            damage=f"{weapon.count} × {weapon.damage}" if weapon.count > 1 else weapon.damage,
            reload=decimal(weapon.reload),
            reach=weapon.reach,
        )
        figures = []
        if traits := weapon_traits(self._rules, name):
            figures.append(", ".join(traits).capitalize() + ".")
        if weapon.breath:
            figures.append(self.tr("Uses {n} breath.").format(n=weapon.breath))
        if weapon.siege != 100:
            figures.append(self.tr("{n}% against buildings.").format(n=weapon.siege))
        return Entry(icon, f"{weapon_name(name)} ({note})", text, " ".join(figures))

    def _price(self, name: BreedName) -> str:
        words = self.tr("{n} gold.")
        if self._setting.terms.unlocking:
            words = self.tr("{first} gold for the first, and then {n}.")
        return words.format(first=price(self._setting, name, ()), n=worth(self._setting, name))
