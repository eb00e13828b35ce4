"""The choice of the next dragon, and of its roost. It never takes the keyboard, so the player flies on."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.skysiege.holdings import next_roost, standing
from dragons_client.games.skysiege.hud.breed_card import BreedCard, Offer
from dragons_client.games.skysiege.hud.easel import zoom_for
from dragons_client.games.skysiege.hud.slab import Slab
from dragons_client.games.skysiege.keys import key_name
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import (
    tower_name,
    weapon_name,
    weapon_traits,
)
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.skysiege.commands import Choose
from shared.games.skysiege.formulas import price, worth
from shared.games.skysiege.names import BREEDS, BreedName
from shared.games.skysiege.rules import Breed, Rules
from shared.games.skysiege.view import Own

_WIDTH = 924
_ROUND_CARDS = 54
"""The height of the heading and the margins."""


class BreedPicker(Slab):
    commanded = Signal(object)

    def __init__(self, sky: QWidget) -> None:
        super().__init__(sky, "breed_picker")
        self.setAccessibleName(self.tr("Your next dragon"))
        self._scene: Scene | None = None
        self.cards = [BreedCard(breed) for breed in BREEDS]
        self._hint = ElidingLabel("", Role.DIM, size=14)
        self.roost = Button(name="next_roost", icon="egg", size=14)
        self.roost.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.roost.clicked.connect(self._choose_another_roost)
        set_tooltip(self.roost, self.tr("Appear at another roost. The chosen breed’s key does the same."))
        head, row, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        head.setSpacing(12)
        head.addWidget(Label(self.tr("Your next dragon"), Role.HEADING, size=20))
        head.addWidget(self._hint, 1)
        head.addWidget(self.roost)
        row.setSpacing(5)
        for card in self.cards:
            card.clicked.connect(partial(self._choose, card.breed))
            row.addWidget(card)
        column.setContentsMargins(16, 5, 16, 12)
        column.setSpacing(2)
        column.addLayout(head)
        column.addLayout(row)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        if (own := scene.moment.own) is None or self.isHidden():
            return
        zoom = zoom_for(self.sky.width(), self.sky.height())
        for card in self.cards:
            card.present(self._offer(scene, own, card.breed), zoom)
        roosts, roost = [work.site for work in standing(scene, scene.team, "roost")], next_roost(scene)
        hint = self.tr("Click one, or press its number.")
        if scene.own:
            hint = self.tr("For when this one falls, or is traded in. {key} closes.")
        elif len(roosts) > 1:
            hint = self.tr("Press its number, and again for another roost.")
        self._hint.setText(hint.format(key=key_name("breeds")))
        self.roost.setVisible(len(roosts) > 1)
        if roost is not None:
            where = self.tr("At roost {n} of {all}").format(n=roosts.index(roost) + 1, all=len(roosts))
            is_home = roost == scene.setting.sky.home(scene.team or 0)
            self.roost.setText(self.tr("At the starting roost") if is_home else where)
        width = min(self.sky.width(), round(_WIDTH * zoom))
        height = self.cards[0].maximumHeight() + _ROUND_CARDS
        self.setGeometry((self.sky.width() - width) // 2, 8, width, height)

    def press(self, index: int) -> None:
        """The key of the breed that is already chosen moves on to the next roost."""
        own = self._scene.moment.own if self._scene else None
        if own and own.next_breed == BREEDS[index] and self.roost.isVisible():
            self._choose_another_roost()
        else:
            self._choose(BREEDS[index])

    def _choose(self, breed: BreedName) -> None:
        if (scene := self._scene) and (own := scene.moment.own):
            self.commanded.emit(
                Choose(breed, own.next_roost if own.next_roost == next_roost(scene) else None)
            )

    def _choose_another_roost(self) -> None:
        if (scene := self._scene) and (own := scene.moment.own) and (roost := next_roost(scene)) is not None:
            roosts = [work.site for work in standing(scene, scene.team, "roost")]
            self.commanded.emit(Choose(own.next_breed, roosts[(roosts.index(roost) + 1) % len(roosts)]))

    def _offer(self, scene: Scene, own: Own, name: BreedName) -> Offer:
        setting, rules = scene.setting, scene.setting.rules
        breed, due = rules.breeds[name], price(setting, name, own.unlocked)
        lines = [
            (icon, ": ".join((weapon_name(weapon), *weapon_traits(rules, weapon)[:1])))
            for icon, weapon in (("flame", breed.main), ("star", breed.special))
        ]
        if setting.terms.unlocking:
            later = self.tr("Then {n} each").format(n=worth(setting, name))
            lines.append(("tick", self.tr("Unlocked")) if name in own.unlocked else ("lock", later))
        if setting.terms.towers_consume:
            lines.append(("city", tower_name(breed.tower)))
        titles = self.tr("Health"), self.tr("Speed"), self.tr("Damage"), self.tr("Reach")
        best = map(max, zip(*(_merits(rules, each) for each in rules.breeds.values()), strict=True))
        shares = [mine / most if most else 0 for mine, most in zip(_merits(rules, breed), best, strict=True)]
        bars, key = tuple(zip(titles, shares, strict=True)), key_name(f"breed_{BREEDS.index(name) + 1}")
        return Offer(scene.team or 0, key, due, own.gold >= due, name == own.next_breed, bars, tuple(lines))


def _merits(rules: Rules, breed: Breed) -> tuple[float, ...]:
    main = rules.weapons[breed.main]
    return breed.health, breed.speed, main.damage * main.count / main.reload, main.reach
