"""A battle in words. ``names`` are those of the two sides, the attacker's first."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.battle.reel import Change
from dragons_client.games.newworld.diplomacy.words import ROYAL_ARMS, royal_army_name
from dragons_client.games.newworld.vocabulary import unit_name
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.wording import plural
from shared.games.newworld.battle.board import FLAGS, Battle, other, shots
from shared.games.newworld.battle.odds import chance_of_hits
from shared.games.newworld.battle.record import ATTACKER, Army, Ending, Move, Record, Retreat, Side, Strike
from shared.translatable import QT_TRANSLATE_NOOP

_ENDINGS: dict[Ending, str] = {
    "wiped_out": QT_TRANSLATE_NOOP("Battle", "{winner} won: no enemy was left."),
    "flag_taken": QT_TRANSLATE_NOOP("Battle", "{winner} won by taking the flag."),
    "retreated": QT_TRANSLATE_NOOP("Battle", "{winner} won: {loser} retreated."),
    "nightfall": QT_TRANSLATE_NOOP("Battle", "{winner} held the field until night fell."),
}


class Line(NamedTuple):
    side: Side
    icon: str
    words: str


def army_name(army: Army, seats: Sequence[Seat]) -> str:
    if army.crown:
        return royal_army_name()
    return (army.tribe or "") if army.seat is None else seats[army.seat].name


def army_arms(army: Army, seats: Sequence[Seat]) -> Arms | None:
    """None for a tribe."""
    if army.crown:
        return ROYAL_ARMS
    return None if army.seat is None else seats[army.seat].arms


def fighter_name(battle: Battle, number: int) -> str:
    piece = battle.pieces[number]
    if battle.armies[piece.side].crown:
        return unit_name(piece.fighter.arm)
    if battle.armies[piece.side].seat is None:
        return QCoreApplication.translate("Battle", "Warrior")
    if piece.fighter.unit is None:
        return QCoreApplication.translate("Battle", "Militia")
    return unit_name(piece.fighter.arm)


def verdict(record: Record, names: Sequence[str]) -> str:
    words = QCoreApplication.translate("Battle", _ENDINGS[record.ending])
    return words.format(winner=names[record.winner], loser=names[other(record.winner)])


def line_for(change: Change, names: Sequence[str]) -> Line:
    before, side, action = change.before, change.before.side, change.deed.action
    if isinstance(action, Move):
        return Line(side, "next", _move(before, action).format(fighter=fighter_name(before, action.fighter)))
    if isinstance(action, Strike):
        slain = not change.after.pieces[action.target].health
        return Line(side, "skull" if slain else "sword", f"{_strike(before, action)} {_harm(change, action)}")
    if isinstance(action, Retreat) or change.after.outcome == (other(side), "retreated"):
        return Line(
            side, "back", QCoreApplication.translate("Battle", "{side} retreats.").format(side=names[side])
        )
    if change.after.outcome:
        return Line(side, "moon", QCoreApplication.translate("Battle", "Night falls."))
    words = QCoreApplication.translate("Battle", "{side} halts.")
    return Line(side, "hourglass", words.format(side=names[side]))


def choice_in_words(battle: Battle, choice: Move | Strike) -> str:
    """What it would do, with a strike's odds."""
    if isinstance(choice, Move):
        return _move(battle, choice).format(fighter=fighter_name(battle, choice.fighter))
    odds = QCoreApplication.translate(
        "Battle", "{shots} × {aim}% to hit: {wound}% to wound, {kill}% to kill."
    )
    figures = odds.format(
        shots=shots(battle.pieces[choice.fighter].fighter, battle.rules),
        aim=battle.aim(choice),
        wound=chance_of_hits(battle, choice, 1),
        kill=chance_of_hits(battle, choice, battle.pieces[choice.target].health),
    )
    return f"{_strike(battle, choice)}\n{figures}"


def _move(battle: Battle, move: Move) -> str:
    piece = battle.pieces[move.fighter]
    if move.to == FLAGS[other(piece.side)]:
        return QCoreApplication.translate("Battle", "{fighter} takes the flag!")
    if piece.square is None:
        return QCoreApplication.translate("Battle", "{fighter} comes up from the reserve.")
    if piece.square[1] == move.to[1]:
        return QCoreApplication.translate("Battle", "{fighter} moves along the line.")
    if (move.to[1] > piece.square[1]) == (piece.side == ATTACKER):
        return QCoreApplication.translate("Battle", "{fighter} advances.")
    return QCoreApplication.translate("Battle", "{fighter} falls back.")


def _strike(battle: Battle, strike: Strike) -> str:
    piece = battle.pieces[strike.fighter]
    if piece.fighter.arm == "ship":
        words = QCoreApplication.translate("Battle", "{fighter} fires a broadside.")
    elif piece.fighter.arm == "cavalry" and piece.steps:
        words = QCoreApplication.translate("Battle", "{fighter} charges {target}.")
    elif piece.fighter.arm == "cavalry":
        words = QCoreApplication.translate("Battle", "{fighter} strikes at {target}.")
    elif battle.arm(strike.fighter).gun:
        words = QCoreApplication.translate("Battle", "{fighter} bombards {target}.")
    else:
        words = QCoreApplication.translate("Battle", "{fighter} shoots at {target}.")
    return words.format(
        fighter=fighter_name(battle, strike.fighter), target=fighter_name(battle, strike.target)
    )


def _harm(change: Change, strike: Strike) -> str:
    target = change.after.pieces[strike.target]
    if not target.health and target.fighter.arm == "ship":
        return QCoreApplication.translate("Battle", "A ship sinks!")
    if not target.health:
        words = QCoreApplication.translate("Battle", "{target} falls!")
        return words.format(target=fighter_name(change.after, strike.target))
    if not change.deed.hits:
        return QCoreApplication.translate("Battle", "No hit.")
    one, many = (
        QCoreApplication.translate("Battle", "One hit."),
        QCoreApplication.translate("Battle", "{n} hits."),
    )
    return plural(change.deed.hits, one, many)
