"""One month, for all seats at once."""

from collections.abc import Sequence

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import wake_parts
from dragons_server.games.talisman.phases.ageing import rest_and_age
from dragons_server.games.talisman.phases.assaults import assault_cities
from dragons_server.games.talisman.phases.cities import run_cities
from dragons_server.games.talisman.phases.countdowns import break_deadlock, count_down
from dragons_server.games.talisman.phases.dealings import deal, send_visitors
from dragons_server.games.talisman.phases.eggs import incubate
from dragons_server.games.talisman.phases.ending import eliminate, judge
from dragons_server.games.talisman.phases.flight import fly
from dragons_server.games.talisman.phases.founding import found_cities, tell_of_foundings
from dragons_server.games.talisman.phases.magic import recover_mana, research
from dragons_server.games.talisman.phases.money import settle_accounts
from dragons_server.games.talisman.phases.orders import mend_orders
from dragons_server.games.talisman.phases.searching import search
from dragons_server.games.talisman.phases.settings import take_settings
from dragons_server.games.talisman.phases.sight import update_knowledge
from dragons_server.games.talisman.phases.spells import cast_spells
from dragons_server.games.talisman.phases.truces import end_truces, treat
from dragons_server.games.talisman.scenarios.offered import arenas
from dragons_server.games.talisman.world import World
from shared.games.talisman.formulas.dragons import stage
from shared.games.talisman.plan import Plan


def resolve_month(world: World, plans: Sequence[Plan]) -> None:
    """``plans`` has one for each seat, already checked against that seat's view."""
    month = Month()
    stages = {dragon.id: stage(world.rules, dragon) for dragon in world.dragons.values()}
    world.news, world.log = [], []
    for realm in world.realms:
        realm.events = []
        if realm.out_at is not None:
            realm.ledger = None

    take_settings(world, plans)
    deal(world, month, plans)
    treat(world, plans)
    cast_spells(world, month, plans)
    fly(world, month)
    assault_cities(world, month)
    search(world, month)
    settle_accounts(world, month)
    run_cities(world, month)
    incubate(world, month)
    research(world)
    recover_mana(world)
    rest_and_age(world, stages)
    send_visitors(world)
    founded = found_cities(world)
    world.scenarios.step(arenas(world, month))
    eliminate(world, month)
    end_truces(world)
    count_down(world)
    world.outcome = world.scenarios.verdict(arenas(world, month), judge(world))
    if not world.outcome:
        break_deadlock(world)

    world.month += 1
    wake_parts(world)
    update_knowledge(world, month)
    tell_of_foundings(world, founded)
    mend_orders(world)
