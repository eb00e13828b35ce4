"""A server and three real windows, each on a host of its own, through an evening's mishaps."""

from tests.end_to_end.lan import Lan

BUDGET = "me.table.plan.research.gold"


def test_three_friends_find_the_server_and_lose_no_order_to_a_cut_link_or_a_killed_server(tmp_path):
    (tmp_path / "settings.toml").write_text('name = "The attic"')
    serve = ("attic", tmp_path / "server", "--config", tmp_path / "settings.toml")
    with Lan() as lan:
        lan.add_host("attic", 1, 2)
        lan.add_host("ann", 1)
        lan.add_host("bo", 2)
        lan.add_host("cy", 1, 2)
        server = lan.serve(*serve)
        everyone = ann, bo, cy = [lan.player(name.lower(), tmp_path, name) for name in ("Ann", "Bo", "Cy")]

        # Nobody types an address, and Cy, who hears the server on two networks, sees it once.
        ann("me.pick_server('The attic'), me.register(), me.create('Friday', seats=3, turn_seconds=600)")
        for guest in (bo, cy):
            guest("me.click('join'), me.wait_for_text('Friday')")
            assert guest("[name for name, _ in me.servers()]") == ["The attic"]
            guest("me.pick_server('The attic'), me.register(), me.join('Friday')")
        ann("me.start()")
        for player in everyone:
            player("me.wait_for_month(1), me.click('how_to_play_close'), me.open_tab('research')")

        # Bo's link is cut. He goes on planning, the others are ready, and the month waits for him.
        lan.cut("bo", 2)
        bo("me.slide('research_gold', 20), me.find('outage')")
        bo("me.slide('research_gold', 30)")
        ann("me.wait(lambda: not me.lobby.seats[1].connected), me.ready()")
        cy("me.ready()")
        lan.mend("bo", 2)
        bo("me.wait(lambda: not me.is_offline)")
        assert bo(f"me.month, {BUDGET}") == [1, 30]
        bo("me.end_month()")
        assert bo("me.table.view.ledger.research") == 30

        # Ann's order is acknowledged before the server dies, and Cy's is given while it is dead.
        ann("me.wait_for_month(2), me.slide('research_gold', 40), me.ready()")
        cy("me.wait_for_month(2), me.wait(lambda: me.lobby.seats[0].ready)")
        before = cy("me.lobby.seconds_left")
        server.kill()
        server.wait()
        cy("me.find('outage'), me.slide('research_gold', 50)")
        lan.serve(*serve)
        for player in everyone:
            player("me.wait(lambda: not me.is_offline and me.lobby.state == 'running')")
            player("me.wait(lambda: all(seat.connected for seat in me.lobby.seats))")
        assert before - 120 < cy("me.lobby.seconds_left") <= 600
        assert ann("me.lobby.seats[0].ready")
        bo("me.ready()")
        cy("me.ready()")
        paid = [player("me.wait_for_month(3) or me.table.view.ledger.research") for player in everyone]
        assert paid == [40, 30, 50]


def test_hosting_and_joining_work_with_no_network_and_no_ipv6(tmp_path):
    with Lan() as lan:
        lan.add_host("alone")
        lan.ip("alone", "-6", "address", "flush", "dev", "lo")
        lan.serve("alone", tmp_path / "server")
        ann = lan.player("alone", tmp_path, "Ann")
        ann("me.click('join'), me.wait_for_text('firewall')")
        assert ann("[name for name, _ in me.servers()]") == []
        ann("me.connect(' localhost '), me.register(), me.create('Alone', seats=1), me.start()")
