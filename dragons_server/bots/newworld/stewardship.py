"""A colony's jobs for this turn: its wants in order, saving up for those that it cannot yet pay for."""

from collections import Counter
from collections.abc import Iterator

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

_TURNS_TO_PAY_OFF = 12
_MOST_PROSPECTED = 18
_MOST_CHURCHES = 3
_FARMS = 3


class Steward:
    """Plans one colony. ``wanted`` is the units that the nation still lacks, and is counted down."""

    def __init__(self, survey: Survey, skill: Skill, colony: Colony, wanted: Counter[Kind]) -> None:
        self._survey, self._skill, self._wanted = survey, skill, wanted
        self._country, self._rules = survey.country, survey.country.rules
        self._today = self._colony = colony

    def queue(self) -> tuple[Job, ...]:
        view, queue, saved = self._survey.view, list[Job](), Stores()
        lodgers = lodgers_in(self._today, view.units)
        for job in self._wants():
            if job is None or job_fault(self._country, self._colony, job):
                continue
            price = price_of(self._rules, self._colony, job)
            spare = saved.lacking(self._colony.stores)
            if not spare.covers(price):
                # Nothing is put by for what must first wait for goods.
                saved += price if spare.goods >= price.goods else Stores()
            elif not forecast(self._country, self._today, [*queue, job], lodgers=lodgers).wait:
                queue.append(job)
                self._do(job, price)
                if len(queue) == self._rules.at_level(self._today.level).jobs:
                    break
        return tuple(queue)

    def _do(self, job: Job, price: Stores) -> None:
        self._colony = replace(after(self._country, self._colony, job), stores=self._colony.stores - price)
        if isinstance(job, Recruit):
            self._colony.people -= self._rules.recruits[job.unit].people
            self._wanted[job.unit] -= 1

    def _wants(self) -> Iterator[Job | None]:
        """Each is judged on the colony as the jobs before it leave it."""
        colony, rules, view = self._today, self._rules, self._survey.view
        accounts = accounts_of(self._country, colony)
        made, stores = accounts.made - accounts.used, colony.stores
        has_time = not view.terms.last_turn or view.terms.last_turn - view.turn > _TURNS_TO_PAY_OFF
        has_hands = workers_wanted(rules, colony) < colony.people
        is_top = colony.level == len(rules.levels)
        rise = building_price(rules, "centre", colony.level + 1)
        if made.crops - accounts.eaten < (4 if stores.crops < 120 else -stores.crops // 15):
            yield self._more("farm")
        lacks_wood = has_hands and stores.wood < rise.wood and made.wood < accounts.taxes
        if not colony.levels("mill") or (lacks_wood and colony.levels("mill") <= colony.level + 1):
            yield self._more("mill")
        if room_in(rules, colony) - colony.people < colony.people // 12 and not is_top:
            yield self._more("housing")
        if has_hands and stores.metals < rise.metals and made.metals < 2 * colony.level:
            yield self._more("metal_mine")
        if has_hands and not is_top and stores.goods < rise.goods and not colony.levels("commerce"):
            yield self._more("commerce")
        if has_hands and any(assay.richness for assay in colony.prospected):
            yield self._more("gold_mine")
        if has_time:
            yield from self._comforts(1)
        if colony.level > 1:
            yield from self._forces()
        if has_time and self._wants_settler():
            yield self._recruit("settler")
        if not is_top and self._colony.people >= rules.at_level(colony.level + 1).people:
            yield Upgrade(colony.area)
        if has_time:
            yield from self._comforts(self._skill.comforts)
        if has_time and self._skill.prospects and len(colony.prospected) < _MOST_PROSPECTED:
            near = view.chart.around(colony.area, rules.at_level(colony.level).reach)
            yield Prospect(max(near, key=lambda area: len(unprospected(self._country, self._colony, area))))

    def _wants_settler(self) -> bool:
        people = self._rules.recruits["settler"].people + self._rules.least_people
        return (
            self._wanted["settler"] > 0
            and self._colony.people >= people
            and has_room_to_settle(self._survey, self._colony.area)
        )

    def _comforts(self, a_level: int) -> Iterator[Job | None]:
        colony = self._colony
        most = min(a_level, self._skill.comforts) * colony.level
        if colony.levels("church") < min(most, _MOST_CHURCHES):
            yield self._more("church")
        if colony.levels("tavern") < most:
            yield self._more("tavern")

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

    def _more(self, kind: BuildingKind) -> Job | None:
        """A new one on the best site, which is cheaper than raising an old one."""
        sites = sites_for(self._country, self._colony, kind)
        if not sites:
            return self._raise(kind)
        corners = sites_for(self._country, self._colony, "farm")
        fields = Counter(square for corner in corners for square in footprint(self._rules, "farm", corner))
        spoilt = {area: sum(fields[each] for each in footprint(self._rules, kind, area)) for area in sites}
        site = max(sites, key=lambda area: 2 * sum(astuple(sites[area])) - spoilt[area])
        farms = sum(each.kind == "farm" for each in self._colony.buildings)
        if kind != "farm" and farms < _FARMS and len(corners) <= spoilt[site] + 1 and spoilt[site]:
            # The last fields are farmed before anything else can take them.
            return self._more("farm")
        return Build(site, kind)

    def _raise(self, kind: BuildingKind) -> Job | None:
        colony = self._colony
        low = [each for each in colony.buildings if each.kind == kind and each.level < colony.level]
        # The oldest housing stays low, as settlers cost by its level.
        return Upgrade(min(reversed(low), key=lambda each: each.level).area) if low else None
