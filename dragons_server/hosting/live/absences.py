"""How long each player of a live game has been away while its clock ran, and who is due a caretaker."""

from dragons_server.hosting.table import Table
from dragons_server.store.records import GameRecord


class Absences:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._seconds: dict[int, float] = {}

    def count(self, seconds: float) -> None:
        self._seconds = {seat: self._seconds.get(seat, 0) + seconds for seat in self._untended()}

    def due(self) -> list[int]:
        limit = int(self._table.record.options["caretaker_seconds"])
        overdue = [seat for seat, seconds in self._seconds.items() if 0 < limit <= seconds]
        return overdue and [seat for seat in self._untended() if seat in overdue]

    def minded(self, record: GameRecord, tick: int) -> GameRecord:
        """``record`` with a caretaker in each seat that is due one, and in none that is out."""
        for seat in self.due():
            record = record.with_seat(seat, missed=1, caretaker_since=tick)
        for seat in record.human_seats():
            if record.seats[seat].out:
                record = record.with_seat(seat, missed=0, caretaker_since=None)
        return record

    def _untended(self) -> list[int]:
        record = self._table.record
        here = self._table.attendance.seats_here(record)
        return [
            seat
            for seat in record.human_seats()
            if seat not in here and not record.seats[seat].out and record.seats[seat].caretaker_since is None
        ]
