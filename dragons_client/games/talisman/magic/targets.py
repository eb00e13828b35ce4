"""What a spell can be cast on, in words that help the player to choose."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.magic.lore import NUMERALS
from dragons_client.games.talisman.scenarios.marks import dragon_icon
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import terrain_name, word
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets.listing import Entry
from dragons_client.theme.wording import number, plural
from shared.games.talisman.forecast import tax_of
from shared.games.talisman.formulas.cities import income
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.formulas.eggs import months_to_hatch
from shared.games.talisman.pieces import Charm
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.view import View
from shared.grid.geometry import Area, distance


class Targets:
    """Makes the entry for a cast's target. An entry's key is the cast."""

    def __init__(self, view: View, plan: Plan, wizards: Sequence[Wizard]) -> None:
        self._view, self._plan, self._wizards = view, plan, wizards

    def entry(self, cast: Cast) -> Entry:
        view, plan = self._view, self._plan
        if cast.target is None:
            if cast.area is not None:
                return self._area(cast, cast.area)
            title = QCoreApplication.translate("Marks", "Your realm")
            text = QCoreApplication.translate("Marks", "It needs no target")
            return self._made(cast, "crown", title, text, view.charms)
        for dragon in view.graves:
            if dragon.id == cast.target and view.dragon(dragon.id) is None:
                text = QCoreApplication.translate("Marks", "{breed} · slain").format(breed=word(dragon.breed))
                return self._made(cast, "skull", dragon.name, text)
        for dragon in view.dragons:
            if dragon.id == cast.target:
                orders, full = plan.dragons[dragon.id], traits(view.rules, dragon).full_health
                text = QCoreApplication.translate(
                    "Marks", "{mission} · health {health}/{full} · weary {weary}"
                )
                text = text.format(
                    mission=word(orders.mission), health=dragon.health, full=full, weary=dragon.weariness
                )
                return self._made(
                    cast, dragon_icon(view, dragon.id), orders.rename or dragon.name, text, dragon.charms
                )
        for city in view.cities:
            if city.id == cast.target:
                decrees = plan.cities[city.id]
                text = QCoreApplication.translate("Marks", "Pays {gold} · defence {defence}")
                pays = income(view.rules, city, tax_of(view, city, decrees))
                text = text.format(gold=number(pays), defence=city.defence)
                return self._made(
                    cast, "home" if city.home else "city", decrees.rename or city.name, text, city.charms
                )
        for place, nest in enumerate(plan.nests):
            if nest and nest.egg == cast.target:
                egg = next(egg for egg in view.eggs if egg.id == nest.egg)
                title = QCoreApplication.translate("Marks", "{breed} egg, nest {nest}")
                text = plural(
                    months_to_hatch(view.rules, egg, nest.heat),
                    QCoreApplication.translate("Marks", "Hatches this month"),
                    QCoreApplication.translate("Marks", "Hatches in about {n} months"),
                )
                return self._made(
                    cast, "egg", title.format(breed=word(egg.breed), nest=NUMERALS[place]), text
                )
        return self._rival(cast)

    def aim(self, cast: Cast) -> str:
        """The target in one line, with the place that it is sent to if it has one."""
        title = self.entry(cast).title
        if cast.target is None or cast.area is None:
            return title
        pattern = QCoreApplication.translate("Marks", "{dragon} to {place}")
        return pattern.format(dragon=title, place=self._area(cast, cast.area).title)

    def _rival(self, cast: Cast) -> Entry:
        for dragon in self._view.known_dragons:
            if dragon.id == cast.target:
                wizard = self._wizards[dragon.seat]
                text = " · ".join((wizard.name, word(dragon.breed), word(dragon.size)))
                return self._made(cast, wizard.arms, dragon.name, text)
        city = next(city for city in self._view.known_cities if city.id == cast.target)
        assert city.seat is not None
        wizard = self._wizards[city.seat]
        text = QCoreApplication.translate("Marks", "{wizard} · {n} people")
        return self._made(
            cast, wizard.arms, city.name, text.format(wizard=wizard.name, n=number(city.population))
        )

    def _area(self, cast: Cast, area: Area) -> Entry:
        view, city = self._view, self._view.city_at(area)
        away = plural(
            distance(view.home, area),
            QCoreApplication.translate("Marks", "One area from home"),
            QCoreApplication.translate("Marks", "{n} areas from home"),
        )
        return self._made(
            cast, "compass", city.name if city else terrain_name(view.chart.terrain_at(area)), away
        )

    def _made(
        self, cast: Cast, emblem: str | Arms, title: str, detail: str, charms: tuple[Charm, ...] = ()
    ) -> Entry:
        if cast in self._plan.casts:
            return Entry(
                cast, emblem, title, detail, QCoreApplication.translate("Marks", "Cast"), palette.GOOD
            )
        charmed = any(charm.spell == cast.spell for charm in charms)
        aside = QCoreApplication.translate("Marks", "Has it now") if charmed else ""
        return Entry(cast, emblem, title, detail, aside, palette.MANA)
