"""Talisman, as the hosting code sees it."""

from dragons_server.games.interface import TurnGame
from dragons_server.games.talisman.beginning import new_world
from dragons_server.games.talisman.figures import figures_of
from dragons_server.games.talisman.resolution import resolve_month
from dragons_server.games.talisman.views import view_of, watchers_view
from dragons_server.games.talisman.world import World
from shared.games.talisman.checking import check_plan
from shared.games.talisman.declaration import DECLARATION
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.plan import Plan
from shared.games.talisman.rule_file import load_rules

GAME = TurnGame(
    declaration=DECLARATION,
    state_version=1,
    world_type=World,
    plan_type=Plan,
    load_rules=load_rules,
    setup=new_world,
    view=view_of,
    events=lambda world, seat: tuple(world.realms[seat].events),
    watchers_view=watchers_view,
    public_events=lambda world: tuple(world.news),
    standing_plan=standing_plan,
    check_plan=check_plan,
    advance=resolve_month,
    is_out=lambda world, seat: world.realms[seat].out_at is not None,
    outcome=lambda world: world.outcome,
    figures=figures_of,
    host_log=lambda world: tuple(world.log),
)
