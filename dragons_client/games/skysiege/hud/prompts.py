"""What the player can do here and now, and what it costs, or why it cannot be done."""

from math import ceil

from PySide6.QtCore import QObject

from dragons_client.games.skysiege.holdings import next_roost, work_at
from dragons_client.games.skysiege.hud.notice import Notice, notice
from dragons_client.games.skysiege.keys import bound_keys, key_name
from dragons_client.games.skysiege.scene import Dragon, Scene
from dragons_client.games.skysiege.vocabulary import (
    SITE_ICONS,
    aim_of,
    breed_name,
    site_name,
    site_purpose,
    tower_name,
)
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.flight import site_at
from shared.games.skysiege.formulas import cost, may_start, mending, most_breath, price, worth
from shared.games.skysiege.view import WHOLE, WORKING, Own, Work


class Prompter(QObject):
    def prompts(self, scene: Scene) -> tuple[list[Notice], float | None]:
        """The nearest to the bars first, and how far the building under the dragon has come."""
        own, dragon = scene.moment.own, scene.own
        if own is None:
            return [], None
        if dragon is None or own.flight is None:
            return [self._wait(scene, own)], None
        site = site_at(scene.setting, own.flight.place, scene.moment.tick)
        if site is None:
            return [], None
        if own.flight.site not in (None, site):
            again = self.tr("Let go of {key}, and hold it again to use this site")
            return [notice("lock", again, key=key_name("use"))], None
        work = work_at(scene, site)
        found = [self._use(scene, own, dragon, site, work), self._trade(scene, own, dragon)]
        rising = work.built / WHOLE if work and work.team == dragon.team and work.built < WHOLE else None
        return [each for each in found if each], rising

    def reminder(self, scene: Scene) -> Notice:
        keys = self.tr("{thrust} flies, the mouse turns, {main} attacks, {use} builds")
        return notice("wing", keys, aim_of(scene.setting.terms), **bound_keys())

    def tag(self, scene: Scene) -> Notice | None:
        """A new dragon is hard to make out against its roost."""
        own = scene.moment.own
        if not (own and own.flight) or own.flight.hovers_at is None:
            return None
        return notice("wing", self.tr("Hold {key} to fly"), key=key_name("thrust"))

    def next_dragon(self, scene: Scene, own: Own) -> Notice:
        due = price(scene.setting, own.next_breed, own.unlocked)
        return notice(
            "dragon", self.tr("Next dragon: {breed}, {n} gold"), breed=breed_name(own.next_breed), n=due
        )

    def _wait(self, scene: Scene, own: Own) -> Notice:
        breed, due = breed_name(own.next_breed), price(scene.setting, own.next_breed, own.unlocked)
        if next_roost(scene) is None:
            return notice("warn", self.tr("*Your team has no roost to appear at*"))
        if own.gold + own.growth * own.wait * TICK >= due:
            soon = self.tr("{breed} takes wing in {n} s")
            return notice("hourglass", soon, breed=breed, n=max(1, ceil(own.wait * TICK)))
        detail = self.tr("Gold grows again when the wait is over.")
        if own.growth:
            detail = self.tr("About {n} s.").format(n=ceil((due - own.gold) / own.growth))
        if any(price(scene.setting, other, own.unlocked) < due for other in scene.setting.rules.breeds):
            detail += " " + self.tr("A cheaper breed flies sooner.")
        short = self.tr("*Waiting for gold:* {breed} costs {n} more")
        return notice("coin", short, detail, breed=breed, n=ceil(due - own.gold))

    def _use(self, scene: Scene, own: Own, dragon: Dragon, site: int, work: Work | None) -> Notice | None:
        kind = scene.setting.sky.sites[site].kind
        if work and work.team != dragon.team:
            held = self.tr("{site}: *the enemy holds it*")
            return notice("sword", held, self.tr("Bring it down to build here."), site=site_name(kind))
        if not work and not may_start(scene.setting.sky, site, dragon.team, scene.moment.holders()):
            why = self.tr("Only the team that holds its roost may build it.")
            return notice("lock", self.tr("{site}: *reserved*"), why, site=site_name(kind))
        if work and work.built == WHOLE:
            return self._visit(scene, own, dragon, work)
        rules, built = scene.setting.rules, work.built / WHOLE if work else 0
        left, detail = ceil(cost(rules, kind) * (1 - built)), site_purpose(kind)
        words = self.tr("{site}: hold {key} to build it for {n} gold")
        if dragon.flags & WORKING:
            words = self.tr("{site}: {share}% built, {n} gold to go")
        elif work:
            words = self.tr("{site}: hold {key} to finish it for {n} gold")
        if own.gold < 1:
            detail = self.tr("Your purse is empty: it rises only as fast as your gold grows.")
        elif own.gold < left and not dragon.flags & WORKING:
            detail += " " + self.tr("You can pay for a part.")
        if kind == "tower" and scene.setting.terms.towers_consume:
            tower = tower_name(rules.breeds[dragon.breed].tower)
            detail = self.tr("Finishing it consumes your dragon. It becomes: {tower}.").format(tower=tower)
        return notice(
            "hammer", words, detail, site=site_name(kind), key=key_name("use"), n=left, share=int(100 * built)
        )

    def _visit(self, scene: Scene, own: Own, dragon: Dragon, work: Work) -> Notice | None:
        assert own.flight
        rules, kind = scene.setting.rules, scene.setting.sky.sites[work.site].kind
        site, key = site_name(kind), key_name("use")
        repairs = ceil(mending(rules, kind, 1 - work.health / work.most_health))
        also = self.tr("That also mends it, for up to {n} gold.").format(n=repairs) if repairs else ""
        if kind == "village" and dragon.health < dragon.most_health:
            heal = self.tr("{site}: hold {key} to be healed")
            if own.flight.site == work.site:
                heal = self.tr("{site}: its helpers are healing you")
            return notice("heart", heal, also, site=site, key=key)
        if kind == "roost" and own.flight.breath < most_breath(rules, dragon.breed, dragon.relics) - 1:
            return notice("flame", self.tr("{site}: hold {key} to regain breath"), also, site=site, key=key)
        if repairs:
            empty = self.tr("Your purse is empty.") if own.gold < 1 else ""
            mend = self.tr("{site}: hold {key} to mend it for {n} gold")
            return notice("hammer", mend, empty, site=site, key=key, n=repairs)
        if kind == "roost":
            return None
        idle = (
            self.tr("{site}: you need no healing") if kind == "village" else self.tr("{site}: in good repair")
        )
        return notice(SITE_ICONS[kind], idle, site=site)

    def _trade(self, scene: Scene, own: Own, dragon: Dragon) -> Notice | None:
        if own.refund is None:
            return None
        words = self.tr("{key} trades in your dragon for {n} gold")
        if own.refund >= worth(scene.setting, dragon.breed):
            words = self.tr("{key} trades in your dragon for all its {n} gold")
        detail = "" if own.next_breed == dragon.breed else self.next_dragon(scene, own).text
        return notice("scales", words, detail, key=key_name("trade_in"), n=own.refund)
