"""Whether a command may be given. It reads only the seat's view, so a refusal can tell no secret."""

from shared.games.throne.commands import Build, Command, Destroy, Move, Recruit
from shared.games.throne.formulas import cost, recruit_yield
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import View
from shared.translatable import QT_TRANSLATE_NOOP

NOT_PLAYING = QT_TRANSLATE_NOOP("Orders", "You are only watching this game.")
OFF_THE_BOARD = QT_TRANSLATE_NOOP("Orders", "That square is not on the board.")
NOT_YOURS = QT_TRANSLATE_NOOP("Orders", "That square is not yours.")
NOT_BESIDE = QT_TRANSLATE_NOOP("Orders", "Troops move one square at a time.")
CRAG = QT_TRANSLATE_NOOP("Orders", "Nobody can enter a crag.")
NO_TROOPS = QT_TRANSLATE_NOOP("Orders", "You have no troops there.")
TOO_FEW_TROOPS = QT_TRANSLATE_NOOP("Orders", "You do not have that many troops there.")
TOO_FEW_POINTS = QT_TRANSLATE_NOOP("Orders", "You do not have enough action points.")
CANNOT_RECRUIT = QT_TRANSLATE_NOOP("Orders", "Only a town or a city can recruit.")
NOBODY_TO_RECRUIT = QT_TRANSLATE_NOOP("Orders", "Too few people live on the free land around it.")
CANNOT_BUILD = QT_TRANSLATE_NOOP("Orders", "A city can be built only on a town.")
CANNOT_DESTROY = QT_TRANSLATE_NOOP("Orders", "Only a town or a city can be destroyed.")
LAST_CITY = QT_TRANSLATE_NOOP("Orders", "You cannot destroy your last city.")


def refusal(view: View, command: Command) -> str | None:
    """Why not, or None. Points come last, so TOO_FEW_POINTS means that waiting is enough."""
    if view.seat is None or view.players[view.seat].out:
        return NOT_PLAYING
    squares = (command.source, command.target) if isinstance(command, Move) else (command.square,)
    if not all(0 <= square < len(view.terrain) for square in squares):
        return OFF_THE_BOARD
    if view.owners[squares[0]] != view.seat:
        return NOT_YOURS
    if reason := _unfit(view, view.seat, command):
        return reason
    return TOO_FEW_POINTS if cost(view, command) > view.points else None


def _unfit(view: View, seat: int, command: Command) -> str | None:
    match command:
        case Move(source, target, troops):
            if target not in view.around(source):
                return NOT_BESIDE
            if view.terrain[target] is Terrain.CRAG:
                return CRAG
            if not (present := view.troops[source]):
                return NO_TROOPS
            if not 1 <= troops <= present:
                return TOO_FEW_TROOPS
        case Recruit(square):
            if view.terrain[square] not in SETTLEMENTS:
                return CANNOT_RECRUIT
            if not recruit_yield(view, square):
                return NOBODY_TO_RECRUIT
        case Build(square):
            if view.terrain[square] is not Terrain.TOWN:
                return CANNOT_BUILD
        case Destroy(square):
            if view.terrain[square] not in SETTLEMENTS:
                return CANNOT_DESTROY
            if view.terrain[square] is Terrain.CITY and view.players[seat].cities == 1:
                return LAST_CITY
    return None
