from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.net.address import Address
from dragons_client.net.discovery import Found
from dragons_client.shell.start.page import StartPage

ATTIC, CELLAR = (Found(name, name, (Address(name),), (), 0) for name in ("attic", "cellar"))


def test_enter_with_no_address_picks_a_server_only_if_it_is_the_only_one(qtbot):
    page, picked = StartPage(looking=True), []
    qtbot.addWidget(page)
    page.server_picked.connect(picked.append)
    for servers in ([ATTIC, CELLAR], [CELLAR]):
        page.show_servers(servers)
        qtbot.keyClick(page.join.address, Qt.Key.Key_Return)
    assert picked == [CELLAR]


def test_a_card_grows_to_hold_a_long_problem(qtbot):
    window, page = QWidget(), StartPage(looking=False)
    qtbot.addWidget(window)
    page.setParent(window)
    page.resize(1366, 768)
    page.host.problem.setText("The file was damaged. " * 12)
    page.show_card(page.host)
    window.show()
    assert page.host.height() >= page.host.heightForWidth(page.host.width()) > page.host.HEIGHT
