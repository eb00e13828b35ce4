"""The two ways that the world changes: a command, and a tick."""

from dragons_server.games.throne.ending import end_on_score
from dragons_server.games.throne.marching import march
from dragons_server.games.throne.sight import Happening, view_of
from dragons_server.games.throne.world import World
from shared.games.rejections import Refused
from shared.games.throne.checking import NOT_PLAYING, refusal
from shared.games.throne.commands import Build, Command, Destroy, Move, Recruit
from shared.games.throne.events import Built, Destroyed, Event, Recruited, RecruitFailed
from shared.games.throne.formulas import cost, income, recruit_failure, recruit_yield
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View


def apply(world: World, seat: int, command: Command) -> list[Happening]:
    view = view_of(world, seat)
    if reason := NOT_PLAYING if world.outcome else refusal(view, command):
        raise Refused(reason)
    world.realms[seat].points -= cost(view, command)
    wooded = False
    match command:
        case Move(source, target):
            wooded = Terrain.FOREST in (world.terrain[source], world.terrain[target])
            events = march(world, view, seat, command)
        case Recruit(square):
            events = [_recruit(world, view, seat, square)]
        case Build(square):
            world.terrain[square] = Terrain.CITY
            events = [Built(seat, square)]
        case Destroy(square):
            events = [Destroyed(seat, square, world.terrain[square])]
            world.terrain[square] = Terrain(world.rules.board.ruins)
            del world.ready_at[square]
    return [Happening(event, world.teams(), wooded) for event in events]


def _recruit(world: World, view: View, seat: int, square: int) -> Event:
    world.ready_at[square] = world.tick + world.rules.recruiting.wait
    if world.dice.chance(recruit_failure(view, square)):
        return RecruitFailed(seat, square)
    raised = recruit_yield(view, square)
    world.troops[square] += raised
    return Recruited(seat, square, raised)


def advance(world: World) -> list[Happening]:
    if world.outcome:
        return []
    world.tick += 1
    if world.last_tick is not None and world.tick > world.last_tick:
        end_on_score(world)
        return []
    for seat, realm in enumerate(world.realms):
        if realm.out_at is None:
            realm.points += income(world.rules, world.player(seat).cities)
    return []
