"""How long each offer of a truce has stood. The rules know no refusal: an offer is left to stand."""

from shared.games.talisman.plan import Plan
from shared.games.talisman.view import Relation, View

_MONTHS_OF_ASKING = 3


class Envoys:
    """It counts from the month in which this window first saw an offer."""

    def __init__(self) -> None:
        self._month = self._seat = 0
        self._since: dict[tuple[int, Relation], int] = {}

    def follow(self, view: View) -> None:
        if view.seat != self._seat:
            self._since = {}
        self._month, self._seat = view.month, view.seat
        standing = [(seat, player.truce) for seat, player in enumerate(view.players)]
        self._since = {each: self._since.get(each, view.month) for each in standing}

    def passed_over(self) -> list[int]:
        """The seats that have just let their first chance to accept go by."""
        return [seat for seat, months in self._ages("offered") if months == 1]

    def await_answer(self, plan: Plan) -> bool:
        """An offer that the player has ignored for some months calls for attention no more."""
        return any(seat not in plan.peace and age < _MONTHS_OF_ASKING for seat, age in self._ages("asked"))

    def _ages(self, wanted: Relation) -> list[tuple[int, int]]:
        return [
            (seat, self._month - month) for (seat, truce), month in self._since.items() if truce == wanted
        ]
