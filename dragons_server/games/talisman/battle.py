"""One battle, round by round, and what it leaves behind."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from dragons_server.games.talisman.losses import slay
from dragons_server.games.talisman.missions import fly_into, stand_guard
from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import Battle, Blow, DragonFled, Fighter, Round
from shared.games.talisman.flight import flight_path
from shared.games.talisman.formulas.cities import walls
from shared.games.talisman.formulas.dragons import damage, loses_heart, sight, stage, traits
from shared.games.talisman.pieces import City, Dragon
from shared.grid.geometry import Area


@dataclass
class _Member:
    index: int
    seat: int | None
    health: int
    strength: int
    armour: int
    dragon: Dragon | None = None
    """None for a city's defence."""
    full_health: int = 0
    rounds: int = 0
    fled: bool = False
    killer: Dragon | None = None


def fight(
    world: World, month: Month, area: Area, dragons: Sequence[Dragon], city: City | None
) -> list[Dragon]:
    """``city`` is the one under assault, if any. Returns the dragons that are left on the field."""
    rules, dragons = world.rules, world.dice.shuffled(dragons)
    fighters, members = [], []
    for index, dragon in enumerate(dragons):
        full, strength, armour, _, perception = traits(rules, dragon)
        fighters.append(
            Fighter(dragon.name, dragon.seat, dragon.breed, dragon.health, full, stage(rules, dragon))
        )
        members.append(_Member(index, dragon.seat, dragon.health, strength, armour, dragon, full))
        month.watches.append(Watch(dragon.seat, area, sight(rules, perception), perception))
    if city and city.defence:
        fighters.append(Fighter(city.name, city.seat, None, city.defence))
        strength, armour = walls(rules, city.defence, city.tech)
        members.append(_Member(len(members), city.seat, city.defence, strength, armour))

    field = members
    rounds: list[Round] = []
    while are_at_war(world, (member.seat for member in field)) and len(rounds) < rules.battle.most_rounds:
        rounds.append(_round(world, _front(world, field)))
        field = [member for member in field if member.health > 0 and not member.fled]

    if rounds:
        standing = tuple(dict.fromkeys(fighters[member.index].seat for member in field))
        report = Battle(area, city.name if city else None, tuple(fighters), tuple(rounds), standing)
        _report(world, month, report, members)
        if city and city.defence:
            city.defence = max(0, members[-1].health)
        _aftermath(world, month, members, won=not are_at_war(world, standing))
    return [member.dragon for member in field if member.dragon]


def are_at_war(world: World, seats: Iterable[int | None]) -> bool:
    """Whether any two of them are hostile."""
    return any(world.are_hostile(a, b) for a, b in combinations(set(seats), 2))


def _front(world: World, field: Sequence[_Member]) -> list[_Member]:
    """Of those with an enemy on the field: the first few dragons of each side, and the walls."""
    front, seats = [], {member.seat for member in field}
    ranks: Counter[int] = Counter()
    for member in field:
        if any(world.are_hostile(member.seat, seat) for seat in seats):
            ranks[world.team_of(member.seat)] += 1
            if member.dragon is None or ranks[world.team_of(member.seat)] <= world.rules.battle.front:
                front.append(member)
    return front


def _round(world: World, front: Sequence[_Member]) -> Round:
    """Everyone in ``front`` strikes, whatever happens to them in the same round."""
    blows, luck = [], world.rules.battle.luck
    for member in front:
        if not (enemies := [other for other in front if world.are_hostile(other.seat, member.seat)]):
            continue
        enemy = world.dice.pick(enemies)
        hurt = damage(world.rules, member.strength, enemy.armour, world.dice.between(100 - luck, 100 + luck))
        if 0 < enemy.health <= hurt:
            enemy.killer = member.dragon
        enemy.health -= hurt
        member.rounds += 1
        blows.append(Blow(member.index, enemy.index, hurt))
    standing = [member for member in front if member.health > 0]
    for member in standing:
        dragon = member.dragon
        pressed = any(world.are_hostile(other.seat, member.seat) for other in standing)
        if dragon and pressed and not world.is_at_home(dragon):
            member.fled = loses_heart(member.health, member.full_health, dragon.orders.courage)
    fell = tuple(member.index for member in front if member.health <= 0)
    return Round(tuple(blows), fell, tuple(member.index for member in front if member.fled))


def _report(world: World, month: Month, report: Battle, members: Sequence[_Member]) -> None:
    city = world.city_at(report.area) if report.city else None
    seats = {fighter.seat for fighter in report.fighters} | {city.seat if city else None}
    for seat in sorted(seat for seat in seats if seat is not None):
        world.tell(seat, report)
        for member in members:
            if member.dragon:
                month.met.add((world.team_of(seat), member.dragon.id))


def _aftermath(world: World, month: Month, members: Sequence[_Member], won: bool) -> None:
    fought = [(member, member.dragon) for member in members if member.dragon]
    for member, dragon in fought:
        dragon.health, dragon.headway = member.health, 0
        dragon.weariness = min(100, dragon.weariness + member.rounds * world.rules.dragons.weariness_a_round)
        month.halted.add(dragon.id)
    alive = {dragon.id for member, dragon in fought if member.health > 0}
    for member, dragon in fought:
        if member.health <= 0:
            killer = member.killer
            slay(
                world,
                dragon,
                killer.seat if killer else None,
                killer if killer and killer.id in alive else None,
            )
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
