"""Where the land and the sea are worked, from level 1 to 4."""

from dragons_client.games.newworld.drawing.carpentry import (
    BRICK,
    DARK,
    LAMP,
    LOGS,
    PLASTER,
    SHINGLES,
    SLATE,
    STONE,
    THATCH,
    TILES,
    TIMBER,
    WHITEWASH,
    Carpenter,
    shaded,
)

_WHEAT, _GREENS, _SOIL = "#E9C55A", "#6FA548", "#9A6C3E"


def farm(draw: Carpenter, level: int) -> None:
    """Two squares by two. More of it is sown at each level."""
    draw.yard(58, 66, 56, 34)
    _field(draw, _WHEAT, 112, 28, 78, 68)
    _field(draw, _GREENS if level > 1 else _SOIL, 14, 108, 80, 78)
    _field(draw, _WHEAT if level > 2 else _SOIL, 104, 108, 84, 36)
    _field(draw, _GREENS if level != 2 else _WHEAT, 102, 150, 84, 36)
    if level == 4:
        draw.tower(WHITEWASH, SHINGLES, 78, 56, 17, 38, 10)
        for x, y in ((17, -14), (14, 17), (-17, 14), (-14, -17)):
            draw.shape(WHITEWASH, (86, 20), (86 + x, 20 + y), (86 + x - y * 0.4, 20 + y + x * 0.4), ink=0.9)
        draw.oval(TIMBER, 86, 20, 2, 2)
    if level > 1:
        draw.gable("#B5432E", SHINGLES, 14, 56, 32, 18 + level * 2, 20)
        draw.box(TIMBER, 22, 56, 16, 15)
        draw.line(WHITEWASH, 1, (22, 56), (38, 41), (22, 41), (38, 56))
    draw.chimney(56, 58 if level < 3 else 48)
    draw.hall(LOGS if level == 1 else PLASTER, THATCH, 40, 88, 44, 17 if level < 3 else 27, 14)
    draw.front(40, 88, 44, 1 if level < 3 else 2)
    for x, y in ((14, 84), (24, 94), (8, 98))[:level]:
        draw.arch(_WHEAT, x, y, 13, 14)
        draw.line(TIMBER, 0.6, (x + 2, y - 6), (x + 11, y - 6), opacity=0.6)
    draw.fence((8, 192), (92, 192))
    draw.fence((104, 192), (186, 192))


def _field(draw: Carpenter, crop: str, x: float, y: float, wide: float, deep: float) -> None:
    ground = "#7F6A36" if crop == _GREENS else crop
    draw.shape(
        ground, (x + 3, y), (x + wide + 3, y + 1), (x + wide - 2, y + deep), (x - 3, y + deep - 1), ink=0.8
    )
    for row in range(7, int(deep) - 1, 8):
        left = x + 6 - row * 6 / deep
        draw.line(TIMBER, 1.1, (left, y + row), (left + wide - 6, y + row + 1), opacity=0.4)
        for plant in range(3, int(wide) - 7, 8 if crop == _GREENS else 4):
            at, foot = left + plant, y + row
            if crop == _GREENS:
                draw.oval(crop, at + 1, foot - 1.5, 3.3, 2.7, 0.5)
            elif crop == _WHEAT:
                draw.line("#A87A22", 0.7, (at, foot), (at + 0.8, foot - 4))
                draw.line("#FFF0B0", 1.5, (at + 0.8, foot - 4), (at + 1.3, foot - 6))


def metal_mine(draw: Carpenter, level: int) -> None:
    _mine(draw, level, "#9A98A0", "#66788F")


def gold_mine(draw: Carpenter, level: int) -> None:
    _mine(draw, level, "#C98F4E", "#FFD23C")
    for x, y in ((24, 56), (58, 50), (42, 38)):
        draw.line(LAMP, 1.6, (x - 4, y + 3), (x, y), (x + 2, y + 2), (x + 6, y - 2))
    for x, y in ((74, 68), (33, 40), (88, 80)):
        draw.line("#FFFFFF", 1, (x - 3.5, y), (x + 3.5, y))
        draw.line("#FFFFFF", 1, (x, y - 3.5), (x, y + 3.5))


def _mine(draw: Carpenter, level: int, rock: str, ore: str) -> None:
    draw.yard()
    if level > 1:
        top = 38 - level * 6
        draw.beam((60, 66), (70, top), (84, 66))
        draw.beam((64, 48), (78, 48), (60, 66), width=1.2)
        draw.wheel(70, top, 6 + level)
    draw.shape(rock, (5, 76), (13, 52), (24, 44), (33, 29), (48, 27), (62, 44), (76, 74), (44, 79))
    draw.shape(shaded(rock), (48, 27), (62, 44), (76, 74), (58, 77), (54, 52), (45, 41), ink=0.7)
    draw.line(DARK, 0.7, (24, 44), (28, 50), opacity=0.6)
    draw.box(DARK, 27, 78, 21, 21)
    draw.beam((26, 78), (27, 56), (48, 56), (49, 78), width=3)
    for sleeper in range(3):
        draw.line(TIMBER, 1.6, (30 - sleeper * 2, 81 + sleeper * 5), (46 + sleeper, 81 + sleeper * 5))
    draw.line("#474B55", 1.2, (33, 76), (28, 94))
    draw.line("#474B55", 1.2, (42, 76), (45, 94))
    draw.heap(ore, 32, 81, 2, 3.2)
    draw.shape(SHINGLES, (26, 78), (46, 78), (43, 87), (29, 87))
    for x in (31, 41):
        draw.oval("#474B55", x, 88, 2.5, 2.5)
    if level > 2:
        draw.chimney(82, 62, level * 4)
        draw.cottage(BRICK if level == 4 else LOGS, SLATE, 66, 79, 18)
    draw.heap(ore, 58, 93, min(4, level + 1))
    if level == 4:
        draw.heap(ore, 7, 90)


def mill(draw: Carpenter, level: int) -> None:
    draw.yard()
    if level > 2:
        draw.hall(LOGS, SHINGLES, 50, 58, 32, 6 + level * 4)
    wall = (LOGS, LOGS, PLASTER, STONE)[level - 1]
    storeys = 1 if level == 1 else 2
    draw.gable(wall, SHINGLES if level < 4 else TILES, 28, 76, 32, 9 + storeys * 11, 18)
    draw.front(34, 76, 26, storeys)
    draw.oval("#6DBBC8", 20, 81, 16, 4.5, 0.6)
    draw.wheel(20, 65, 13 + level)
    for y in (92, 86)[: (level + 1) // 2]:
        draw.beam((34, y), (54, y - 2), width=4, colour=SHINGLES)
        draw.oval("#F0D49A", 34, y, 2.6, 2.6, 0.7)
    draw.heap("#F0D49A", 66, 90, 3 if level < 3 else 4, 3.6)


def dock(draw: Carpenter, level: int) -> None:
    for x in (10, 30, 50, 70, 88):
        draw.wash("#FFFFFF", 0.4, x, 76, 6, 2)
        draw.beam((x, 75), (x, 60), width=3, colour=TIMBER)
    draw.shape("#C89A5E", (12, 44), (96, 44), (92, 66), (4, 66))
    for plank in range(12, 92, 7):
        draw.line(TIMBER, 0.6, (plank + 6, 44), (plank, 66), opacity=0.6)
    draw.box(SHINGLES, 4, 69, 88, 3)
    if level == 4:
        draw.tower(WHITEWASH, TILES, 46, 50, 13, 42, 10)
        draw.arch(LAMP, 50, 19, 5, 8)
    draw.cottage(LOGS if level < 3 else BRICK, SLATE, 14, 56, 22, 1 if level < 3 else 2)
    if level > 1:
        draw.beam((72, 56), (72, 20), (94, 14))
        draw.beam((72, 36), (86, 17), width=1.2)
        draw.line(DARK, 0.8, (92, 15), (92, 29))
        draw.crate(88, 36)
    draw.barrel(56, 63)
    draw.crate(62, 63)
    draw.wash("#FFFFFF", 0.4, 58, 93, 25, 3.5)
    draw.line(DARK, 1.3, (58, 86), (58, 62))
    draw.shape(WHITEWASH, (59, 63), (75, 82), (59, 82), ink=0.9)
    draw.shape(SHINGLES, (36, 83), (58, 85), (82, 82), (74, 93), (43, 93))
