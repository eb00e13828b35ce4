"""One battle: who takes the field, and what it leaves behind."""

from collections.abc import Sequence

from dragons_server.games.talisman.guises import as_reported
from dragons_server.games.talisman.losses import slay
from dragons_server.games.talisman.missions import fly_into, stand_guard
from dragons_server.games.talisman.month import Month, Parting, Watch
from dragons_server.games.talisman.world import World
from shared.games.talisman.combat import Combatant, are_at_war, fight_out
from shared.games.talisman.events import Battle, DragonFled, Fighter
from shared.games.talisman.flight import flight_path
from shared.games.talisman.formulas.cities import walls
from shared.games.talisman.formulas.dragons import fighting_traits, perception_of, sight, stage
from shared.games.talisman.pieces import City, Dragon
from shared.grid.geometry import Area


def fight(
    world: World, month: Month, area: Area, dragons: Sequence[Dragon], city: City | None
) -> list[Dragon]:
    """``city`` is the one under assault, if any. Returns the dragons that are left on the field."""
    rules, dragons = world.rules, world.dice.shuffled(dragons)
    fighters, members = [], []
    for index, dragon in enumerate(dragons):
        (full, strength, armour), perception = fighting_traits(rules, dragon), perception_of(rules, dragon)
        fighters.append(
            Fighter(
                dragon.name, dragon.seat, dragon.breed, dragon.health, full, stage(rules, dragon), dragon.id
            )
        )
        courage = None if world.is_at_home(dragon) else dragon.orders.courage
        members.append(Combatant(index, dragon.seat, dragon.health, strength, armour, full, courage))
        month.watches.append(Watch(dragon.seat, area, sight(rules, perception), perception))
    if city and city.defence:
        fighters.append(Fighter(city.name, city.seat, None, city.defence))
        strength, armour = walls(rules, city.defence, city.tech)
        members.append(Combatant(len(members), city.seat, city.defence, strength, armour, is_walls=True))

    rounds = fight_out(rules, world.dice, world, members)
    field = [member for member in members if member.stands]
    if rounds:
        standing = tuple(dict.fromkeys(fighters[member.index].seat for member in field))
        report = Battle(area, city.name if city else None, tuple(fighters), tuple(rounds), standing)
        _report(world, month, report, dragons, city)
        if city and city.defence:
            city.defence = max(0, members[-1].health)
        _aftermath(world, month, members, dragons, won=not are_at_war(world, standing))
    return [dragons[member.index] for member in field if not member.is_walls]


def _report(world: World, month: Month, report: Battle, dragons: Sequence[Dragon], city: City | None) -> None:
    seats = {fighter.seat for fighter in report.fighters} | {city.seat if city else None}
    for seat in sorted(seat for seat in seats if seat is not None):
        world.tell(seat, as_reported(world.rules, report, dragons, seat))
        month.met.setdefault(world.team_of(seat), set()).update([dragon.id for dragon in dragons])


def _aftermath(
    world: World, month: Month, members: Sequence[Combatant], dragons: Sequence[Dragon], won: bool
) -> None:
    fought = list(zip(members, dragons, strict=False))
    for member, dragon in fought:
        dragon.health, dragon.headway = member.health, 0
        dragon.weariness = min(100, dragon.weariness + member.rounds * world.rules.dragons.weariness_a_round)
        month.halted.add(dragon.id)
    by_index: dict[int | None, Dragon] = dict(enumerate(dragons))
    alive = {dragon.id for member, dragon in fought if member.health > 0}
    for member, dragon in fought:
        if member.health <= 0:
            killer = by_index.get(member.killer)
            slay(
                world,
                dragon,
                killer.seat if killer else None,
                killer if killer and killer.id in alive else None,
            )
            if dragon.id not in world.dragons:
                by = None if member.killer is None else members[member.killer].seat
                month.partings.setdefault(dragon.id, Parting(dragon.name, "destroyed", by))
        elif member.fled:
            _flee(world, month, dragon)
        elif won and member.rounds:
            dragon.experience += 1


def _flee(world: World, month: Month, dragon: Dragon) -> None:
    realm = world.realms[dragon.seat]
    world.tell(dragon.seat, DragonFled(dragon.name, dragon.area))
    stand_guard(dragon, realm.home)
    fly_into(dragon, flight_path(world.rules, realm.knowledge.chart, dragon.area, realm.home)[0])
    month.searching.discard(dragon.id)
