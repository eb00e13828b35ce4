"""Where on the map screen's ``land`` a test must click."""


def pixel_of_area(screen, area):
    """Clear of any dragon's square."""
    down = 0.5 if screen.view.city_at(area) else 0.3
    return screen.land.camera.point(area[0] + 0.72, area[1] + down).toPoint()


def pixel_of_dragon(screen, dragon):
    return screen._board.tokens.square_of(screen.land.camera, dragon).center().toPoint()
