"""A tower's guns, which lead the nearest enemy dragon in reach."""

from cmath import phase

from dragons_server.games.skysiege.shooting import Gunner, fire
from dragons_server.games.skysiege.world import Holding, Shot, World
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.flight import Flight
from shared.games.skysiege.formulas import lead
from shared.games.skysiege.names import TEAMS, BreedName

_FACINGS = (0, 1, 1j, -1, -1j)
"""The main gun is in the middle, and faces every way."""


def arm(world: World, holding: Holding, consumed: BreedName | None) -> None:
    rules = world.setting.rules
    holding.ready_at = [world.tick] * len(_FACINGS)
    if consumed:
        holding.tower = rules.breeds[consumed].tower
        holding.power = 1 + rules.breeds[consumed].price * rules.building.power_a_gold / 100


def guard(world: World) -> None:
    for team in TEAMS:
        enemies = [
            (dragon.flight.place, dragon.flight)
            for _, pilot, dragon in world.dragons()
            if pilot.team != team and world.tick >= dragon.shielded_until
        ]
        for site in world.standing(team, "tower"):
            _shoot(world, site, enemies)


def _shoot(world: World, site: int, enemies: list[tuple[complex, Flight]]) -> None:
    rules, holding, middle = world.setting.rules, world.holdings[site], world.places[site]
    tower = rules.towers[holding.tower]
    main, support = rules.weapons[tower.main], rules.weapons[tower.support]
    furthest = max(main.reach, support.reach)
    near = [flight for place, flight in enemies if abs(place - middle) <= furthest]
    if not (near or main.stops_shots or support.stops_shots):
        return
    for gun, facing in enumerate(_FACINGS):
        name, weapon = (tower.support, support) if gun else (tower.main, main)
        if world.tick < holding.ready_at[gun]:
            continue
        marks: list[Flight | Shot] = []
        if weapon.stops_shots:
            marks += [shot for shot in world.shots if shot.team != holding.team]
        if not (marks := _covered(marks, middle, facing, weapon.reach)):
            marks = _covered([*near], middle, facing, weapon.reach)
        if marks:
            muzzle = middle + facing * rules.buildings["tower"].radius
            spot = lead(marks[0].place - muzzle, marks[0].velocity, weapon.speed)
            fire(world, Gunner(holding.team, None, muzzle, power=holding.power), name, phase(spot))
            holding.ready_at[gun] = world.tick + ticks(weapon.reload)


def _covered(marks: list[Flight | Shot], middle: complex, facing: complex, reach: int) -> list[Flight | Shot]:
    """Nearest first."""
    seen = [each for each in marks if ((each.place - middle) * facing.conjugate()).real >= 0]
    return sorted(
        (each for each in seen if abs(each.place - middle) <= reach),
        key=lambda each: abs(each.place - middle),
    )
