"""What a player at New World does by mouse, and a map and rules that make a game short."""

from PySide6.QtCore import Qt

from tests.end_to_end.server_process import ADDRESS

MAP_CODE = "K7M2QX-32x32-30-0"
QUICK_RULES = """
game = "newworld"
start.aboard = ["settler", "explorer"]
units.explorer = { moves = 300, sight = 12 }
units.cavalry.moves = 300
colonies.first_stores = { gold = 500, metals = 200, wood = 300, crops = 200 }

[battle]
least_militia = 1
militia_a_centre_level = 0
arms.cavalry = { health = 30, shots = 9, aim = 80 }
"""


def sit_down(player, server, **options):
    player.connect(f"{ADDRESS}:{server.port}")
    player.register()
    player.create("Westward", seats=2, game="newworld", turn_seconds=0, map_code=MAP_CODE, **options)


def start(player):
    player.start()
    player.click("how_to_play_close")


def unit_of(player, kind):
    return next(unit for unit in player.table.map.roster.view.units if unit.kind == kind)


def row_of(player, kind):
    tree = player.table.map.tree
    return tree.viewport().mapTo(player.window, tree.rect_of(unit_of(player, kind).id).center())


def choose(player, kind):
    player.click(player.window, row_of(player, kind))
    assert player.table.map.chosen == [unit_of(player, kind).id]


def square(player, area):
    screen = player.table.map
    screen.centre_on(area)
    return screen.land.mapTo(player.window, screen.land.camera.middle(area).toPoint())


def right_click(player, area):
    player.click(player.window, square(player, area), Qt.MouseButton.RightButton)
