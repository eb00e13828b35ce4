"""How a dragon in a guise appears to everyone but its owner, on the map and in a battle's report."""

from collections.abc import Sequence

from msgspec.structs import replace

from shared.games.talisman.events import Battle, Blow
from shared.games.talisman.formulas.dragons import full_health_of, stage
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.rules import Rules


def apparent(dragon: Dragon) -> Dragon:
    if (guise := dragon.guise) is None:
        return dragon
    return replace(dragon, breed=guise.breed, age=dragon.age - guise.younger, build=None, guise=None)


def as_reported(rules: Rules, battle: Battle, dragons: Sequence[Dragon], seat: int) -> Battle:
    """``dragons`` are the battle's first fighters. The blows that a guised one deals stay true."""
    for index, dragon in enumerate(dragons):
        if dragon.guise and dragon.seat != seat:
            battle = _masked(rules, battle, index, apparent(dragon))
    return battle


def _masked(rules: Rules, battle: Battle, index: int, seeming: Dragon) -> Battle:
    """Its health and its wounds are told to the scale of what it seems, and still add up."""
    true, full = battle.fighters[index], full_health_of(rules, seeming)

    def scaled(health: int) -> int:
        return -(-health * full // true.full_health)

    health, rounds = true.health, []
    for each in battle.rounds:
        blows = []
        for blow in each.blows:
            damage = blow.damage
            if blow.at == index:
                damage, health = scaled(health) - scaled(health - damage), health - damage
            blows.append(Blow(blow.by, blow.at, damage))
        rounds.append(replace(each, blows=tuple(blows)))
    fighters = list(battle.fighters)
    fighters[index] = replace(
        true, breed=seeming.breed, health=scaled(true.health), full_health=full, stage=stage(rules, seeming)
    )
    return replace(battle, fighters=tuple(fighters), rounds=tuple(rounds))
