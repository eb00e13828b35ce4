from PySide6.QtCore import Qt

from shared.games.talisman.plan import Research
from shared.games.talisman.view import Ledger
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.sitting import Sitting


def realm(qtbot, **changes):
    table = Sitting(qtbot, scene.view(**changes)).table
    table.open_tab("realm")
    return table


def test_the_ledger_shows_last_month_line_by_line_beside_the_forecast(qtbot):
    ledger = realm(qtbot, ledger=Ledger(400, 300, 90, 40, 0, 70), research=Research(gold=30)).realm.ledger
    assert [line.text() for line in ledger.past] == ["400", "+300", "−90", "−40", "0", "−70", "0", "500", "0"]
    assert (ledger.coming[0].text(), ledger.coming[5].text()) == ("500", "−30")
    assert not ledger.coming[-1].isVisible()


def test_bills_that_cannot_be_paid_get_a_line(qtbot):
    assert realm(qtbot, gold=0, research=Research(gold=300)).realm.ledger.coming[-1].isVisible()


def test_the_shares_are_of_what_the_player_knows(qtbot):
    estate = realm(qtbot, known_dragons=[scene.rival(9, scene.MEADOW, seen=1)]).realm.estate
    assert (estate.city_share[1].text(), estate.dragon_share[1].text()) == ("33%", "75%")


def test_a_click_on_a_city_opens_its_area(qtbot):
    table = realm(qtbot)
    cities = table.realm.cities
    with qtbot.waitSignal(table.realm.area_wanted) as wanted:
        qtbot.mouseClick(
            cities.viewport(), Qt.MouseButton.LeftButton, pos=cities.visualItemRect(cities.item(0)).center()
        )
    assert tuple(wanted.args[0]) == scene.HOME
    assert table.area.isVisible()
