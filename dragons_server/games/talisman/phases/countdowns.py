"""What keeps the hunt from stalling: two parts draw the third to them, and a deadlock works one loose."""

from dragons_server.games.talisman.leads import tell_region
from dragons_server.games.talisman.parts import hide_anew, parts_of_team, put_in_vault
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import Deadlock, TwoPartsHeld
from shared.games.talisman.rules import PARTS

_REMINDERS = (6, 3, 2, 1)


def count_down(world: World) -> None:
    """Two parts, kept long enough, draw the third to them."""
    living = world.living()
    for team in world.living_teams():
        members = [realm for _, realm in living if realm.team == team]
        held, left = parts_of_team(world, team), members[0].tears_free_in
        if len(held) != PARTS - 1:
            left = None
        else:
            holder = world.parts[held[0]].holder
            assert holder is not None
            began, left = left is None, world.rules.talisman.months_to_tear_free if left is None else left - 1
            if left == 0:
                third = next(index for index in range(PARTS) if index not in held)
                put_in_vault(world, third, holder, "torn_free")
            elif began or left in _REMINDERS:
                world.tell_all(TwoPartsHeld(holder, left))
        for realm in members:
            realm.tears_free_in = left or None


def break_deadlock(world: World) -> None:
    """While three teams hold a part each, the one held longest works loose, and the hunt begins again."""
    held = [
        (part.held_since, i, part.holder) for i, part in enumerate(world.parts) if part.holder is not None
    ]
    if len({world.team_of(holder) for _, _, holder in held}) < PARTS:
        return
    (_, index, holder), lasted = min(held), world.month - max(held)[0]
    left = max(0, world.rules.talisman.months_of_deadlock - lasted)
    if left == 0:
        hide_anew(world, index)
        # The other two parts tug toward it. Without that, holding one would be worth nothing.
        for seat in (seat for _, other, seat in held if other != index):
            if home := world.city_at(world.realms[seat].home):
                tell_region(world, seat, home, index, world.rules.talisman.tug)
    if lasted == 0 or left <= 1:
        world.tell_all(Deadlock(index, holder, left))
