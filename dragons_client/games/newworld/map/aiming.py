"""What the map shows before a click: the chosen way, the way to the cursor, and the squares on offer."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.map.land import Land
from dragons_client.games.newworld.map.sites import richest
from dragons_client.games.newworld.units import commands
from dragons_client.games.newworld.units.card import Command
from dragons_client.games.newworld.units.roster import Movement, Owned, Roster, Target
from dragons_client.mapview.view import Pointing
from shared.games.newworld.colonies.outlook import found_fault
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.scenarios.flagship import is_past_leash
from shared.games.newworld.units.moves import step_fault
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import SeenUnit
from shared.grid.geometry import Area, distance

_SITES_WITHIN = 12
"""Well beyond the least distance between colonies, since a settler sets out from one."""


def prompt(armed: Command | None) -> str:
    prompts = {
        "go": QCoreApplication.translate("Units", "Click the goal. Shift+click adds a waypoint."),
        "found": QCoreApplication.translate("Units", "Click a framed square. Stars mark rich sites."),
        "take": QCoreApplication.translate("Units", "Click the colony or village to take."),
        "destroy": QCoreApplication.translate("Units", "Click the target to destroy."),
        "land": QCoreApplication.translate("Units", "Click the shore to land on, or press L again."),
        "step": QCoreApplication.translate("Units", "Click a square to go there now. This cannot be undone."),
    }
    return prompts.get(armed or "", "")


def can_strike(roster: Roster, units: Sequence[Unit], target: Target) -> bool:
    """Whether they are of a kind to attack it, at war or not."""
    if isinstance(target, Owned) and roster.view.players[target.seat].standing == "team":
        return False
    afloat = isinstance(target, SeenUnit) and target.kind == "ship"
    return any((unit.kind == "ship") == afloat for unit in commands.able(roster, units, "destroy"))


def show_choice(board: Land, roster: Roster, units: Sequence[Unit], armed: Command | None) -> None:
    view, unit = roster.view, units[0] if units else None
    board.choose(unit.id if unit else None)
    legs = roster.legs(unit) if unit else []
    if unit:
        board.show_way(unit.area, legs, roster.progress(unit) if legs else "", unit.orders.waypoints)
    else:
        board.show_way(None)
    good: list[Area] = [each.area for each in units[1:]]
    offered: list[Area] = []
    bad: list[Area] = []
    if unit and armed == "found":
        known = [area for area in view.chart.around(unit.area, _SITES_WITHIN) if view.chart.terrain_at(area)]
        offered = [area for area in known if not found_fault(view, area)]
    elif unit and armed == "land":
        offered = roster.shore(unit.area)
    elif unit and armed == "step":
        ground = view.rules, view.terms, view.chart
        offered = [area for area in view.chart.around(unit.area, 1) if not step_fault(*ground, unit, area)]
    elif armed in ("take", "destroy"):
        targets: list[Target] = roster.targets if armed == "destroy" else [*view.seen_colonies, *view.tribes]
        bad = [each.area for each in targets if can_strike(roster, units, each)]
    board.stars = richest(view, offered) if armed == "found" else []
    board.highlight(good, "good")
    board.highlight(offered, "step")
    board.highlight(bad, "bad")


def reveal_sites(board: Land, founder: Unit) -> None:
    """Points at the nearest star, for Enter to take, if none is in view or the founder is on no site."""
    if not (board.stars and board.view):
        return
    nearest = min(board.stars, key=lambda area: distance(area, founder.area))
    if not any(board.camera.shows(x + 0.5, y + 0.5, -1) for x, y in board.stars):
        board.centre_on(nearest)
        board.point_at(Pointing(nearest))
    elif board.pointing == Pointing(founder.area) and found_fault(board.view, founder.area):
        board.point_at(Pointing(nearest))


def show_preview(
    board: Land, roster: Roster, units: Sequence[Unit], armed: Command | None, area: Area | None
) -> Movement | None:
    """Returns the first unit's movement as it would be."""
    if not units or area is None or armed == "land" or (area == units[0].area and armed != "found"):
        board.show_preview(None)
        return None
    unit, target = (commands.outermost(roster, units))[0], roster.target_at(area)
    strikes = target is not None and armed in (None, "take", "destroy") and can_strike(roster, units, target)
    if target and strikes:
        orders = commands.orders_for(unit, "destroy", area, target.id)
        words = QCoreApplication.translate("Units", "Attack {target}?").format(
            target=roster.target_name(target)
        )
    elif armed in ("take", "destroy") or (armed is None and area == unit.orders.goal):
        board.show_preview(None)
        return None
    else:
        outcome = (
            commands.founding(roster, unit, area) if armed == "found" else commands.sent(roster, units, area)
        )
        if isinstance(outcome, str):
            board.show_preview(unit.area, (), outcome, refused=True, at=area)
            return None
        orders = outcome.units[unit.id]
        words = roster.progress(unit, orders)
        if armed == "step":
            words = QCoreApplication.translate("Units", "Step now, for good")
        elif roster.view.chart.terrain_at(area) == Terrain.UNKNOWN:
            words = QCoreApplication.translate("Units", "{arrival}, if the way is open").format(arrival=words)
    if any(is_past_leash(roster.view, each.id, area) for each in units):
        words = QCoreApplication.translate("Units", "Past the leash: the flagship will be pulled back")
    board.show_preview(unit.area, roster.legs(unit, orders), words, at=area)
    return roster.movement(unit, orders)
