"""What a move or a levy would cost and bring, in words. It knows only the view."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QObject

from dragons_client.games.throne.vocabulary import refusal_text, troops_text
from shared.games.throne import checking, formulas
from shared.games.throne.commands import Recruit
from shared.games.throne.odds import attack_odds
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import View


@dataclass(frozen=True)
class Forecast:
    lines: tuple[str, ...]
    is_risky: bool = False


class Forecaster(QObject):
    def __init__(self, view: View, tick_seconds: float) -> None:
        super().__init__()
        self._view, self._tick_seconds = view, tick_seconds

    def seconds_until(self, points: int) -> int:
        """Until the player has so many."""
        view = self._view
        cities = 0 if view.seat is None else view.players[view.seat].cities
        ticks = ceil(max(0, points - view.points) / max(1, formulas.income(view.rules, cities)))
        return ceil(ticks * self._tick_seconds)

    def seconds_to_recruit(self, square: int) -> int:
        return ceil(self._view.waits.get(square, 0) * self._tick_seconds)

    def march(self, way: Sequence[int], troops: int) -> Forecast:
        view = self._view
        cost = sum(formulas.move_cost(view, square, troops) for square in way[1:])
        price = self.tr("{troops} of {present} go, for {cost} points").format(
            troops=troops, present=view.troops[way[0]], cost=cost
        )
        battle = self._battle(way, troops)
        lines = [*battle.lines[:1], price, *battle.lines[1:]]
        if seconds := self.seconds_until(cost):
            lines.append(self.tr("Waits about {n} s for points").format(n=seconds))
        grounds, hazards = {view.terrain[square] for square in way[1:]}, view.rules.hazards
        if Terrain.MOUNTAIN in grounds:
            lines.append(self.tr("Mountain: {n}% risk that some turn back").format(n=hazards.mountain_chance))
        if Terrain.SWAMP in grounds:
            lines.append(self.tr("Swamp: {n}% risk of losing one").format(n=hazards.swamp_chance))
        if any(formulas.is_gift(view, square) for square in way[1:]):
            lines.append(self.tr("They will join your team-mate"))
        elif view.terrain[way[0]] is Terrain.CITY and troops == view.troops[way[0]]:
            lines.append(self.tr("Leaves your city unguarded"))
        return Forecast(tuple(lines), battle.is_risky)

    def no_way(self, goal: int) -> Forecast:
        is_crag = self._view.terrain[goal] is Terrain.CRAG
        return Forecast(
            (refusal_text(checking.CRAG) if is_crag else self.tr("There is no way there."),), True
        )

    def levy(self, square: int) -> Forecast:
        view = self._view
        if reason := checking.refusal(view, Recruit(square)):
            return Forecast((refusal_text(reason),), True)
        troops = troops_text(formulas.recruit_yield(view, square))
        if not (risk := formulas.recruit_failure(view, square)):
            return Forecast((self.tr("Click to recruit {troops}").format(troops=troops),))
        sure = self.tr("{troops} in {n} s").format(troops=troops, n=self.seconds_to_recruit(square))
        return Forecast((sure, self.tr("Recruiting now fails {n}% of the time").format(n=risk)))

    def _battle(self, way: Sequence[int], troops: int) -> Forecast:
        """The first on the way; after it, nobody knows how many are left."""
        view = self._view
        battles = [(b, odds) for a, b in pairwise(way) if (odds := attack_odds(view, a, b, troops))]
        if not battles:
            is_prize = view.terrain[way[-1]] in SETTLEMENTS and view.owners[way[-1]] != view.seat
            is_prize = is_prize and not formulas.is_gift(view, way[-1])
            return Forecast((self.tr("Take it without a fight"),) if is_prize else ())
        square, odds = battles[0]
        rounds = self.tr("You win {n}% of the rounds").format(n=odds.round_chance)
        more = () if square == way[-1] else (self.tr("This battle is on the way"),)
        if len(battles) > 1:
            more = (self.tr("The first of {n} battles on the way").format(n=len(battles)),)
        if odds.win is None:
            hidden = self.tr("Hidden troops: even odds against {n}").format(n=odds.beats)
            weak = self.tr("Hidden troops: even one would likely win")
            return Forecast((hidden if odds.beats else weak, rounds, *more), True)
        # No battle is certain, and rounding must not say so.
        headline = self.tr("{chance}% to win against {n}").format(
            chance=min(99, max(1, round(odds.win * 100))), n=view.troops[square]
        )
        return Forecast((headline, rounds, *more), odds.win < 0.5)
