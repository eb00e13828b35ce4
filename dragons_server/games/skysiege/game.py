"""Sky Siege, as the hosting code sees it."""

from dragons_server.games.interface import Latecomers, LiveGame, Stream
from dragons_server.games.skysiege.beginning import enlist, new_world, relieve
from dragons_server.games.skysiege.ending import score
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import Sight, view_of, watchers_view
from dragons_server.games.skysiege.world import World
from shared.games.skysiege.clock import TICK, TICKS_A_SECOND
from shared.games.skysiege.commands import Command
from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.events import Appeared, Started, TradedIn
from shared.games.skysiege.rule_file import load_rules
from shared.games.skysiege.view import SentView


def _figures(world: World, seat: int) -> dict[str, int]:
    pilot = world.pilots[seat]
    return {
        "tick": world.tick,
        "score": score(world, seat),
        "kills": pilot.kills,
        "buildings": sum(each.team == pilot.team and each.finished for each in world.holdings.values()),
        "roost_health": round(
            sum(world.holdings[site].health for site in world.standing(pilot.team, "roost"))
        ),
    }


GAME = LiveGame(
    declaration=DECLARATION,
    state_version=1,
    world_type=World,
    command_type=Command,
    bot_beats=1,
    commands_a_second=2 * TICKS_A_SECOND,
    load_rules=load_rules,
    setup=new_world,
    view=view_of,
    watchers_view=watchers_view,
    tick_seconds=lambda world: TICK,
    apply=apply,
    advance=advance,
    told=lambda happenings, seat, sees_all: happenings,
    is_memorable=lambda happening: not isinstance(happening, Appeared | Started | TradedIn),
    is_out=lambda world, seat: False,
    outcome=lambda world: world.outcome,
    figures=_figures,
    stream=Stream(outlook=Sight, brief=lambda view: SentView(view.moment)),
    latecomers=Latecomers(seats=lambda world: len(world.pilots), enlist=enlist, relieve=relieve),
)
