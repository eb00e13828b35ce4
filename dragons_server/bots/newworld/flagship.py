"""Under Flagship, a bot keeps its own at its mooring, and gathers a fleet there to hunt the others'."""

from dragons_server.bots.newworld.orders import Orders, bound_for
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.targets import is_rival, strength, strength_of
from shared.games.newworld.scenarios.flagship import flagship_name
from shared.games.newworld.units.unit import Unit, UnitOrders, held_by
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import distance

_SCOUTS_UNTIL = 25
_MARGIN = 130
_DECLARED_WITHIN = 12
_TOGETHER = 3
_TURNS_A_SEARCH = 5
_LEAST_FLEET = 3


def fleet_wanted(view: View, flagship: Unit) -> int:
    """In ships of the first level: enough for a rival's that is like its own, and has an escort."""
    hull = strength(view, "ship", 1)
    return max(_LEAST_FLEET, 2 + _MARGIN * strength_of(view, [flagship]) // (100 * hull))


def moored(view: View, flagship: Unit) -> UnitOrders:
    return bound_for(flagship, view.moorings[0] if view.moorings else flagship.area)


def sightings(view: View, flagship: Unit, before: dict[int, SeenUnit]) -> dict[int, SeenUnit]:
    """Each rival's flagship as last seen. If none is named, any ship as great as its own is taken for one."""
    sight = view.scenarios.flagship
    guesses = sight is not None and sight.disclosure == "own"
    eyes = [unit.area for unit in view.units]
    known = {
        seat: ship
        for seat, ship in before.items()
        if is_rival(view, seat) and all(distance(ship.area, area) > 2 for area in eyes)
    }
    return known | {
        ship.seat: ship
        for ship in view.seen_units
        if ship.kind == "ship"
        and is_rival(view, ship.seat)
        and (ship.level >= flagship.level if guesses else flagship_name(view, ship.id))
    }


def hunt(
    survey: Survey, flagship: Unit, known: dict[int, SeenUnit], fair_game: list[int], orders: Orders
) -> set[int]:
    """Gives orders to the free ships, and returns the seats with which it wants war."""
    view = survey.view
    fleet = [
        ship for ship in survey.units("ship") if ship.id not in orders and not held_by(view.units, ship.id)
    ]
    if not fleet or view.turn < _SCOUTS_UNTIL:
        return set()
    lead = max(fleet, key=lambda ship: sum(distance(ship.area, each.area) <= _TOGETHER for each in fleet))
    pack = [ship for ship in fleet if distance(ship.area, lead.area) <= _TOGETHER]
    own, seats = strength_of(view, pack), [*fair_game, *view.war]
    orders |= {ship.id: bound_for(ship, flagship.area) for ship in fleet}
    weaker = [
        each for each in known.values() if each.seat in seats and 100 * own >= _MARGIN * _guard(view, each)
    ]
    if quarry := min(weaker, key=lambda each: distance(lead.area, each.area), default=None):
        strikes = view.is_at_war(quarry.seat) and quarry in view.seen_units
        for ship in fleet:
            attack = UnitOrders("destroy", quarry.area, target=quarry.id)
            orders[ship.id] = attack if strikes and ship in pack else bound_for(ship, quarry.area)
        return {quarry.seat} if distance(lead.area, quarry.area) <= _DECLARED_WITHIN else set()
    lost = [each.area for each in view.seen_colonies if each.seat in seats and each.seat not in known]
    if lost and 100 * own >= _MARGIN * strength_of(view, [flagship]):
        sea = survey.landings(lead)
        if coasts := [sea[area].origin for area in lost if area in sea]:
            coast = coasts[view.turn // _TURNS_A_SEARCH % len(coasts)]
            orders |= {ship.id: bound_for(ship, coast) for ship in fleet}
    return set()


def _guard(view: View, quarry: SeenUnit) -> int:
    escort = [
        each
        for each in view.seen_units
        if each.kind == "ship" and (each.seat, each.area) == (quarry.seat, quarry.area) and each != quarry
    ]
    return sum(strength(view, "ship", each.level) for each in (quarry, *escort))
