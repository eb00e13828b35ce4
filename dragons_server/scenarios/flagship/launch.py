"""The flagships appear."""

import msgspec

from dragons_server.scenarios.flagship.arena import FlagshipArena
from dragons_server.scenarios.flagship.ranks import ranks_of
from dragons_server.scenarios.flagship.state import Flagships
from shared.games.options import Options
from shared.scenarios.flagship.events import FlagshipNamed, RanksTold


def launch(options: Options, arena: FlagshipArena) -> Flagships:
    state = msgspec.convert(
        {
            "spoils": options["flagship_spoils"],
            "leash": {"kind": options["flagship_leash"], "range": options["flagship_range"]},
            "disclosure": options["flagship_disclosure"],
            "victory": options["flagship_victory"],
            "ids": [],
            "sighted": [[] for _ in arena.living()],
        },
        Flagships,
    )
    chosen = (f"{key}={value}" for key, value in sorted(options.items()) if key.startswith("flagship_"))
    arena.log("Flagship: " + ", ".join(chosen))
    if state.victory == "only":
        arena.forgo_other_victories()
    for seat in arena.living():
        ports = arena.ports(seat)
        area = max(ports).area if ports else arena.home(seat)
        piece = arena.launch(seat, area, options, disguised=state.disclosure == "own")
        state.ids.append(piece.id)
        arena.tell(seat, FlagshipNamed(*piece))
        arena.log(f"seat {seat} has the flagship {piece.name!r}, id {piece.id}")
    arena.tell_all(RanksTold(ranks_of(state), changed=False))
    return state
