"""New World, as the hosting code sees it."""

from dragons_server.games.interface import HandBattles, Steps, TurnGame
from dragons_server.games.newworld.beginning import new_world
from dragons_server.games.newworld.figures import figures_of
from dragons_server.games.newworld.resolution import resolve_by_hand, resolve_turn
from dragons_server.games.newworld.units.steps import findings_of
from dragons_server.games.newworld.views import view_of, watchers_view
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.record import Action
from shared.games.newworld.checking import check_plan, standing_plan
from shared.games.newworld.declaration import DECLARATION
from shared.games.newworld.plan import Plan
from shared.games.newworld.rule_file import load_rules
from shared.games.newworld.units.findings import informed

GAME = TurnGame(
    declaration=DECLARATION,
    state_version=1,
    world_type=World,
    plan_type=Plan,
    load_rules=load_rules,
    setup=new_world,
    view=view_of,
    events=lambda world, seat: tuple(world.nations[seat].events),
    watchers_view=watchers_view,
    public_events=lambda world: tuple(world.news),
    standing_plan=standing_plan,
    check_plan=check_plan,
    advance=resolve_turn,
    steps=Steps(count=lambda plan: len(plan.steps), findings=findings_of, informed=informed),
    battles=HandBattles(move_type=Action, advance=resolve_by_hand),
    is_out=lambda world, seat: world.nations[seat].out_at is not None,
    outcome=lambda world: world.outcome,
    figures=figures_of,
    host_log=lambda world: tuple(world.log),
)
