"""A recorded battle as the positions that it passed through, made by the code that fought it."""

from dataclasses import dataclass

from msgspec.structs import replace

from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.record import Deed, Record
from shared.games.newworld.battle.rules import BattleRules


@dataclass(frozen=True)
class Change:
    before: Battle
    deed: Deed
    after: Battle


def change_by(before: Battle, deed: Deed) -> Change:
    """``before`` is left as it was."""
    pieces = [replace(piece) for piece in before.pieces]
    after = replace(before, pieces=pieces, strikes=list(before.strikes), deeds=[])
    after.apply(deed)
    return Change(before, deed, after)


def reel_of(record: Record, rules: BattleRules) -> tuple[Battle, list[Change]]:
    """The armies as they were drawn up, and then each deed."""
    first = battle = Battle.drawn_up(*record.armies, rules)
    changes = []
    for deed in record.deeds:
        changes.append(change_by(battle, deed))
        battle = changes[-1].after
    return first, changes
