"""Everything that a beaten player owned is passed on or destroyed, and the host's log says which."""

from dragons_server.scenarios.flagship.arena import FlagshipArena
from shared.scenarios.flagship.events import SpoilsGained


def _share_of(amount: int, percent: int) -> int:
    return (amount * percent + 50) // 100


def divide(arena: FlagshipArena, seat: int, heir: int | None, percent: int) -> None:
    """``percent`` is 0 where there is no heir."""
    gains, passed = {}, f"passed to seat {heir}"
    for kind, relics in arena.relics(seat).items():
        gains[kind] = len(relics)
        for relic in relics:
            arena.dispose(seat, kind, relic, heir)
            arena.log(f"seat {seat}'s {kind}: {relic.name!r} {'left lying' if heir is None else passed}")
    for kind, holdings in arena.holdings(seat).items():
        gains[kind] = _share_of(len(holdings), percent)
        for index, holding in enumerate(arena.dice.shuffled(holdings)):
            kept = index < gains[kind]
            arena.dispose(seat, kind, holding, heir if kept else None)
            end = passed if kept else "destroyed"
            arena.log(f"seat {seat}'s {kind}: {holding.name!r}, id {holding.id}, {end}")
    for kind, amount in arena.stores(seat).items():
        gains[kind] = _share_of(amount, percent)
        arena.empty_store(seat, kind, heir, gains[kind])
        inherited = "" if heir is None else f"{gains[kind]} {passed}, "
        arena.log(f"seat {seat}'s {kind}: {inherited}{amount - gains[kind]} destroyed")
    if heir is not None:
        arena.tell(heir, SpoilsGained(seat, gains))
