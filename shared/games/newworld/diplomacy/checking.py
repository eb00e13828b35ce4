"""Why a war, a proposal or a declaration of independence cannot stand, judged from the view alone."""

from collections.abc import Sequence

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.ladder import WAR, Proposal
from shared.games.newworld.diplomacy.rules import IndependenceRules
from shared.games.newworld.view import View
from shared.translatable import QT_TRANSLATE_NOOP

NO_SUCH_PLAYER = QT_TRANSLATE_NOOP("Orders", "No such player is in the game.")


def proposal_fault(view: View, proposal: Proposal) -> str | None:
    if not view.is_playing(proposal.other):
        return NO_SUCH_PLAYER
    player = view.players[proposal.other]
    if player.standing == "team":
        return QT_TRANSLATE_NOOP("Orders", "A team is allied for the whole game.")
    if (player.level == WAR) != (proposal.level == WAR):
        return QT_TRANSLATE_NOOP("Orders", "War is declared and peace is made by no treaty.")
    if proposal.level > player.level + 1:
        return QT_TRANSLATE_NOOP("Orders", "Standing rises by one level at a time.")
    return None


def growth_fault(colonies: Sequence[Colony], rules: IndependenceRules) -> str | None:
    if not any(colony.level >= rules.centre_level for colony in colonies):
        return QT_TRANSLATE_NOOP("Orders", "No city centre of yours is high enough for independence.")
    if sum(colony.people for colony in colonies) < rules.people:
        return QT_TRANSLATE_NOOP("Orders", "Your colonies have too few people for independence.")
    return None


def independence_fault(view: View) -> str | None:
    if view.is_independent:
        return QT_TRANSLATE_NOOP("Orders", "You are already independent.")
    if view.turn < view.may_rebel_from:
        return QT_TRANSLATE_NOOP("Orders", "Your last rising was put down too lately.")
    if view.terms.last_turn and view.turn > last_declaration(view):
        return QT_TRANSLATE_NOOP("Orders", "Too few turns are left for a war of independence.")
    return growth_fault(view.colonies, view.rules.diplomacy.independence)


def last_declaration(view: View) -> int:
    """In a game with a last turn. After it, the points could be had with no army to face."""
    crown = view.rules.diplomacy.crown
    return view.terms.last_turn - crown.muster - crown.voyage - crown.assaults


def war_fault(view: View, other: int) -> str | None:
    if not view.is_playing(other):
        return NO_SUCH_PLAYER
    if view.players[other].standing == "team":
        return QT_TRANSLATE_NOOP("Orders", "You cannot make war on your own team.")
    return None
