"""Whom a bot befriends and whom it may attack. It cannot tell people from bots."""

from dragons_server.bots.newworld.leanings import Leaning
from dragons_server.bots.newworld.targets import is_rival
from shared.games.newworld.diplomacy.ladder import (
    ALLIANCE,
    EMBARGO,
    FRIENDSHIP,
    NEUTRAL,
    PACT,
    WAR,
    Proposal,
    may_levy,
)
from shared.games.newworld.view import View
from shared.grid.geometry import distance
from shared.scenarios.stack import only_flagships_win

_TURNS_BETWEEN_OFFERS = 12
_TURNS_A_LEVEL = 10
_AHEAD = 115
"""The percentage of its own score from which another is not to be helped further."""
_FAR_AHEAD = 150


class Statesman:
    def __init__(self, view: View, leaning: Leaning) -> None:
        self._view, self._leaning = view, leaning
        self._rivals = [seat for seat in range(len(view.players)) if is_rival(view, seat)]
        self._to_the_death = only_flagships_win(view)
        self.fair_game = [seat for seat in self._rivals if self._may_attack(seat)]
        """Those on whom it may begin a war."""
        gaps = [
            (distance(own.area, theirs.area), theirs.seat)
            for own in view.colonies
            for theirs in view.seen_colonies
            if theirs.seat in self.fair_game and view.players[theirs.seat].level <= NEUTRAL
        ]
        self._prey = min(gaps)[1] if gaps else None
        """The nearest of them, against whom it keeps its hands free."""

    def proposals(self) -> tuple[Proposal, ...]:
        """Every offer is answered at once. It makes its own seldom, so as not to pester."""
        view, made = self._view, []
        allies = sum(view.players[seat].level == ALLIANCE for seat in self._rivals)
        for seat in self._rivals:
            player, wanted = view.players[seat], self._wanted(seat)
            if player.level == WAR:
                continue
            rises = wanted > player.level and (
                player.level < FRIENDSHIP or not allies or self._leaning.courts
            )
            if rises and (player.asking_until is not None or self._is_time_to_offer(seat)):
                made.append(Proposal(seat, player.level + 1))
                allies += player.level == FRIENDSHIP
            elif self._lowers(seat, wanted):
                made.append(Proposal(seat, player.level - 1))
            elif player.asking_until is not None:
                made.append(Proposal(seat, player.level))
        return tuple(made)

    def tariffs(self) -> tuple[int, ...]:
        return tuple(
            seat
            for seat in self._rivals
            if may_levy(self._view.players[seat].level) and (self._leaning.plunders or seat == self._prey)
        )

    def _may_attack(self, seat: int) -> bool:
        players, leaning = self._view.players, self._leaning
        if self._to_the_death:
            return True
        if leaning.peaceful or (
            leaning.spares_leader and players[seat].score == max(p.score for p in players)
        ):
            return False
        return players[seat].level <= (PACT if leaning.faithless else NEUTRAL)

    def _wanted(self, seat: int) -> int:
        """The highest level that it will agree to."""
        if self._to_the_death:
            return NEUTRAL
        if seat == self._prey and self._leaning.plunders:
            return EMBARGO
        if self._leaning.courts:
            return ALLIANCE
        if seat == self._prey:
            return PACT if self._is_ahead(seat, _FAR_AHEAD) else NEUTRAL
        if all(colony.seat != seat for colony in self._view.seen_colonies) and self._prey is None:
            return NEUTRAL
        if self._is_ahead(seat, _AHEAD) or self._leaning.warlike:
            return PACT
        return min(ALLIANCE, PACT + self._view.turn // (2 * _TURNS_A_LEVEL))

    def _lowers(self, seat: int, wanted: int) -> bool:
        level = self._view.players[seat].level
        if level > PACT:
            return not self._leaning.courts and self._is_ahead(seat, _FAR_AHEAD)
        return level == NEUTRAL and wanted == EMBARGO and self._view.turn >= 2 * _TURNS_A_LEVEL

    def _is_time_to_offer(self, seat: int) -> bool:
        view = self._view
        between = _TURNS_BETWEEN_OFFERS // (2 if self._leaning.courts else 1)
        is_due = view.turn >= _TURNS_A_LEVEL and (view.turn + 5 * (view.seat or 0) + seat) % between == 0
        return is_due and view.players[seat].offered_until is None

    def _is_ahead(self, seat: int, percent: int) -> bool:
        return 100 * self._view.players[seat].score > percent * max(1, self._view.points.total)
