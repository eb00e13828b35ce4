"""Leads a player past every screen and dialog, and stops at each so that a test can look it over.

The game has both scenarios, which only add to what is on show.
"""

from PySide6.QtWidgets import QApplication, QWidget

from tests.end_to_end.player import CONTROL, NO_MODIFIER, Key, Player

SHEETS = {
    "the log": (Key.Key_F9, NO_MODIFIER),
    "the chat": (Key.Key_F8, NO_MODIFIER),
    "the encyclopedia": (Key.Key_F12, NO_MODIFIER),
    "the report": (Key.Key_R, CONTROL),
    "the warnings": (Key.Key_W, CONTROL),
    "the dragons": (Key.Key_D, CONTROL),
    "the cities": (Key.Key_T, CONTROL),
    "the keys": (Key.Key_Slash, CONTROL),
}


def on_show(player):
    QApplication.processEvents()
    return [widget for widget in player.window.findChildren(QWidget) if widget.isVisible()]


def tour(qtbot, folder, name="Ann", size=(1366, 768)):
    """Yields the player and the place. The player, game, a city and a dragon are all called ``name``."""
    with Player(qtbot, folder, "host", size=size) as host, Player(qtbot, folder, "Bo", size=size) as bo:
        host.name = name
        yield from _way_in(host, bo, name)
        yield from _renaming(host, name)
        host.end_month(bo)
        host.press(Key.Key_F8)
        host.fill("chat_field", f"I am {name}")
        host.press(Key.Key_Return)
        host.press(Key.Key_Escape)
        for player in (host, bo):
            player.wait_for_log(f"I am {name}")
        yield from _game(host)
        for key in ("realm", "council"):
            bo.open_tab(key)
            yield bo, f"a rival's {key}"
        bo.leave()
        yield bo, "the list of games"


def _visit(player, button, place):
    player.click(button)
    player.find(place)
    yield player, place
    player.press(Key.Key_Escape)


def _way_in(host, bo, name):
    yield host, "the start page"
    yield from _visit(host, "settings", "settings_dialog")
    yield from _visit(host, "learn", "lesson_card")
    yield from _visit(host, "host_options", "host_card")
    yield from _visit(host, "join", "join_card")
    address = host.host()
    yield host, "the login"
    host.register()
    yield host, "the empty list of games"
    host.create(name, seats=3, bots=["idle"], turn_seconds=0, flagship=True, winter=True)
    bo.connect(address)
    bo.register()
    bo.join(name)
    host.fill("chat_field", name)
    host.press(Key.Key_Return)
    bo.wait(lambda: name in bo.find("chat_lines").toPlainText(), "the chat")
    yield host, "the host's lobby"
    yield bo, "a guest's lobby"
    host.start()
    bo.wait_for_month(1)
    yield host, "how to play"
    for player in (host, bo):
        player.click("how_to_play_close")
    yield host, "the briefing"
    for player in (host, bo):
        player.click("briefing_close")
    yield from _visit(host, "host_controls", "host_dialog")


def _renaming(player, name):
    table = player.table
    table.map.area_wanted.emit(table.view.home)
    player.fill("city_name", name)
    player.open_tab("map")
    table.map.quest_wanted.emit([table.view.dragons[0].id], None)
    player.fill("dragon_name", name)
    player.open_tab("map")
    yield player, "the map after renaming"


def _game(player):
    table = player.table
    for tab in table.tabs():
        player.open_tab(tab.key)
        yield player, tab.key
    table.map.area_wanted.emit(table.view.home)
    yield player, "the area"
    table.map.quest_wanted.emit([table.view.dragons[0].id], None)
    yield player, "the quest"
    player.open_tab("map")
    player.press(Key.Key_N)
    yield player, "a chosen dragon"
    yield from _visit(player, "menu", "menu_dialog")
    yield from _visit(player, "shields", "frame")
    for place, keys in (SHEETS | {"the ranks": (Key.Key_K, CONTROL)}).items():
        player.open_tab("map")
        before = set(on_show(player))
        player.press(*keys)
        player.wait(lambda before=before: set(on_show(player)) - before, place)
        yield player, place
        player.press(Key.Key_Escape)
