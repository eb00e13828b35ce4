"""Trade in a real window, by mouse and keyboard, against a real server process."""

from dragons_client.games.newworld.guide import trail
from shared.games.newworld.colonies.colony import Building, Colony
from shared.games.newworld.colonies.outlook import found_fault, known_country
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.colonies.yields import sites_for
from tests.end_to_end.games.newworld.colonist import (
    QUICK_RULES,
    choose,
    right_click,
    sit_down,
    square,
    start,
    unit_of,
)
from tests.end_to_end.player import Key, Player
from tests.end_to_end.server_process import ServerProcess


def harbour(view, anchorage):
    def takes_a_dock(area):
        colony = Colony(0, view.seat, "", area, (Building("centre", area),), 1, 1, Stores())
        return not found_fault(view, area) and sites_for(known_country(view), colony, "dock")

    return next(filter(takes_a_dock, view.chart.around(anchorage, 8)))


def test_a_player_sells_to_the_mother_country_every_turn_and_posts_an_offer(qtbot, tmp_path):
    rules = tmp_path / "quick.toml"
    rules.write_text(QUICK_RULES)
    with (
        ServerProcess(tmp_path / "server", arguments=["--rules", str(rules)]) as server,
        Player(qtbot, tmp_path, "Ann") as ann,
    ):
        sit_down(ann, server, tribes=0, bots=["idle"])
        start(ann)
        table = ann.table

        def play_until(reached):
            while not reached():
                assert ann.month < 14, ann.log()
                ann.end_month()

        anchorage = trail.anchorage(table.view, unit_of(ann, "ship"))
        right_click(ann, anchorage)
        play_until(lambda: unit_of(ann, "ship").area == anchorage)
        choose(ann, "settler")
        ann.click("mission_found")
        ann.click(ann.window, square(ann, harbour(table.view, anchorage)))
        ann.press(Key.Key_Return)
        play_until(lambda: table.view.colonies)

        ann.open_tab("trade")
        ann.wait_for_text("needs a dock")
        ann.click("trade_notice_button")
        ann.click("build_dock")
        ann.click("colony_best_site")
        play_until(lambda: table.view.colonies[0].best("dock"))
        ann.click("colony_trade")
        ann.click("trade_repeat")
        ann.click("trade_order")
        ann.click("trade_page_market")
        ann.click("trade_order")
        play_until(lambda: any("Crates have reached" in line for line in ann.log()))

        assert [trade.quantity for trade in table.view.trade.standing] == [20]
        assert [offer.quantity for offer in table.view.trade.offers] == [20]
        assert {crate.commodity for crate in table.view.trade.crates} == {"gold"}
