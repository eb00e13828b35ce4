from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale

from dragons_client.games.interface import Span, Tone
from dragons_client.games.talisman.log.battles import verdict
from dragons_client.games.talisman.log.news import read_events, worded
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.theme import art
from shared.games.talisman import events
from shared.games.talisman.view import Study
from shared.scenarios.flagship.events import RanksTold
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.tidings import ASSAULT, EVERY_KIND

READER = Reader(scene.view(), scene.WIZARDS)


def test_every_kind_of_event_is_worded_in_its_own_way():
    assert {type(event) for event in EVERY_KIND} == set(get_args(events.Event))
    tellings = [worded([event], READER) for event in EVERY_KIND]
    assert len({lines[0].text for lines in tellings}) == len(EVERY_KIND)
    for told in (line for lines in tellings for line in lines):
        assert not set("{}*") & set(told.text)
        assert "<svg" in art.svg_source(told.icon)


def test_routine_news_from_several_dragons_is_one_line():
    searches = [events.Clue(f"Dragon {n}", scene.MEADOW, "quiet") for n in range(5)]
    find = events.Clue("Skarn", scene.MEADOW, "near", 2, 0)
    assert [told.text for told in worded([*searches, find], READER)] == [
        "Skarn senses the first part close by.",
        "5 dragons searched in vain: no part is awake and hidden.",
    ]


def test_losses_are_told_before_gains_and_routine_last():
    happened = [
        events.DragonArrived("Skarn", scene.HOME),
        events.CityTaken("Thornby", scene.FREE_CITY, None),
        events.DragonSlain("Morgath", scene.MEADOW, 1),
    ]
    assert [told.link for told in worded(happened, READER)] == [scene.MEADOW, scene.FREE_CITY, scene.HOME]


def test_another_players_elimination_is_told_before_gains():
    happened = [events.CityTaken("Thornby", scene.FREE_CITY, None), events.PlayerOut(1, "no_dragons")]
    assert "is out of the game" in worded(happened, READER)[0].text


def test_ranks_that_were_never_apart_are_not_called_unchanged():
    opening, later = (worded([RanksTold(ranks, False)], READER)[0].text for ranks in ((1, 1), (1, 2)))
    assert opening == "The ranks are level. 2 share first place."
    assert later.startswith("The ranks are unchanged.")


def test_a_name_is_shown_as_typed_whatever_it_holds():
    name = "*{wizard}* <b>{0"
    [told] = worded([events.DragonArrived(name, scene.MEADOW)], READER)
    assert told.spans == (Span(name, Tone.NAME), Span(" has arrived, and stands guard."))


def test_events_from_a_newer_server_are_passed_over():
    woke = {"kind": "part_woke", "part": 1, "omen": "comet"}
    data = msgspec.json.encode(
        [{"kind": "eclipse"}, woke, {"kind": "player_out", "seat": 1, "cause": "ennui"}]
    )
    assert read_events(msgspec.Raw(data)) == [events.PartWoke(1)]


@pytest.mark.parametrize(
    ("seat", "city", "standing", "words"),
    [
        (0, "Thornby", (0,), "You won the battle for Thornby."),
        (0, "Thornby", (None,), "You lost the battle for Thornby."),
        (0, "Thornby", (0, 1), "The battle for Thornby is not yet decided."),
        (1, "Thornby", (0,), "The defence of Thornby was broken by Ada."),
        (1, "Thornby", (1,), "Thornby beat off an assault by Ada."),
        (0, None, (1,), "Skarn’s flight lost a battle against <b>Bo</b>."),
        (0, None, (), "Skarn’s flight fought <b>Bo</b>, and neither side held the field."),
        (2, "Thornby", (0,), "fought over Thornby, which lay undefended."),
    ],
)
def test_a_battle_is_judged_from_the_readers_side(seat, city, standing, words):
    reader = Reader(scene.view(seat=seat), scene.WIZARDS)
    assert verdict(replace(ASSAULT, city=city, standing=standing), reader).text.endswith(words)


def test_a_spell_that_strikes_several_dragons_in_one_place_is_one_line():
    struck = ("Ash", scene.MEADOW), ("Skarn", scene.MEADOW), ("Wyrm", scene.HOME)
    hits = [
        events.SpellSuffered(spell="wildfire", name="Wildfire", target=name, area=area)
        for name, area in struck
    ]
    assert [told.text for told in worded(hits, READER)] == [
        f"A rival has cast Wildfire on {QLocale().createSeparatedList(['Ash', 'Skarn'])}.",
        "A rival has cast Wildfire on Wyrm.",
    ]


@pytest.mark.parametrize(("energy", "advice"), [(0, "Choose a spell to study."), (50, "Stop its budget.")])
def test_wasted_research_asks_for_a_spell_only_while_one_is_left(energy, advice):
    study = Study(spell="mend", name="Mend", school="life", level=1, energy=energy, needed=50)
    reader = Reader(scene.view(studies=[study]), scene.WIZARDS)
    assert worded([events.ResearchWasted(gold=200, mana=0)], reader)[0].text.endswith(advice)


def test_a_spell_on_an_area_says_where():
    home = READER.view.city_at(scene.HOME).name
    beside = (scene.HOME[0] + 1, scene.HOME[1])
    casts = [events.SpellWorked("mist", "Mist", "", area) for area in (scene.HOME, beside)]
    assert [(told.text, told.link) for told in worded(casts, READER)] == [
        (f"Mist took effect at {home}.", scene.HOME),
        (f"Mist took effect beside {home}.", beside),
    ]


@pytest.mark.parametrize("news", [events.PartChangedHands(0, 0, "found"), events.PartWoke(1)])
def test_no_search_is_called_vain_in_the_month_that_a_part_is_found_or_wakes(news):
    assert worded([news, events.Clue("Skarn", scene.MEADOW, "quiet")], READER) == worded([news], READER)


def test_a_siphon_is_one_line_for_its_thief_and_for_its_victim():
    happened = [
        events.SpellWorked("siphon", "Siphon", "Thornby", scene.FREE_CITY),
        events.ManaStolen(1, 20),
        events.ManaStolen(0, 12),
        events.SpellSuffered("siphon", "Siphon", "Highgarth", scene.HOME),
    ]
    assert [told.text for told in worded(happened, READER)] == [
        "A rival’s Siphon has drained 12 mana from Highgarth.",
        "Your Siphon has drawn 20 mana from Thornby.",
    ]
