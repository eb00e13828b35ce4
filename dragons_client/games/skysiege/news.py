"""Which events are worth a line in the log, and their words. Other players' fights are left to the feed."""

from collections.abc import Callable

from dragons_client.games.game_time import game_time
from dragons_client.games.interface import LogLine, Tone
from dragons_client.games.live.herald import LiveHerald
from dragons_client.games.skysiege.holdings import is_trifle
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import (
    SITE_ICONS,
    relic_gift,
    relic_name,
    seat_name,
    site_name,
    team_name,
)
from shared.games.skysiege import events
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.events import Event
from shared.games.skysiege.view import Work


class Herald(LiveHerald[Event]):
    """Tells the scene's viewer, whose seat was a bot's before the tick ``since``. A place is a site."""

    def __init__(self, scene: Scene, tick: int, show: Callable[[int], None], since: int = 0) -> None:
        super().__init__(game_time(tick, TICK), show)
        self._scene = scene
        self._own = scene.moment.own.seat if scene.moment.own and tick >= since else None

    def attack(self, roost: Work) -> LogLine:
        left = str(max(1, 100 * roost.health // roost.most_health))
        words = self.tr("*Your roost is under attack:* {left}% left.")
        return self._named("warn", Tone.WARNING, roost.site, words, left=left)

    def _tell(self, event: Event) -> LogLine | None:
        scene = self._scene
        match event:
            case events.Joined():
                words = self.tr("{name} joins {team}.")
                return self._named("people", Tone.PLAIN, None, words, event.seat, team=team_name(event.team))
            case events.Slain() if self._own is not None and self._own in (event.seat, event.by):
                return self._slain(event)
            case events.Started() if self._is_roost(event.site) and event.team != scene.team:
                words = self.tr("{team} has *begun a roost*.")
                return self._named("hammer", Tone.WARNING, event.site, words, team=team_name(event.team))
            case events.Finished():
                return self._finished(event)
            case events.Razed() if not is_trifle(scene, event):
                return self._razed(event)
            case events.Abandoned() if event.team == scene.team:
                words = self.tr("{site} *lost*: nobody finished it.")
                return self._named("hourglass", Tone.WARNING, event.site, words)
            case events.RelicAppeared():
                words = self.tr("*A relic* has appeared: {relic}.")
                return self._named("gem", Tone.MAGIC, event.site, words, relic=relic_name(event.relic))
            case events.RelicTaken():
                words, gift = (
                    self.tr("{name} took the *{relic}*."),
                    relic_gift(scene.setting.rules, event.relic),
                )
                if event.seat == self._own:
                    words = self.tr("*{relic}:* {gift}.")
                relic = relic_name(event.relic)
                return self._named("gem", Tone.MAGIC, None, words, event.seat, relic=relic, gift=gift)
        return None

    def _slain(self, event: events.Slain) -> LogLine:
        if event.seat != self._own:
            words = self.tr("You *slew* {name}: {n} gold.")
            return self._named("sword", Tone.GOOD, None, words, event.seat, n=event.bounty)
        words = self.tr("{name} *slew you*.")
        if event.cause == "sun":
            words = self.tr("*The sun* burnt you.")
        elif event.cause == "tower" or event.by is None:
            words = self.tr("*A tower* shot you down.")
        return self._named("skull", Tone.WARNING, None, words, event.by)

    def _finished(self, event: events.Finished) -> LogLine | None:
        kind, is_ours = self._scene.setting.sky.sites[event.site].kind, event.team == self._scene.team
        if event.seat == self._own and event.consumed:
            words = self.tr("Your dragon has *become a tower*.")
        elif event.seat == self._own:
            words = self.tr("{site} *finished* by you.")
        elif kind == "roost" and not is_ours:
            words = self.tr("{team} has *a new roost*.")
            return self._named("egg", Tone.WARNING, event.site, words, team=team_name(event.team))
        elif is_ours and kind != "tower":
            words = self.tr("{site} *finished* by {name}.")
        else:
            return None
        return self._named(SITE_ICONS[kind], Tone.GOOD, event.site, words, event.seat)

    def _razed(self, event: events.Razed) -> LogLine | None:
        is_roost = self._is_roost(event.site)
        if event.team == self._scene.team:
            words = self.tr("{site} *lost*.") if event.by is None else self.tr("{site} *lost* to {name}.")
            return self._named("warn" if is_roost else "flame", Tone.WARNING, event.site, words, event.by)
        if event.by is not None and event.by == self._own:
            words = self.tr("{site} *razed* by you: {n} gold.")
            return self._named("flame", Tone.GOOD, event.site, words, n=event.bounty)
        if is_roost:
            words = self.tr("{team} has *lost a roost*.")
            return self._named("crown", Tone.GOOD, event.site, words, team=team_name(event.team))
        return None

    def _is_roost(self, site: int) -> bool:
        return self._scene.setting.sky.sites[site].kind == "roost"

    def _named(
        self,
        icon: str,
        stress: Tone,
        at: int | None,
        words: str,
        seat: int | None = None,
        **values: str | int,
    ) -> LogLine:
        scene = self._scene
        if at is not None:
            values["site"] = site_name(scene.setting.sky.sites[at].kind)
        if seat is not None:
            values["name"] = seat_name(scene, seat)
        return self._line(icon, stress, at, words, **values)
