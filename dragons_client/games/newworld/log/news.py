"""Reads a turn's events, and words them with the gravest first and with repeats folded into one line."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any

import msgspec

from dragons_client.games.newworld.battle import news as battles
from dragons_client.games.newworld.colonies import news as colonies
from dragons_client.games.newworld.diplomacy import news as diplomacy
from dragons_client.games.newworld.log import calendar
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.map import news as discoveries
from dragons_client.games.newworld.scenarios import news as scenarios
from dragons_client.games.newworld.trade import news as trade
from dragons_client.games.newworld.tribes import news as neighbours
from dragons_client.games.newworld.units import news as missions
from dragons_client.games.turns.entry import Entry, known_events
from dragons_client.scenarios.flagship import news as flagship_news
from shared.games.newworld import events
from shared.games.newworld.battle import events as war
from shared.games.newworld.colonies import events as works
from shared.games.newworld.diplomacy import events as treaties
from shared.games.newworld.events import Event
from shared.games.newworld.tribes import events as tribes
from shared.scenarios.flagship import events as flagship

_EVENT: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
_WORDINGS: dict[type[Event], Callable[[Any, Reader], Entry]] = {
    events.GameEnded: calendar.game_ended,
    flagship.FlagshipFell: flagship_news.fell,
    flagship.SpoilsGained: scenarios.spoils,
    flagship.FlagshipNamed: flagship_news.named,
    flagship.FlagshipLeashed: flagship_news.leashed,
    events.PlayerOut: calendar.player_out,
    events.GameBegan: calendar.began,
    events.StandingChanged: diplomacy.standing_changed,
    treaties.TreatyChanged: diplomacy.treaty_changed,
    treaties.IndependenceChanged: diplomacy.independence_changed,
    treaties.ColonySacked: diplomacy.colony_sacked,
    treaties.RoyalArmyMoved: diplomacy.army_moved,
    war.ColonyFell: battles.colony_fell,
    tribes.VillageTaken: neighbours.village_taken,
    war.BattleFought: battles.fought,
    war.UnitsLost: battles.units_lost,
    war.AssaultWaits: battles.assault_waits,
    works.ColonyHungry: colonies.hungry,
    works.ColonyFounded: colonies.founded,
    events.LandmarkFound: discoveries.landmark_found,
    events.ColonySighted: discoveries.colony_sighted,
    tribes.TribeMet: neighbours.tribe_met,
    tribes.TribeConverted: neighbours.tribe_converted,
    tribes.TribeForgave: neighbours.tribe_forgave,
    tribes.TurnedBack: neighbours.turned_back,
    events.Thwarted: missions.thwarted,
    events.OrderFailed: missions.failed,
    works.JobDropped: colonies.job_dropped,
    works.LandProspected: colonies.prospected,
    works.UnitRecruited: colonies.recruited,
    works.ColonyFull: colonies.full,
    events.Arrived: missions.arrived,
    works.BuildingRaised: colonies.raised,
    works.BuildingDemolished: colonies.demolished,
    flagship.RanksTold: flagship_news.ranks,
    **trade.WORDINGS,
}
"""Among news of equal weight, this is the order of telling."""

_ALIKE: dict[type[Event], Callable[[Any], Hashable]] = {
    events.Arrived: lambda event: None,
    events.OrderFailed: lambda event: event.reason,
    events.Thwarted: lambda event: event.other,
    tribes.TurnedBack: lambda event: event.tribe,
    war.UnitsLost: lambda event: (event.seat, event.area),
    works.BuildingRaised: lambda event: (event.colony, event.building == "centre"),
    works.BuildingDemolished: lambda event: event.colony,
    works.UnitRecruited: lambda event: event.colony,
    works.LandProspected: lambda event: event.colony,
    works.JobDropped: lambda event: (event.colony, event.reason),
    **trade.ALIKE,
}
"""What events of a kind must share to be told in one line. Their wordings take lists."""


def read_events(data: msgspec.Raw) -> list[Event]:
    return known_events(data, _EVENT)


def worded(happened: Iterable[Event], reader: Reader, warnings: Iterable[Entry] = ()) -> list[Entry]:
    """``warnings`` are of what is to come, and take their place among the news by weight."""
    kinds = list(_WORDINGS)
    happened = scenarios.without_repeats(list(happened))
    groups: dict[tuple[type[Event], Hashable], list[Event]] = defaultdict(list)
    for index, event in enumerate(sorted(happened, key=lambda event: kinds.index(type(event)))):
        kind = type(event)
        groups[kind, _ALIKE[kind](event) if kind in _ALIKE else index].append(event)
    told = [
        _WORDINGS[kind](group if kind in _ALIKE else group[0], reader) for (kind, _), group in groups.items()
    ]
    return sorted([*told, *warnings], key=lambda each: each.weight)
