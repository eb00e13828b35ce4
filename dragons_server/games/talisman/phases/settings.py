"""Each plan's standing orders become the world's."""

from collections.abc import Sequence

from msgspec.structs import replace

from dragons_server.games.talisman.world import World
from shared.games.talisman.plan import Plan


def take_settings(world: World, plans: Sequence[Plan]) -> None:
    for seat, realm in world.living():
        plan = plans[seat]
        for dragon_id, orders in plan.dragons.items():
            dragon = world.dragons[dragon_id]
            dragon.trail, dragon.orders = (), orders
            if orders.rename:
                dragon.name, dragon.orders = orders.rename.strip() or dragon.name, replace(orders, rename="")
        for city_id, policy in plan.cities.items():
            city = world.cities[city_id]
            city.orders = policy
            if policy.rename:
                city.name, city.orders = policy.rename.strip() or city.name, replace(policy, rename="")
        nests = {nest.egg: (index, nest.heat) for index, nest in enumerate(plan.nests) if nest}
        for egg in realm.eggs:
            egg.nest, egg.heat = nests.get(egg.id, (None, 0))
        realm.research = plan.research
