"""How the players have done over the evening's finished games."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from dragons_server.store.records import GameRecord, Result
from shared.games.outcome import Outcome
from shared.protocol.limits import EVENING_SECONDS
from shared.protocol.messages import Standing


def results_of(record: GameRecord, outcome: Outcome, *, sided: bool) -> list[Result]:
    """A player is credited with the seat that they fell in, or else the one that they held at the end.

    Companions have no account to credit, and beating one's own earns nothing. Nor does beating one's side.
    """
    if record.scored:
        return []
    return [
        Result(
            account_id=player.account_id,
            name=record.seats[seat].name,
            won=_credited(record, seat) in outcome.winners,
            points=1 + len(_beaten(outcome, _credited(record, seat)).difference(_own(record, seat, sided))),
            ended_at=record.saved_at,
        )
        for seat, player in record.players().items()
        if not player.companion
    ]


def _credited(record: GameRecord, seat: int) -> int:
    fell_in = record.seats[seat].fell_in
    return seat if fell_in is None else fell_in


def _own(record: GameRecord, seat: int, sided: bool) -> list[int]:
    if sided:
        return [number for number, each in enumerate(record.seats) if each.team == record.seats[seat].team]
    return record.at_screen_with(seat)


def _beaten(outcome: Outcome, seat: int) -> set[int]:
    return {other for other, rank in enumerate(outcome.ranks) if rank > outcome.ranks[seat]}


class Standings:
    def __init__(self, time_of_day: Callable[[], float], results: Iterable[Result]) -> None:
        self._time_of_day = time_of_day
        self._results = list(results)

    def add(self, results: Iterable[Result]) -> None:
        self._results += results

    def best_first(self) -> list[Standing]:
        dusk = self._time_of_day() - EVENING_SECONDS
        self._results = [each for each in self._results if each.ended_at >= dusk]
        by_player = defaultdict(list)
        for result in self._results:
            by_player[result.account_id].append(result)
        standings = [
            Standing(
                name=results[-1].name,
                games=len(results),
                wins=sum(each.won for each in results),
                points=sum(each.points for each in results),
            )
            for results in by_player.values()
        ]
        return sorted(standings, key=lambda each: (-each.points, -each.wins, each.name))
