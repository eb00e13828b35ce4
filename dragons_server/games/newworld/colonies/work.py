"""Every colony's turn: the forecast is made to come true, and its owner is told."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dragons_server.games.newworld.colonies.country import true_country
from dragons_server.games.newworld.world import World
from shared.games.newworld.colonies import events
from shared.games.newworld.colonies.colony import Colony, Demolish, Prospect, Recruit
from shared.games.newworld.colonies.economy import room_in
from shared.games.newworld.colonies.forecast import Forecast, forecast
from shared.games.newworld.colonies.rules import ColonyRules
from shared.games.newworld.plan import Plan


def take_colony_orders(world: World, plans: Sequence[Plan]) -> None:
    for colony in world.colonies.values():
        if given := plans[colony.seat].colonies.get(colony.id):
            colony.queue, colony.name = given.queue, given.rename or colony.name


def run_colonies(world: World) -> None:
    country = true_country(world)
    standing = Counter((unit.seat, unit.area) for unit in world.units.values())
    owned = Counter(unit.seat for unit in world.units.values())
    for colony in list(world.colonies.values()):
        turn = forecast(
            country,
            colony,
            colony.queue,
            lodgers=standing[colony.seat, colony.area],
            most_recruits=world.rules.most_units - owned[colony.seat],
            gold_at=world.land.gold_at,
        )
        for done in turn.done:
            if isinstance(done.job, Recruit) and done.building:
                area = done.building.area if done.job.unit == "ship" else colony.area
                world.add_unit(colony.seat, done.job.unit, area, done.building.level)
                owned[colony.seat] += 1
        for event in _news(country.rules, colony, turn):
            world.tell(colony.seat, event)
        for field in Colony.__struct_fields__:
            setattr(colony, field, getattr(turn.colony, field))


def _news(rules: ColonyRules, before: Colony, turn: Forecast) -> Iterator[events.ColonyEvent]:
    name, after = before.name, turn.colony
    for done in turn.done:
        job, building = done.job, done.building
        if isinstance(job, Prospect):
            finds = tuple(assay for assay in done.assays if assay.richness)
            yield events.LandProspected(name, job.area, finds)
        elif isinstance(job, Demolish) or building is None:
            yield events.BuildingDemolished(name, job.area)
        elif isinstance(job, Recruit):
            yield events.UnitRecruited(name, job.area, job.unit, building.level)
        else:
            yield events.BuildingRaised(name, building.area, building.kind, building.level)
    for job, reason in turn.refused:
        yield events.JobDropped(name, job.area, job, reason)
    if turn.accounts.unfed:
        yield events.ColonyHungry(name, before.area, turn.accounts.unfed)
    elif before.people < after.people == room_in(rules, after):
        yield events.ColonyFull(name, before.area)
