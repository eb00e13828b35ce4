"""Where on the map a test must click."""


def pixel_of_unit(board, unit):
    """The middle of its own figure, or else of the one that stands for it."""
    pieces = board._pieces
    outer = pieces.by_id[pieces._outermost(unit)]
    placed = pieces._placed(board.camera, outer.area)
    return next((box for piece, box in placed if piece is outer), placed[-1][1]).center()
