"""Research spends its budget, whether or not a spell is chosen; then mana recovers."""

from msgspec.structs import replace

from dragons_server.games.talisman.studies import energy_needed
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import ResearchWasted, SpellLearned
from shared.games.talisman.formulas.magic import energy_each, mana_recovery


def research(world: World) -> None:
    rules = world.rules
    for seat, realm in world.living():
        gold = realm.ledger.research if realm.ledger else 0
        mana = min(realm.mana, realm.research.mana)
        realm.mana -= mana
        chosen = realm.research.spells
        if not chosen and (gold or mana):
            world.tell(seat, ResearchWasted(gold, mana))
        share = energy_each(rules, gold, mana, len(chosen))
        unfinished = []
        for key in chosen:
            needed = energy_needed(rules, key)
            realm.energy[key] = min(needed, realm.energy.get(key, 0) + share)
            if realm.energy[key] < needed:
                unfinished.append(key)
            else:
                world.tell(seat, SpellLearned(key, rules.spells[key].name))
        realm.research = replace(realm.research, spells=tuple(unfinished))


def recover_mana(world: World) -> None:
    holdings = world.cities_by_seat()
    for seat, realm in world.living():
        recovered = realm.mana + mana_recovery(world.rules, holdings[seat])
        realm.mana = min(world.rules.magic.most_mana, recovered)
