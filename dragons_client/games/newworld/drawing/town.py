"""Where the people live, meet and stand guard, from level 1 to 4."""

from dragons_client.games.newworld.drawing.carpentry import (
    BRICK,
    COPPER,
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


def centre(draw: Carpenter, level: int) -> None:
    draw.yard(50, 68, 52, 30)
    if level == 1:
        draw.flag(46, 44, 34)
        draw.hall(LOGS, THATCH, 20, 76, 48, 19, 14)
        draw.front(20, 76, 48)
        draw.barrel(13, 84)
        draw.crate(70, 87)
        return
    wall, roof = ((PLASTER, TILES), (BRICK, SLATE), (WHITEWASH, COPPER))[level - 2]
    left, wide = (18, 54) if level == 2 else (8, 74)
    draw.flag(50.5, 17 - level * 4, 20)
    draw.tower(wall, roof, 41, 50, 14, 24 + level * 4, 10)
    draw.hall(wall, roof, left, 80, wide, 28, 12)
    draw.front(left, 80, wide, 2)
    if level >= 3:
        draw.gable(STONE, roof, 34, 85, 24, 31, 6)
        draw.arch(TIMBER, 40, 85, 12, 17)
        draw.oval(WHITEWASH, 46, 60, 4.5, 4.5)
        draw.line(DARK, 0.8, (46, 57), (46, 60), (48.5, 61))
    if level == 4:
        for x in (2, 77):
            draw.tower(STONE, roof, x, 87, 15, 42, 18)
            draw.window(x + 5, 76)
    draw.box(STONE, 37, 89 if level > 2 else 84, 18, 3.5, 0.8)


def housing(draw: Carpenter, level: int) -> None:
    draw.yard()
    roof = THATCH if level < 3 else TILES
    if level >= 3:
        draw.cottage(BRICK, SLATE, 12, 58, 22, level - 2)
    if level >= 2:
        draw.cottage(PLASTER, SHINGLES, 36, 54, 22, 2 if level > 2 else 1)
    draw.chimney(75, 48 if level < 4 else 36)
    draw.cottage(LOGS if level == 1 else PLASTER, roof, 57, 70, 24, 2 if level == 4 else 1)
    draw.hall(LOGS if level == 1 else WHITEWASH, roof, 12, 84, 36, 15)
    draw.front(12, 84, 36)
    if level == 4:
        draw.cottage(BRICK, TILES, 60, 92, 20)
    else:
        draw.fence((62, 88), (88, 82))


def tavern(draw: Carpenter, level: int) -> None:
    draw.yard()
    storeys = 1 if level == 1 else 2
    if level >= 3:
        draw.cottage(PLASTER, SHINGLES, 54, 66, 26, level - 1)
    draw.chimney(36, 56 - storeys * 12)
    draw.hall(PLASTER, "#6F8A45", 26, 80, 42, 7 + 12 * storeys, 13)
    draw.front(26, 80, 42, storeys)
    draw.beam((24, 86), (24, 46), (5, 46), width=1.6, colour=TIMBER)
    draw.box("#8A1F14", 5, 64, 16, 16)
    draw.line(LAMP, 1.2, (15, 54), (18, 54), (18, 59), (15, 59))
    draw.box(LAMP, 8.5, 61.5, 6.5, 8, 0.5)
    draw.oval(WHITEWASH, 11.8, 53, 4, 2, 0.4)
    for x, y in ((74, 86), (83, 83), (79, 92), (88, 90), (33, 92))[: level + 1]:
        draw.barrel(x, y)


def church(draw: Carpenter, level: int) -> None:
    draw.yard()
    wall, roof = (WHITEWASH, SLATE) if level < 3 else (STONE, SLATE if level == 3 else COPPER)
    high, long = 14 + level * 4, 32 + level * 4
    towers = [(17, 84)] if level < 4 else [(62, 66), (17, 84)]
    for x, y in towers:
        if x == 17:
            draw.hall(wall, roof, 30, 80, long, high, 12)
            for pane in range(41, 24 + long, 10):
                draw.arch("#6FA8DC", pane, 75, 5, high - 9)
        top = y - 27 - level * 6
        draw.tower(wall, roof, x, y, 17, y - top, 15 + level * 3)
        tip = top - 15 - level * 3
        draw.beam((x + 11.5, tip), (x + 11.5, tip - 9), width=1.1, colour=LAMP)
        draw.beam((x + 8.5, tip - 6), (x + 14.5, tip - 6), width=1.1, colour=LAMP)
    draw.arch(TIMBER, 21, 84, 9, 14)
    if level > 1:
        draw.oval("#D8503C", 25.5, 62, 3.4, 3.4)
    for x in (66, 76):
        draw.arch(STONE, x, 90, 5, 7)


def commerce(draw: Carpenter, level: int) -> None:
    draw.yard()
    if level >= 3:
        draw.cottage(STONE, SLATE, 58, 64, 24, level - 1)
    high = 22 if level == 1 else 33
    for x in (24, 42)[: (level + 1) // 2]:
        draw.chimney(x, 68 - high, 13)
    draw.hall(BRICK, SLATE, 14, 78, 50, high, 12)
    for x in (20, 36, 52) if level > 1 else ():
        draw.window(x, 55)
    draw.box(DARK, 19, 78, 40, 14)
    draw.box(LOGS, 16, 84, 46, 7)
    for index, cloth in enumerate(("#3F7FD0", LAMP, "#5FA052", "#B48CFF", WHITEWASH)):
        draw.oval(cloth, 22 + index * 8.4, 75.5, 3.4, 2.6, 0.7)
    for stripe in range(7):
        high_x, low = 16 + stripe * 6.6, 11 + stripe * 7.7
        colour = WHITEWASH if stripe % 2 else "#C8352A"
        draw.shape(
            colour, (high_x, 59), (high_x + 6.6, 59), (low + 7.7, 68), (low + 3.8, 70.5), (low, 68), ink=0.7
        )
    for x, y in ((69, 87), (78, 87), (73, 79), (85, 92), (64, 94))[: level + 1]:
        draw.crate(x, y)


def fort(draw: Carpenter, level: int) -> None:
    """Two squares by two: a stockade, which turns to stone."""
    wall, roof = (LOGS, SHINGLES) if level < 3 else (STONE, TILES)
    draw.yard(100, 120, 102, 76)
    draw.shape("#CDB27C", (36, 66), (166, 66), (176, 172), (22, 172), ink=0)
    _rampart(draw, wall, 36, 166, 68)
    for step in range(17):
        for left in (34 - step * 0.8, 162 + step * 0.7):
            _rampart(draw, wall, left, left + 6, 72 + step * 6)
    if level > 1:
        for x in (24, 152):
            draw.tower(wall, roof, x, 74, 21, 30 + level * 2, 16)
    if level == 4:
        draw.flag(103, 26, 36)
        draw.tower(STONE, SLATE, 80, 110, 34, 64, 22)
    else:
        draw.flag(102, 92 if level == 1 else 78, 46)
    draw.hall(wall, roof, 66, 122, 58, 17 if level == 1 else 29, 15)
    draw.front(66, 122, 58, 1 if level == 1 else 2)
    for x in (54, 134, 112, 74)[:level]:
        draw.beam((x - 5, 138), (x + 10, 133), width=4, colour="#474B55")
        draw.wheel(x, 140, 4.5)
    _rampart(draw, wall, 22, 178, 176)
    draw.tower(wall, roof, 84, 180, 28, 34, 12)
    draw.arch(TIMBER, 90, 180, 16, 20)
    draw.line(DARK, 0.8, (98, 180), (98, 160))
    for x in (10, 162):
        draw.tower(wall, roof, x, 182, 23, 28 + level * 5, 17)


def _rampart(draw: Carpenter, wall: str, left: float, right: float, y: float) -> None:
    if wall == STONE:
        draw.block(STONE, left, y, right - left, 19, 0.1)
        for merlon in range(int(left), int(right) - 4, 10):
            draw.box(STONE, merlon, y - 19, 6, 5, 0.9)
        return
    for stake in range(round((right - left) / 6)):
        x, top = left + stake * 6, y - 18 - stake * 7 % 3
        colour = shaded(LOGS) if stake % 5 == 3 else LOGS
        draw.shape(colour, (x, y), (x + 6, y), (x + 6, top), (x + 3, top - 5), (x, top), ink=0.9)


def scaffold(draw: Carpenter, side: float) -> None:
    """Poles and planks round a building that is ``side`` units wide."""
    left, right, foot = side * 0.12, side * 0.88, side * 0.9
    top = foot - 22 - side * 0.2
    middle = (top + foot) / 2
    pale = "#E6C488"
    draw.beam((left, middle + 6), (left + 18, top + 6), width=1, colour=pale)
    for x in (left, right - 12, right):
        draw.beam((x, foot), (x + 0.8, top), width=1.6, colour=pale)
    draw.beam((left - 4, top + 6), (right + 4, top + 5), width=2.2, colour=pale)
    for rung in range(int(top) + 13, int(foot), 7):
        draw.beam((right - 12, rung), (right, rung), width=0.8, colour=pale)
