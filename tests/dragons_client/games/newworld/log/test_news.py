from typing import get_args

import msgspec
import pytest

from dragons_client.games.interface import Tone
from dragons_client.games.newworld.log.filing import filing
from dragons_client.games.newworld.log.news import read_events, worded
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import refusal
from dragons_client.games.turns.entry import Weight
from shared.games.newworld import events
from shared.games.newworld.battle import events as war
from shared.games.newworld.battle.record import Army, Fighter, Record
from shared.games.newworld.colonies import events as works
from shared.games.newworld.colonies.colony import Assay, Build, Prospect
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy import events as treaties
from shared.games.newworld.tribes import events as tribes
from shared.games.newworld.units.moves import SPENT
from shared.resources import resource
from shared.scenarios.flagship import events as flagship
from shared.scenarios.flagship.sight import Fall
from tests.dragons_client.games.newworld.scenes import Scene, seats
from tests.dragons_client.games.newworld.trade.samples import TRADE_SAMPLES
from tests.dragons_server.games.newworld.builder import RULES, world_of

HERE, THERE = (3, 3), (4, 3)
READER = Reader(Scene(world_of()).view, seats(2))


def battle(attacker, winner, place=None):
    armies = tuple(Army((Fighter("infantry", 1),), seat=seat) for seat in (attacker, 1 - attacker))
    return war.BattleFought(HERE, place, Record(armies, (), winner, "wiped_out", ()))


SAMPLES = [
    *TRADE_SAMPLES,
    (events.GameBegan(HERE), "unknown continent"),
    (events.OrderFailed(1, "settler", HERE, SPENT), f"Settler could not go on. {refusal(SPENT)}"),
    (events.Arrived(1, "ship", HERE), "Ship has arrived"),
    (events.Thwarted(1, "leader", HERE, 1), "Henrik barred the way for Leader"),
    (events.LandmarkFound("peak", HERE, 15, True), "a high peak, for 15 points. Click to name it."),
    (events.ColonySighted("Fairhaven", HERE, 1), "Fairhaven, a colony of Henrik"),
    (events.StandingChanged(1, "war_received"), "Henrik has declared war on you"),
    (events.StandingChanged(1, "peace_asked"), "Henrik asks for peace"),
    (treaties.TreatyChanged(1, "offered", 1), "Henrik offers a treaty: Trade pact"),
    (treaties.TreatyChanged(1, "refused", 0), "Henrik has refused your offer."),
    (treaties.IndependenceChanged(0, "lost"), "lose 250 points"),
    (treaties.RoyalArmyMoved("landed", HERE, "Ashby", 8), "8 strong, and marches on Ashby"),
    (treaties.ColonySacked("Ashby", HERE, Stores(gold=9)), "sacked Ashby, and taken: Gold 9"),
    (flagship.FlagshipNamed(1, "Halcyon", HERE), "Halcyon is your flagship"),
    (flagship.FlagshipLeashed("Halcyon", HERE), "pulled Halcyon back"),
    (flagship.FlagshipFell(Fall(3, 1, 9, "Halcyon", "destroyed", 0, 50)), "You inherit 50%"),
    (flagship.SpoilsGained(1, {"units": 0, "wood": 7}), "from Henrik: Wood 7."),
    (flagship.RanksTold((1, 1), False), "2 share first place"),
    (events.PlayerOut(0), "You are out"),
    (events.PlayerOut(1), "Henrik is out"),
    (events.GameEnded("limit", (1,)), "Victory goes to Henrik"),
    (battle(0, 0), "You won a battle against Henrik"),
    (battle(1, 0), "You lost a battle against Henrik"),
    (battle(0, 1, "Fairhaven"), "You lost the battle for Fairhaven"),
    (battle(1, 1, "Ashby"), "Ashby beat off an assault by Henrik"),
    (war.AssaultWaits("Fairhaven", HERE, 3), "waits for 3 more units"),
    (war.UnitsLost(0, HERE, (("infantry", 1),) * 2, 1), "You have lost: Infantry ×2"),
    (war.UnitsLost(1, HERE, (("cavalry", 2),), 0), f"You gain {2 * RULES.points.level_destroyed} points"),
    (war.ColonyFell("Ashby", HERE, 0, 1, False), "Henrik has taken Ashby"),
    (war.ColonyFell("Fairhaven", HERE, 1, 0, True), "You have razed Fairhaven"),
    (tribes.TribeMet("Oru", HERE, "hostile"), "They defend their range"),
    (tribes.TurnedBack("Oru", HERE, 1), "The Oru led your party out"),
    (tribes.VillageTaken("Oru", HERE, 40), "You take 40 gold"),
    (tribes.TribeConverted("Oru", HERE, "Ashby"), "joined the church of Ashby"),
    (tribes.TribeForgave("Oru", HERE), "no longer hold your attack"),
    (works.ColonyFounded("Ashby", HERE), "Ashby is founded"),
    (works.BuildingRaised("Ashby", HERE, "centre", 2), "Ashby has grown to level 2"),
    (works.BuildingDemolished("Ashby", HERE), "pulled down a building"),
    (works.UnitRecruited("Ashby", HERE, "cavalry", 2), "recruited: Cavalry (level 2)"),
    (works.LandProspected("Ashby", HERE, ()), "found no gold"),
    (works.LandProspected("Ashby", HERE, (Assay(HERE, 2),)), "found a site for a mine"),
    (works.JobDropped("Ashby", HERE, Build(HERE, "mill"), SPENT), "struck from its queue: Mill"),
    (works.JobDropped("Ashby", HERE, Prospect(HERE), SPENT), "struck from its queue: Prospecting"),
    (works.ColonyHungry("Ashby", HERE, 12), "lacking for 12 of its people"),
    (works.ColonyFull("Ashby", HERE), "needs housing"),
]


def test_every_kind_of_event_has_a_sample():
    assert {type(event) for event, _ in SAMPLES} == set(get_args(events.Event))


@pytest.mark.parametrize(("event", "words"), SAMPLES)
def test_an_event_is_told_in_words_with_an_icon_and_a_link(event, words):
    (told,) = worded([event], READER)
    assert words in told.text
    assert resource("art", "icons", f"{told.icon}.svg").exists()
    assert told.link is not None


def test_like_news_of_one_colony_is_one_line():
    built = [("Ashby", HERE, "farm"), ("Ashby", THERE, "farm"), ("Bray", (9, 9), "mill")]
    told = worded([works.BuildingRaised(*each, 1) for each in built], READER)
    assert [each.text for each in told] == ["Ashby has built: Farm ×2.", "Bray has built: Mill."]


def test_the_gravest_news_comes_first():
    weights = [told.weight for told in worded([event for event, _ in reversed(SAMPLES)], READER)]
    assert weights == sorted(weights)
    assert (weights[0], weights[-1]) == (Weight.LOSS, Weight.ROUTINE)


def test_a_name_can_stress_and_fill_in_nothing():
    (told,) = worded([works.ColonyFull("*{colony}*", HERE)], READER)
    assert (told.spans[0].text, told.spans[0].tone) == ("*{colony}*", Tone.NAME)


def test_a_battle_is_also_filed_under_battles_and_dated_by_the_turn_resolved():
    line = filing().news(worded([battle(0, 0)], READER)[0], 8, print)
    assert ([topic.title for topic in line.topics], line.when, line.turn) == (["Gains", "Battles"], "T7", 8)


def test_an_event_of_an_unknown_kind_is_left_out():
    data = msgspec.json.encode([{"type": "comet"}, events.PlayerOut(1)])
    assert read_events(msgspec.Raw(data)) == [events.PlayerOut(1)]
