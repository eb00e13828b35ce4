"""Truces and gifts, ordered in the council and played out by the engine."""

from tests.dragons_client.games.talisman.dealing import end_month, sit
from tests.dragons_server.games.talisman.builder import Tiny


def test_a_truce_is_asked_accepted_and_broken_with_the_notice_that_the_council_states(qtbot):
    tiny = Tiny().month({}, {"peace": [0]})
    sitting = sit(qtbot, tiny, "council")
    assert sitting.badges["council"]
    sitting.click("truce")
    assert not sitting.badges["council"]
    end_month(sitting, tiny)
    assert sitting.find("truce_state").text() == "Truce"
    sitting.click("truce")
    for state in ("Truce ending", "At war"):
        end_month(sitting, tiny)
        assert sitting.find("truce_state").text() == state


def test_an_offer_that_is_not_taken_up_is_told_of_once(qtbot):
    tiny, told = Tiny(), []
    sitting = sit(qtbot, tiny, "council")
    sitting.click("truce")
    for _ in range(3):
        end_month(sitting, tiny)
        told.append(sum("has not accepted your truce" in line.text for line in sitting.log))
    assert told == [0, 1, 1]


def test_an_ignored_offer_loses_its_badge_and_can_still_be_accepted(qtbot):
    tiny, badges = Tiny().month({}, {"peace": [0]}), []
    sitting = sit(qtbot, tiny, "council")
    for _ in range(3):
        end_month(sitting, tiny)
        badges.append(sitting.badges["council"])
    assert badges == [True, True, False]
    sitting.click("truce")
    end_month(sitting, tiny)
    assert sitting.find("truce_state").text() == "Truce"


def test_gifts_arrive_unless_they_are_taken_back(qtbot):
    tiny = Tiny()
    sitting, egg = sit(qtbot, tiny, "council"), tiny.view().eggs[0]
    for button in ("give_gold", "give_piece", "gift_back", "give_gold"):
        sitting.click(button)
    end_month(sitting, tiny)
    assert egg.id in {each.id for each in tiny.view(1).eggs}
    assert tiny.view(1).ledger.dealings == sitting.find("gift_gold").value()


def test_an_egg_that_is_given_away_leaves_the_rack(qtbot):
    sitting = sit(qtbot, Tiny(), "council")
    sitting.click("give_piece")
    sitting.table.open_tab("eggs")
    assert not sitting.find("rack_keen").isEnabled()


def test_cold_eggs_of_one_breed_share_a_row_among_the_gifts(qtbot):
    tiny = Tiny()
    tiny.realms[0].eggs.clear()
    for _ in range(3):
        tiny.egg()
    sitting = sit(qtbot, tiny, "council")

    def eggs():
        return [entry.detail for entry in sitting.find("gift_pieces").entries if entry.emblem == "egg"]

    assert eggs() == ["One of 3 in the rack"]
    sitting.click("give_piece")
    sitting.click("give_piece")
    assert eggs() == ["The last in the rack"]
    assert len({gift.piece for gift in sitting.table.plan.gifts}) == 2


def test_the_gift_of_a_dragon_is_warned_of_until_a_truce_is_agreed(qtbot):
    tiny = Tiny()
    dragon = tiny.dragon(0)
    sitting = sit(qtbot, tiny.month({}, {"peace": [0]}), "council")
    warning, pieces = sitting.find("gift_warning"), sitting.find("gift_pieces")
    assert warning.isHidden()
    pieces.setCurrentRow([entry.key for entry in pieces.entries].index(dragon.id))
    assert not warning.isHidden()
    sitting.click("give_piece")
    assert not warning.isHidden()
    sitting.click("truce")
    assert warning.isHidden()
