"""A seat's view, sorted into its own side and the other."""

from functools import cached_property

from shared.games.skysiege.names import TOWERS, SiteKind
from shared.games.skysiege.orbits import places
from shared.games.skysiege.view import Flyer, Own, View, Work


def place_of(flyer: Flyer) -> complex:
    return complex(flyer.x, flyer.y)


def count_near(flyers: list[Flyer], place: complex, reach: float) -> int:
    return sum(abs(complex(each.x, each.y) - place) <= reach for each in flyers)


class Survey:
    def __init__(self, view: View, own: Own) -> None:
        moment = view.moment
        self.moment, self.own, self.tick = moment, own, moment.tick
        self.setting, self.rules, self.sky = view.setting, view.setting.rules, view.setting.sky
        self.team = moment.records[own.seat].team
        self.sharers = own.purse // self.rules.gold.purse
        """Of its purse. It counts on no more than its own share."""
        self.places = places(self.sky, moment.tick)
        self.works = {work.site: work for work in moment.works}
        self.foes: list[Flyer] = []
        self.flock: list[Flyer] = []
        """The team's dragons, with the seat's own."""
        self.health = 0
        for flyer in moment.flyers:
            (self.flock if moment.records[flyer.seat].team == self.team else self.foes).append(flyer)
            if flyer.seat == own.seat:
                self.health = flyer.health

    def kind(self, site: int) -> SiteKind:
        return self.sky.sites[site].kind

    def is_enemys(self, site: int) -> bool:
        return site in self.works and self.works[site].team != self.team

    def standing(self, kind: SiteKind) -> list[Work]:
        """The team's finished buildings of a kind."""
        return self.moment.standing(self.sky, self.team, kind)

    def guns_over(self, place: complex) -> int:
        """How many of the enemy's towers reach a place."""
        return sum(abs(tower - place) <= reach for tower, reach in self._guns)

    @cached_property
    def _guns(self) -> list[tuple[complex, int]]:
        rules = self.rules
        return [
            (self.places[work.site], rules.weapons[rules.towers[TOWERS[work.tower]].main].reach)
            for work in self.moment.standing(self.sky, 1 - self.team, "tower")
        ]
