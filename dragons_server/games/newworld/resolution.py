"""One turn, for all seats at once."""

from collections.abc import Sequence

from dragons_server.games.hand_move import HandMove
from dragons_server.games.newworld.battle.attacks import aim_attacks, make_attacks
from dragons_server.games.newworld.battle.by_hand import Engagement, Script, Undecided
from dragons_server.games.newworld.colonies.founding import found_colonies
from dragons_server.games.newworld.colonies.work import run_colonies, take_colony_orders
from dragons_server.games.newworld.diplomacy.crown import crown_acts
from dragons_server.games.newworld.diplomacy.independence import declare_independence
from dragons_server.games.newworld.diplomacy.treaties import treat
from dragons_server.games.newworld.ending import eliminate, judge
from dragons_server.games.newworld.glory.scoring import keep_accounts, score_colonies
from dragons_server.games.newworld.land.landmarks import name_landmarks
from dragons_server.games.newworld.scenarios.offered import run_scenarios
from dragons_server.games.newworld.sight import charted, update_knowledge
from dragons_server.games.newworld.trade.carriage import carry_crates
from dragons_server.games.newworld.trade.dealing import make_trades
from dragons_server.games.newworld.trade.fallen import wind_up_trade
from dragons_server.games.newworld.tribes.living import tribes_act
from dragons_server.games.newworld.tribes.sight import meet_tribes
from dragons_server.games.newworld.units.movement import move_units
from dragons_server.games.newworld.units.orders import rest_units, take_orders, transfer_units
from dragons_server.games.newworld.units.steps import replay_steps
from dragons_server.games.newworld.world import World
from shared.games.newworld.plan import Plan


def resolve_by_hand(
    world: World, plans: Sequence[Plan], hands: Sequence[int], moves: Sequence[HandMove]
) -> Engagement | None:
    world.script = Script(list(hands), list(moves))
    try:
        resolve_turn(world, plans)
    except Undecided as undecided:
        return undecided.engagement
    world.script = None
    return None


def resolve_turn(world: World, plans: Sequence[Plan]) -> None:
    """``plans`` has one for each seat, already checked against that seat's view."""
    world.news = []
    for nation in world.nations:
        nation.events = []

    charted_before = charted(world)
    take_orders(world, plans)
    take_colony_orders(world, plans)
    name_landmarks(world, plans)
    replay_steps(world, plans)
    make_trades(world, plans)
    transfer_units(world, plans)
    aim_attacks(world)
    move_units(world)
    make_attacks(world)
    tribes_act(world)
    crown_acts(world)
    found_colonies(world)
    wind_up_trade(world)
    run_colonies(world)
    carry_crates(world)
    treat(world, plans)
    declare_independence(world, plans)
    rest_units(world)
    run_scenarios(world)
    wind_up_trade(world)
    score_colonies(world)
    eliminate(world)
    update_knowledge(world, charted_before)
    meet_tribes(world)
    keep_accounts(world)
    judge(world)
    world.turn += 1
