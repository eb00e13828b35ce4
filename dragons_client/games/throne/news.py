"""Which events are worth a line in the log, and their words."""

from collections.abc import Callable, Sequence

from dragons_client.games.interface import LogLine, Seat, Tone
from dragons_client.games.live.herald import LiveHerald
from shared.games.throne import events
from shared.games.throne.events import Event
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View


class Herald(LiveHerald[Event]):
    """Tells the view's seat. A place is a square."""

    def __init__(self, view: View, seats: Sequence[Seat], when: str, show: Callable[[int], None]) -> None:
        super().__init__(when, show)
        self._own, self._seats = view.seat, seats

    def threat(self, city: int) -> LogLine:
        return self._line("warn", Tone.WARNING, city, self.tr("*A city of yours is in danger.*"))

    def truce_over(self) -> LogLine:
        return self._line("sword", Tone.WARNING, None, self.tr("*The truce is over:* bots may attack."))

    def _tell(self, event: Event) -> LogLine | None:
        own, name = event.seat == self._own, self._seats[event.seat].name
        match event:
            case events.Taken():
                return self._taken(event)
            case events.Fought() if self._own in (event.seat, event.defender):
                return self._fought(event)
            case events.Built():
                words = self.tr("You have *built a city*.") if own else self.tr("{name} has built a city.")
                return self._line("city", Tone.GOOD, event.square, words, name=name)
            case events.Destroyed():
                return self._destroyed(event)
            case events.RecruitFailed() if own:
                return self._line(
                    "hourglass", Tone.WARNING, event.square, self.tr("*Recruiting failed:* too early.")
                )
            case events.Fell():
                words = (
                    self.tr("*You have fallen* to {by}.") if own else self.tr("{name} *has fallen* to {by}.")
                )
                return self._line(
                    "skull", Tone.WARNING, None, words, name=name, by=self._seats[event.by].name
                )
        return None

    def _destroyed(self, event: events.Destroyed) -> LogLine:
        words = {
            (True, True): self.tr("You have destroyed a city."),
            (True, False): self.tr("You have destroyed a town."),
            (False, True): self.tr("{name} has destroyed a city."),
            (False, False): self.tr("{name} has destroyed a town."),
        }[event.seat == self._own, event.terrain is Terrain.CITY]
        return self._line("flame", Tone.PLAIN, event.square, words, name=self._seats[event.seat].name)

    def _taken(self, event: events.Taken) -> LogLine | None:
        is_city, square = event.terrain is Terrain.CITY, event.square
        names = {
            "name": self._seats[event.seat].name,
            "loser": "" if event.loser is None else self._seats[event.loser].name,
        }
        if event.seat == self._own:
            if event.loser is None:
                words = (
                    self.tr("You have *taken a free city*.")
                    if is_city
                    else self.tr("You have *taken a free town*.")
                )
            elif is_city:
                words = self.tr("You have *taken a city* from {loser}.")
            else:
                words = self.tr("You have *taken a town* from {loser}.")
            return self._line("crown" if is_city else "home", Tone.GOOD, square, words, **names)
        if event.loser is not None and event.loser == self._own:
            words = (
                self.tr("{name} has *taken your city*.")
                if is_city
                else self.tr("{name} has *taken your town*.")
            )
            return self._line("warn" if is_city else "home", Tone.WARNING, square, words, **names)
        if is_city and event.loser is not None:
            return self._line(
                "city", Tone.PLAIN, square, self.tr("{name} has taken a city from {loser}."), **names
            )
        return None

    def _fought(self, event: events.Fought) -> LogLine:
        attacked = event.seat == self._own
        words = {
            (True, True): self.tr("You *beat* {name}, and lost {n}."),
            (True, False): self.tr("Your attack on {name} *failed*: {n} lost."),
            (False, True): self.tr("{name} *overran* your troops: {n} lost."),
            (False, False): self.tr("You *held off* {name}, and lost {n}."),
        }[attacked, event.won]
        lost = event.attackers_lost if attacked else event.defenders_lost
        name = self._seats[event.defender if attacked else event.seat].name
        tone = Tone.GOOD if attacked == event.won else Tone.WARNING
        return self._line("sword", tone, event.target, words, name=name, n="?" if lost is None else lost)
