"""What a bot researches and casts. It judges a spell by its effect, and so only once it knows it."""

from collections.abc import Iterator

from dragons_server.bots.talisman.stewardship import spare_gold
from shared.dice import Dice
from shared.games.talisman import edits
from shared.games.talisman.forecast import mana_left
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.legality import cast_fault
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Cast, Plan, Research
from shared.games.talisman.rules import Spell
from shared.games.talisman.targets import valid_targets
from shared.games.talisman.view import View
from shared.grid.geometry import distance

_MANA_KEPT = 40


def choose_research(view: View, plan: Plan, dice: Dice) -> Plan:
    chosen = plan.research.spells
    if not chosen and (unknown := [study for study in view.studies if not study.known]):
        chosen = (min(dice.shuffled(unknown), key=lambda study: study.level).spell,)
    if not chosen:
        return edits.with_research(plan, Research())
    gold = max(0, min(view.rules.magic.most_gold, spare_gold(view, plan) // 2))
    mana = max(0, mana_left(view, plan) - (_MANA_KEPT if view.rules.spells else 0)) // 2
    return edits.with_research(plan, Research(gold, mana, chosen))


def choose_casts(view: View, plan: Plan) -> Plan:
    wishes = [
        (worth, Cast(key, target))
        for key, spell in view.rules.spells.items()
        for worth, target in _uses(view, plan, key, spell)
    ]
    for worth, cast in sorted(wishes, key=lambda wish: -wish[0]):
        # A small gain is worth mana only while there is plenty.
        if worth + mana_left(view, plan) >= 60 and worth > 0 and not cast_fault(view, plan, cast):
            plan = edits.with_cast(plan, cast)
    return plan


def _uses(view: View, plan: Plan, key: str, spell: Spell) -> Iterator[tuple[int, int]]:
    """Each target's id, after what the spell would be worth there, from 0 to 100."""
    if spell.target == "own_dragon":
        for dragon in view.dragons:
            if not any(charm.spell == key for charm in dragon.charms):
                yield _worth_on_dragon(view, plan, spell, dragon), dragon.id
    elif spell.target == "own_city":
        for city in view.cities:
            if not any(charm.spell == key for charm in city.charms):
                yield _worth_on_city(view, spell, city), city.id
    else:
        for target in valid_targets(view, plan, spell):
            yield (35 if spell.target == "egg" else 15), target.id


def _worth_on_dragon(view: View, plan: Plan, spell: Spell, dragon: Dragon) -> int:
    orders = plan.dragons[dragon.id]
    away = distance(dragon.area, orders.goal)
    match spell.effect:
        case "heal":
            wounds = 100 - 100 * dragon.health // traits(view.rules, dragon).full_health
            return wounds if wounds >= 35 else 0
        case "refresh":
            return dragon.weariness * 2 // 3 if dragon.weariness >= 50 else 0
        case "strength":
            return 60 if orders.mission == "conquer" and away <= 4 else 0
        case "speed":
            return 0 if away < 7 else 60 if dragon.parts or orders.mission == "search" else 20
        case "perception":
            return 45 if orders.mission == "search" and away <= 3 else 0
        case "stealth":
            return 70 if dragon.parts and away > 2 else 0
    return 0


def _worth_on_city(view: View, spell: Spell, city: City) -> int:
    if spell.effect == "income":
        return city.population // 300
    threats = [d for d in view.known_dragons if d.seen == view.month and distance(d.area, city.area) <= 3]
    return 25 * len(threats) if spell.effect == "fortify" else 0
