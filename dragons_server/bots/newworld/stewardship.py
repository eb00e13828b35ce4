"""A colony's jobs for this turn: its wants in order, saving up for those that it cannot yet pay for."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from dragons_server.bots.newworld.layout import Layout
from dragons_server.bots.newworld.leanings import Leaning
from dragons_server.bots.newworld.rebellion import independence_pays
from dragons_server.bots.newworld.settling import has_room_to_settle
from dragons_server.bots.newworld.skills import Skill
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.targets import is_threatened
from dragons_server.bots.newworld.trading import Budget
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import Build, BuildingKind, Colony, Job, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.economy import accounts_of, room_in, workers_wanted
from shared.games.newworld.colonies.forecast import Done, lodgers_in, want_of
from shared.games.newworld.colonies.jobs import after, building_price, job_fault, price_of
from shared.games.newworld.colonies.sites import building_at
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.crown import greatest
from shared.grid.geometry import distance

_TURNS_TO_PAY_OFF = 15
_MOST_PROSPECTED = 18
_MOST_CHURCHES = 3
_FIRST_BUILDINGS: tuple[BuildingKind, ...] = ("mill", "housing")
_SPECIALISTS: tuple[Kind, ...] = ("artillery", "cavalry")
_SOLDIERS_AHEAD = 4
_FORT_LEVEL = 2
_ARMING_LEVEL = 3
_TURNS_TO_ARM = 10
_PATIENCE = 4
_LARDER = 120
_WISHES = 2
_RICH = 300
_COLONIES_BEFORE_A_CAPITAL = 3
_ORNAMENTS: tuple[BuildingKind, ...] = ("housing", "tavern", "mill", "metal_mine", "farm")


class Steward:
    """Plans one colony. ``wanted`` is the units that the nation still lacks, and is counted down."""

    def __init__(
        self, survey: Survey, skill: Skill, leaning: Leaning, colony: Colony, wanted: Counter[Kind]
    ) -> None:
        self._survey, self._skill, self._leaning, self._wanted = survey, skill, leaning, wanted
        self._rules = rules = survey.country.rules
        near = [
            each
            for each in survey.view.tribes
            if distance(each.area, colony.area) <= each.range + rules.widest_reach + 1
        ]
        self._country = replace(survey.country, tribes=near)
        self._layout = Layout(self._country, colony)
        self._today = self._colony = colony
        self._accounts = accounts_of(self._country, colony)
        self._surplus = (self._accounts.made - self._accounts.used).crops - self._accounts.eaten
        self._wishes: list[Stores] = []

    def budget(self) -> Budget:
        """Once it has made its queue."""
        return Budget(self._colony.stores, sum(self._wishes[:_WISHES], Stores()))

    def queue(self) -> tuple[Job, ...]:
        view, done, saved = self._survey.view, list[Done](), Stores()
        lodgers = lodgers_in(self._today, view.units)
        for job in self._wants():
            if job is None or job_fault(self._country, self._colony, job):
                continue
            price = price_of(self._rules, self._colony, job)
            spare = saved.lacking(self._colony.stores)
            if not spare.covers(price) or want_of(self._rules, self._colony, job, done, lodgers, None):
                self._wishes.append(price)
                # Nothing is put by for what must first wait for goods or crops, which may never come.
                if spare.goods >= price.goods and (spare.crops >= price.crops or self._surplus > 2):
                    saved += price
            else:
                self._do(job, price)
                done.append(Done(job, building_at(self._rules, self._colony, job.area), ()))
                if len(done) == self._rules.at_level(self._today.level).jobs:
                    break
        return tuple(each.job for each in done)

    def _do(self, job: Job, price: Stores) -> None:
        self._colony = replace(after(self._country, self._colony, job), stores=self._colony.stores - price)
        if isinstance(job, Recruit):
            self._colony.people -= self._rules.recruits[job.unit].people
            self._wanted[job.unit] -= job.unit != "settler"
            self._wanted["infantry"] -= job.unit in _SPECIALISTS

    def _wants(self) -> Iterator[Job | None]:
        """The most pressing first."""
        colony, rules, view = self._today, self._rules, self._survey.view
        has_time = not view.terms.last_turn or view.terms.last_turn - view.turn > _TURNS_TO_PAY_OFF
        # People multiply by their number, so a colony that is bled white is long in recovering.
        staying = colony.people - rules.recruits["settler"].people
        is_ready = staying >= self._skill.staying and not self._is_to_be_the_capital()
        expands = (
            has_time
            and is_ready
            and self._wanted["settler"] > 0
            and has_room_to_settle(self._survey, colony.area)
        )
        yield from self._needs()
        can_rise = colony.level < len(rules.levels)
        is_due = can_rise and 10 * colony.people >= 9 * rules.at_level(colony.level + 1).people
        if is_due:
            yield from self._growth()
        if colony.best("fort") < _FORT_LEVEL and is_threatened(view, colony.area):
            yield self._walls()
        if self._is_to_face_the_crown() and colony.best("fort") < colony.level:
            yield self._walls()
        if view.scenarios.flagship and colony.level > 1 and self._wanted["ship"] > 0:
            yield self._ship()
        if has_time and colony.levels("church") < self._skill.early_churches:
            yield self._more("church", vital=False)
        if has_time and self._skill.prospects is not None:
            yield from self._gold(self._skill.prospects)
        if expands and (self._surplus > 2 or colony.stores.crops >= rules.recruits["settler"].cost.crops):
            # The colony takes this settler on, so that the others need not save for it.
            self._wanted["settler"] -= 1
            yield from self._gatherers(rules.recruits["settler"].cost)
            yield self._recruit("settler")
        is_pressed = view.war or (
            colony is view.colonies[0] and view.turn >= self._skill.war_from - _TURNS_TO_ARM
        )
        if colony.level >= (2 if is_pressed else _ARMING_LEVEL):
            yield from self._forces()
        if can_rise and not is_due:
            yield from self._growth()
        if has_time:
            yield from self._comforts()
            yield from self._gatherers(building_price(rules, "centre", colony.level + 2))
        if colony.level > 1 and self._wanted["explorer"] > 0:
            yield self._recruit("explorer")
        if colony.level > 1 and self._wanted["ship"] > 0:
            yield self._ship()
        if colony.level > 1 and self._colony.stores.gold >= _RICH:
            yield from self._luxuries(has_time=has_time)

    def _is_to_be_the_capital(self) -> bool:
        """The first colony keeps its people, until the nation can declare independence from there."""
        view = self._survey.view
        return (
            self._skill.rebels is not None
            and self._today is view.colonies[0]
            and len(view.colonies) >= _COLONIES_BEFORE_A_CAPITAL - self._leaning.rebellious
            and self._today.level < view.rules.diplomacy.independence.centre_level
            and independence_pays(view)
        )

    def _is_to_face_the_crown(self) -> bool:
        view = self._survey.view
        is_grown = self._today.level >= view.rules.diplomacy.independence.centre_level
        if not is_grown or self._today is not greatest(view.colonies):
            return False
        is_coming = any(army.against == view.seat for army in view.royal_armies)
        return is_coming or (self._skill.rebels is not None and independence_pays(view))

    def _luxuries(self, *, has_time: bool) -> Iterator[Job | None]:
        """What gold is spent on that would otherwise lie idle."""
        if has_time and not self._colony.levels("dock") and not self._survey.view.is_independent:
            yield self._more("dock")
        if self._leaning.preaches:
            yield self._more("church", vital=False)
        if self._leaning.builds:
            yield from (self._more(kind, vital=False) for kind in _ORNAMENTS[: 2 if has_time else None])

    def _needs(self) -> Iterator[Job | None]:
        colony = self._today
        if self._surplus < (6 if colony.stores.crops < _LARDER else -colony.stores.crops // 15):
            yield self._more("farm")
        for kind in _FIRST_BUILDINGS:
            if not colony.levels(kind):
                yield self._more(kind)

    def _gold(self, least_odds: int) -> Iterator[Job | None]:
        colony = self._today
        if any(assay.richness for assay in colony.prospected) and (mine := self._more("gold_mine")):
            yield mine
        if len(colony.prospected) < _MOST_PROSPECTED and colony.stores.covers(self._rules.prospecting):
            odds, area = self._layout.likeliest_gold(self._colony)
            if odds >= least_odds:
                yield Prospect(area)

    def _growth(self) -> Iterator[Job | None]:
        """Towards the centre's next level."""
        colony, rules, stores = self._today, self._rules, self._today.stores
        rise = building_price(rules, "centre", colony.level + 1)
        short = rules.at_level(colony.level + 1).people - colony.people
        is_fed = self._surplus > 5 or stores.crops >= _LARDER
        if short > 0 and is_fed and room_in(rules, colony) - colony.people < colony.people // 12:
            yield self._more("housing")
        yield from self._gatherers(rise)
        if 10 * short <= colony.people:
            # If it must wait a little for people, its price is put by.
            yield Upgrade(colony.area)

    def _gatherers(self, price: Stores) -> Iterator[Job | None]:
        """For whatever of a price would come in more slowly than its gold."""
        colony, accounts = self._today, self._accounts
        lacking, made = colony.stores.lacking(price), accounts.made - accounts.used
        if lacking.goods and colony.level > 1 and not self._colony.levels("commerce"):
            yield self._more("commerce")
        if workers_wanted(self._rules, colony) >= colony.people:
            return
        turns = max(_PATIENCE, lacking.gold // max(1, made.gold + accounts.taxes))
        if lacking.wood > turns * max(0, made.wood) and colony.levels("mill") <= 2 * colony.level:
            yield self._more("mill", vital=False)
        if lacking.metals > turns * max(0, made.metals) and colony.levels("metal_mine") < 2 * colony.level:
            yield self._more("metal_mine")

    def _comforts(self) -> Iterator[Job | None]:
        colony = self._colony
        most = self._skill.comforts * colony.level
        if colony.levels("church") < min(most, _MOST_CHURCHES):
            yield self._more("church", vital=False)
        if colony.levels("tavern") < most:
            yield self._more("tavern", vital=False)

    def _forces(self) -> Iterator[Job | None]:
        if self._wanted["leader"] > 0 and (self._colony.best("fort") or not self._survey.units("leader")):
            yield self._recruit("leader")
        if self._wanted["infantry"] > 0:
            if self._colony.best("fort"):
                is_low = self._colony.best("fort") < _FORT_LEVEL
                job = (is_low and self._raise("fort")) or self._recruit(self._soldier())
            else:
                job = self._more("fort") if self._is_to_fortify() else None
            if job:
                yield from self._gatherers(price_of(self._rules, self._colony, job) * _SOLDIERS_AHEAD)
                yield job
                if (
                    self._wanted["artillery"] > 0
                    and self._colony.best("fort")
                    and not self._colony.levels("commerce")
                ):
                    yield self._more("commerce")

    def _walls(self) -> Job | None:
        return self._raise("fort") if self._today.best("fort") else self._more("fort")

    def _is_to_fortify(self) -> bool:
        """One fort to a company, and one more."""
        grown = [each for each in self._survey.view.colonies if each.level >= self._today.level]
        return sum(bool(each.best("fort")) for each in grown) <= self._skill.companies

    def _soldier(self) -> Kind:
        """A gun or a rider if one is wanted and the colony has what it takes besides gold."""
        stores, level = self._colony.stores, self._colony.best("fort")
        for kind in _SPECIALISTS:
            if self._wanted[kind] > 0 and stores.covers(
                replace(self._rules.recruits[kind].cost, gold=0) * level
            ):
                return kind
        return "infantry"

    def _ship(self) -> Job | None:
        if self._colony.levels("dock"):
            return self._recruit("ship")
        view = self._survey.view
        docks = sum(each.levels("dock") for each in view.colonies)
        if docks >= (2 if view.scenarios.flagship else 1) or not (dock := self._more("dock")):
            return None
        # The colony takes this ship on, so that the others build no dock.
        self._wanted["ship"] -= 1
        return dock

    def _recruit(self, kind: Kind) -> Job | None:
        places = [each for each in self._colony.buildings if each.kind == self._rules.recruits[kind].at]
        return Recruit(min(places, key=lambda each: each.level).area, kind) if places else None

    def _more(self, kind: BuildingKind, *, vital: bool = True) -> Job | None:
        """A new one on the best site, which is cheaper than raising an old one."""
        site = self._layout.site(self._colony, kind, vital=vital)
        return Build(site, kind) if site else self._raise(kind)

    def _raise(self, kind: BuildingKind) -> Job | None:
        colony = self._colony
        low = [each for each in colony.buildings if each.kind == kind and each.level < colony.level]
        # The oldest housing stays low, as settlers cost by its level.
        return Upgrade(min(reversed(low), key=lambda each: each.level).area) if low else None
