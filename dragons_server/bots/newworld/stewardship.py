"""A colony's jobs for this turn: its wants in order, saving up for those that it cannot yet pay for."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import astuple, replace

from dragons_server.bots.newworld.settling import has_room_to_settle
from dragons_server.bots.newworld.skills import Skill
from dragons_server.bots.newworld.survey import Survey
from shared.games.newworld.colonies.colony import Build, BuildingKind, Colony, Job, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.economy import accounts_of, room_in, workers_wanted
from shared.games.newworld.colonies.forecast import forecast, lodgers_in
from shared.games.newworld.colonies.jobs import after, building_price, job_fault, price_of
from shared.games.newworld.colonies.sites import footprint, unprospected
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.colonies.yields import sites_for
from shared.games.newworld.units import Kind
from shared.grid.geometry import Area

_TURNS_TO_PAY_OFF = 12
_MOST_PROSPECTED = 18
_MOST_CHURCHES = 3
_FIRST_BUILDINGS: tuple[BuildingKind, ...] = ("mill", "housing")
_PATIENCE = 6
_LARDER = 120
_FARMS = 3
_KEPT_FREE = 2
"""Squares, for what the colony cannot rise without."""


class Steward:
    """Plans one colony. ``wanted`` is the units that the nation still lacks, and is counted down."""

    def __init__(self, survey: Survey, skill: Skill, colony: Colony, wanted: Counter[Kind]) -> None:
        self._survey, self._skill, self._wanted = survey, skill, wanted
        self._country, self._rules = survey.country, survey.country.rules
        self._today = self._colony = colony
        self._accounts = accounts_of(self._country, colony)
        self._surplus = (self._accounts.made - self._accounts.used).crops - self._accounts.eaten

    def queue(self) -> tuple[Job, ...]:
        view, queue, saved = self._survey.view, list[Job](), Stores()
        lodgers = lodgers_in(self._today, view.units)
        for job in self._wants():
            if job is None or job_fault(self._country, self._colony, job):
                continue
            price = price_of(self._rules, self._colony, job)
            spare = saved.lacking(self._colony.stores)
            if (
                not spare.covers(price)
                or forecast(self._country, self._today, [*queue, job], lodgers=lodgers).wait
            ):
                # Nothing is put by for what must first wait for goods or crops, which may never come.
                if spare.goods >= price.goods and (spare.crops >= price.crops or self._surplus > 2):
                    saved += price
            else:
                queue.append(job)
                self._do(job, price)
                if len(queue) == self._rules.at_level(self._today.level).jobs:
                    break
        return tuple(queue)

    def _do(self, job: Job, price: Stores) -> None:
        self._colony = replace(after(self._country, self._colony, job), stores=self._colony.stores - price)
        if isinstance(job, Recruit):
            self._colony.people -= self._rules.recruits[job.unit].people
            self._wanted[job.unit] -= job.unit != "settler"

    def _wants(self) -> Iterator[Job | None]:
        """The most pressing first."""
        colony, rules, view = self._today, self._rules, self._survey.view
        has_time = not view.terms.last_turn or view.terms.last_turn - view.turn > _TURNS_TO_PAY_OFF
        is_ready = colony.level > 1 or len(view.colonies) < self._skill.rush
        expands = (
            has_time
            and is_ready
            and self._wanted["settler"] > 0
            and has_room_to_settle(self._survey, colony.area)
        )
        yield from self._needs()
        if expands and (self._surplus > 2 or colony.stores.crops >= rules.recruits["settler"].cost.crops):
            # The colony takes this settler on, so that the others need not save for it.
            self._wanted["settler"] -= 1
            yield from self._gatherers(rules.recruits["settler"].cost)
            yield self._recruit("settler")
        if colony.level < len(rules.levels):
            yield from self._growth()
        if view.war and colony.level > 1:
            yield from self._forces()
        if has_time:
            yield from self._comforts()
        if colony.level > 1:
            yield from self._forces()
        if has_time and self._skill.prospects and len(colony.prospected) < _MOST_PROSPECTED:
            near = view.chart.around(colony.area, rules.at_level(colony.level).reach)
            yield Prospect(max(near, key=lambda area: len(unprospected(self._country, self._colony, area))))

    def _needs(self) -> Iterator[Job | None]:
        colony = self._today
        if self._surplus < (6 if colony.stores.crops < _LARDER else -colony.stores.crops // 15):
            yield self._more("farm")
        for kind in _FIRST_BUILDINGS:
            if not colony.levels(kind):
                yield self._more(kind)
        if any(assay.richness for assay in colony.prospected):
            yield self._more("gold_mine", vital=False)

    def _growth(self) -> Iterator[Job | None]:
        """Towards the centre's next level."""
        colony, rules, stores = self._today, self._rules, self._today.stores
        rise = building_price(rules, "centre", colony.level + 1)
        short = rules.at_level(colony.level + 1).people - colony.people
        is_fed = self._surplus > 5 or stores.crops >= _LARDER
        if short > 0 and is_fed and room_in(rules, colony) - colony.people < colony.people // 12:
            yield self._more("housing")
        yield from self._gatherers(rise)
        if short <= 0:
            yield Upgrade(colony.area)

    def _gatherers(self, price: Stores) -> Iterator[Job | None]:
        """For whatever of a price would come in more slowly than its gold."""
        colony, accounts = self._today, self._accounts
        if workers_wanted(self._rules, colony) >= colony.people:
            return
        lacking, made = colony.stores.lacking(price), accounts.made - accounts.used
        turns = max(_PATIENCE, lacking.gold // max(1, made.gold + accounts.taxes))
        if lacking.wood > turns * max(0, made.wood) and colony.levels("mill") <= colony.level + 1:
            yield self._more("mill", vital=False)
        if lacking.metals > turns * max(0, made.metals) and colony.levels("metal_mine") <= colony.level:
            yield self._more("metal_mine")
        if lacking.goods and not colony.levels("commerce"):
            yield self._more("commerce")

    def _comforts(self) -> Iterator[Job | None]:
        colony = self._colony
        most = self._skill.comforts * colony.level
        if colony.levels("church") < min(most, _MOST_CHURCHES):
            yield self._more("church", vital=False)
        if colony.levels("tavern") < most:
            yield self._more("tavern", vital=False)

    def _forces(self) -> Iterator[Job | None]:
        for kind in ("explorer", "leader"):
            if self._wanted[kind] > 0:
                yield self._recruit(kind)
        if self._wanted["infantry"] > 0:
            if self._colony.best("fort"):
                yield self._recruit("infantry")
                yield self._raise("fort")
            elif sum(bool(each.best("fort")) for each in self._survey.view.colonies) < self._skill.companies:
                yield self._more("fort")

    def _recruit(self, kind: Kind) -> Job | None:
        places = [each for each in self._colony.buildings if each.kind == self._rules.recruits[kind].at]
        return Recruit(min(places, key=lambda each: each.level).area, kind) if places else None

    def _more(self, kind: BuildingKind, *, vital: bool = True) -> Job | None:
        """A new one on the best site, which is cheaper than raising an old one."""
        sites = sites_for(self._country, self._colony, kind)
        if kind == "farm":
            choice = [area for area in sites if area in self._plots] or list(sites)
        else:
            fields = {square for corner in self._plots for square in footprint(self._rules, "farm", corner)}
            choice = [area for area in sites if fields.isdisjoint(footprint(self._rules, kind, area))]
            if not vital and len(choice) <= _KEPT_FREE:
                choice = []
            elif vital and kind != "fort" and not self._colony.levels(kind):
                choice = choice or list(sites)
        if not choice:
            return self._raise(kind)
        return Build(max(choice, key=lambda area: sum(astuple(sites[area]))), kind)

    @cached_property
    def _plots(self) -> list[Area]:
        """The corners of the fields that are kept for farms, as far out as the colony will ever reach."""
        centre, *others = self._today.buildings
        grown = replace(self._today, buildings=(replace(centre, level=len(self._rules.levels)), *others))
        plots: list[Area] = []
        for _ in range(_FARMS - sum(each.kind == "farm" for each in others)):
            if sites := sites_for(self._country, grown, "farm"):
                plots.append(max(sites, key=lambda area: sites[area].crops))
                grown = after(self._country, grown, Build(plots[-1], "farm"))
        return plots

    def _raise(self, kind: BuildingKind) -> Job | None:
        colony = self._colony
        low = [each for each in colony.buildings if each.kind == kind and each.level < colony.level]
        # The oldest housing stays low, as settlers cost by its level.
        return Upgrade(min(reversed(low), key=lambda each: each.level).area) if low else None
