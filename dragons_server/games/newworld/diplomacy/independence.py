"""A nation breaks with its mother country, which raises an army against it."""

from collections.abc import Sequence

from dragons_server.games.newworld.diplomacy.state import Expedition
from dragons_server.games.newworld.world import World
from shared.games.newworld.diplomacy.crown import army_against
from shared.games.newworld.diplomacy.events import IndependenceChanged
from shared.games.newworld.plan import Plan


def declare_independence(world: World, plans: Sequence[Plan]) -> None:
    crown = world.rules.diplomacy.crown
    for seat, nation in world.living():
        if plans[seat].independence and (colonies := world.colonies_of(seat)):
            nation.relations.independent = True
            nation.relations.expedition = Expedition(
                id=world.new_id(),
                army=army_against(sum(colony.people for colony in colonies), crown),
                sails_at=world.turn + crown.muster,
                assaults_left=crown.assaults,
            )
            world.tell_all(IndependenceChanged(seat, "declared"))


def independence_points(world: World, seat: int) -> int:
    return world.rules.diplomacy.independence.points if world.nations[seat].relations.independent else 0
