"""Reads a month's events, and words them with the gravest first."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from dragons_client.games.talisman.log import battles, dealings, dragons, hunt, magic, realm
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.log.repeats import folded
from dragons_client.games.talisman.scenarios import news as scenarios
from dragons_client.games.turns.entry import Entry, known_events
from dragons_client.scenarios.flagship import news as flagship_news
from shared.games.talisman import events
from shared.games.talisman.events import Event
from shared.scenarios.flagship import events as flagship
from shared.scenarios.winter import events as winter

_EVENT: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
_WORDINGS: dict[type[Event], Callable[[Any, Reader], Entry | list[Entry]]] = {
    flagship.FlagshipFell: flagship_news.fell,
    flagship.SpoilsGained: scenarios.spoils,
    flagship.FlagshipNamed: flagship_news.named,
    flagship.FlagshipLeashed: flagship_news.leashed,
    events.PlayerOut: realm.player_out,
    events.GameBegan: realm.began,
    events.CityLost: realm.lost,
    events.CityRebelled: realm.rebelled,
    events.HomeRestless: realm.home_restless,
    events.TreasuryDry: realm.treasury_dry,
    events.CityTaken: realm.taken,
    events.AssaultBarred: realm.assault_barred,
    events.CityFounded: realm.founded,
    events.Battle: battles.battle,
    events.DragonSlain: dragons.slain,
    events.DragonDeserted: dragons.deserted,
    events.DragonHungry: dragons.hungry,
    events.DragonFled: dragons.fled,
    events.EggHatched: dragons.hatched,
    events.DragonGrew: dragons.grew,
    events.DragonArrived: dragons.arrived,
    events.GoalMoved: dragons.goal_moved,
    events.PartChangedHands: hunt.changed_hands,
    events.TwoPartsHeld: hunt.two_parts_held,
    events.Deadlock: hunt.deadlock,
    events.PartWoke: hunt.woke,
    events.Rumour: hunt.rumour,
    events.Clue: hunt.clue,
    events.VaultUsed: hunt.vault_used,
    events.SpellLearned: magic.learned,
    events.SpellSuffered: magic.suffered,
    events.SpellFizzled: magic.fizzled,
    events.SpellWorked: magic.worked,
    events.ResearchWasted: magic.wasted,
    events.ManaStolen: magic.mana_stolen,
    events.RealmRead: magic.realm_read,
    events.PartDivined: hunt.divined,
    events.DragonEnthralled: dragons.enthralled,
    events.DragonReborn: dragons.reborn,
    events.DragonTurnedBack: dragons.turned_back,
    events.QuarryLost: dragons.quarry_lost,
    events.DragonRested: dragons.rested,
    events.TruceChanged: dealings.truce_changed,
    events.GiftGiven: dealings.gift_given,
    events.VisitorCame: dealings.visitor_came,
    events.EggBought: dealings.egg_bought,
    winter.WinterForetold: scenarios.foretold,
    winter.HearthsFailed: scenarios.hearths_failed,
    winter.FrostAdvanced: scenarios.advanced,
    winter.FrostBit: scenarios.bit,
    flagship.RanksTold: flagship_news.ranks,
}
"""Among news of equal weight, this is the order of telling."""


def read_events(data: msgspec.Raw) -> list[Event]:
    return known_events(data, _EVENT)


def worded(happened: Iterable[Event], reader: Reader, warnings: Iterable[Entry] = ()) -> list[Entry]:
    """``warnings`` are of what is to come, and take their place among the news by weight."""
    kinds = list(_WORDINGS)
    thefts, rest = _thefts(_without_stale_searches(list(happened)), reader)
    entries, singles = folded(sorted(rest, key=lambda event: kinds.index(type(event))))
    for event in singles:
        lines = _WORDINGS[type(event)](event, reader)
        entries += lines if isinstance(lines, list) else [lines]
    return sorted([*entries, *thefts, *warnings], key=lambda told: told.weight)


def _without_stale_searches(happened: list[Event]) -> list[Event]:
    """That no part lay hidden is no news beside word that one was found, or has woken since."""
    if not any(isinstance(event, events.PartWoke | events.PartChangedHands) for event in happened):
        return happened
    return [event for event in happened if not (isinstance(event, events.Clue) and event.sign == "quiet")]


def _thefts(happened: list[Event], reader: Reader) -> tuple[list[Entry], list[Event]]:
    """Joins stolen mana to its spell, which the victim hears of just after, and the thief just before."""
    lines, joined = [], set()
    for index, event in enumerate(happened):
        if isinstance(event, events.ManaStolen):
            suffered = event.seat == reader.view.seat
            beside = index + 1 if suffered else index - 1
            cast = happened[beside] if 0 <= beside < len(happened) else None
            if isinstance(cast, events.SpellSuffered | events.SpellWorked):
                lines.append(magic.siphoned(cast, event))
                joined |= {index, beside}
    return lines, [event for index, event in enumerate(happened) if index not in joined]
