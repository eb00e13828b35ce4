"""Broken Throne, as the hosting code sees it."""

from dragons_server.games.interface import LiveGame
from dragons_server.games.throne.beginning import new_world
from dragons_server.games.throne.playing import advance, apply
from dragons_server.games.throne.sight import is_memorable, told, view_of, watchers_view
from dragons_server.games.throne.world import World
from shared.games.throne.commands import Command
from shared.games.throne.declaration import DECLARATION
from shared.games.throne.formulas import income
from shared.games.throne.rule_file import load_rules


def _figures(world: World, seat: int) -> dict[str, int]:
    player = world.player(seat)
    return {
        "tick": world.tick,
        "cities": player.cities,
        "land": player.land,
        "troops": sum(
            count for count, owner in zip(world.troops, world.owners, strict=True) if owner == seat
        ),
        "income": 0 if player.out else income(world.rules, player.cities),
    }


GAME = LiveGame(
    declaration=DECLARATION,
    state_version=1,
    world_type=World,
    command_type=Command,
    bot_beats=1,
    commands_a_second=20,
    load_rules=load_rules,
    setup=new_world,
    view=view_of,
    watchers_view=watchers_view,
    tick_seconds=lambda world: world.rules.tick.milliseconds / (10 * world.pace),
    apply=apply,
    advance=advance,
    told=told,
    is_memorable=is_memorable,
    is_out=lambda world, seat: world.realms[seat].out_at is not None,
    outcome=lambda world: world.outcome,
    figures=_figures,
)
