"""A colony's work, food and taxes in one turn, and how its people take them."""

from msgspec import Struct
from msgspec.structs import replace

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.rules import ColonyRules
from shared.games.newworld.colonies.sites import Country
from shared.games.newworld.colonies.stores import COMMODITIES, Stores
from shared.games.newworld.colonies.yields import yield_of

_NOTHING = Stores()


class Accounts(Struct, frozen=True):
    made: Stores
    used: Stores
    """Made into goods."""
    taxes: int
    eaten: int
    unfed: int
    """The people for whom there were no crops."""


def room_in(rules: ColonyRules, colony: Colony) -> int:
    return sum(rules.buildings[each.kind].room * each.level for each in colony.buildings)


def berths_in(rules: ColonyRules, colony: Colony) -> int:
    return sum(rules.buildings[each.kind].berths * each.level for each in colony.buildings)


def workers_wanted(rules: ColonyRules, colony: Colony) -> int:
    return sum(rules.buildings[each.kind].workers * each.level for each in colony.buildings)


def staffing(rules: ColonyRules, colony: Colony) -> list[int]:
    """For each building, the percentage of its workers that it has. Farms fill first; the rest share."""
    farmers = rules.buildings["farm"].workers * colony.levels("farm")
    others = workers_wanted(rules, colony) - farmers
    on_farms, elsewhere = _filled(colony.people, farmers), _filled(max(0, colony.people - farmers), others)
    return [
        100 if not rules.buildings[each.kind].workers else on_farms if each.kind == "farm" else elsewhere
        for each in colony.buildings
    ]


def _filled(people: int, places: int) -> int:
    return 100 if people >= places else 100 * people // places


def accounts_of(country: Country, colony: Colony) -> Accounts:
    rules = country.rules
    staffed = list(zip(colony.buildings, staffing(rules, colony), strict=True))
    made = used = Stores()
    for building, percent in staffed:
        kind = rules.buildings[building.kind]
        if kind.uses == _NOTHING and (kind.gathers or kind.makes != _NOTHING):
            made += yield_of(country, colony, building).share(percent)
    hunger = -(-colony.people // rules.fed_by_a_crop)
    eaten = min(hunger, colony.stores.crops + made.crops)
    # The people eat before the workshops take their share.
    spare = colony.stores + made - Stores(crops=eaten)
    for building, percent in staffed:
        if (uses := rules.buildings[building.kind].uses) != _NOTHING:
            uses *= building.level
            supplied = min(_filled((spare - used)[each], uses[each]) for each in COMMODITIES)
            made += yield_of(country, colony, building).share(min(percent, supplied))
            used += uses.share(min(percent, supplied))
    taxes = colony.people * colony.contentment // (rules.taxed_for_a_gold * rules.contentment)
    return Accounts(made, used, taxes, eaten, unfed=max(0, colony.people - eaten * rules.fed_by_a_crop))


def settled_contentment(rules: ColonyRules, colony: Colony, *, hungry: bool) -> int:
    """Where contentment is heading."""
    cheer = sum(rules.buildings[each.kind].cheer * each.level for each in colony.buildings)
    mood = rules.contentment + cheer - colony.people // rules.crowding - (rules.hunger if hungry else 0)
    return max(0, min(100, mood))


def growth_of(rules: ColonyRules, colony: Colony, accounts: Accounts) -> int:
    """No more than can be housed, and fed next turn. Below zero when the hungry or the homeless leave."""
    unfed = accounts.unfed
    homeless = colony.people - room_in(rules, colony)
    if unfed or homeless > 0:
        leaving = -(-max(unfed, homeless) * rules.famine // 100)
        return -min(leaving, max(0, colony.people - rules.least_people))
    born = -(-colony.people * rules.growth * colony.contentment // (100 * rules.contentment))
    immigrants = sum(rules.buildings[each.kind].immigrants * each.level for each in colony.buildings)
    crops = colony.stores.crops + 2 * accounts.made.crops - accounts.eaten - accounts.used.crops
    return max(0, min(born + immigrants, -homeless, crops * rules.fed_by_a_crop - colony.people))


def lived(rules: ColonyRules, colony: Colony, accounts: Accounts) -> Colony:
    """The colony at the end of a turn with these accounts."""
    change = accounts.made - accounts.used + Stores(gold=accounts.taxes, crops=-accounts.eaten)
    gap = settled_contentment(rules, colony, hungry=accounts.unfed > 0) - colony.contentment
    return replace(
        colony,
        stores=(colony.stores + change).capped(rules.most_stores),
        people=colony.people + growth_of(rules, colony, accounts),
        contentment=colony.contentment + max(-rules.mood_swing, min(rules.mood_swing, gap)),
    )
