"""All that a side could do next."""

from shared.games.newworld.battle.record import Halt, Move, Retreat, Strike


def legal_actions(battle):
    for number in battle.standing(battle.side):
        yield from (Strike(number, target) for target in battle.targets(number))
        yield from (Move(number, to) for to in battle.moves(number))
    yield from (action for action in (Halt(), Retreat()) if battle.allows(action))
