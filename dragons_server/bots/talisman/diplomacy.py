"""A bot's truces, and its gifts to team-mates."""

from msgspec.structs import replace

from dragons_server.bots.talisman.survey import nearest_first
from dragons_server.bots.talisman.tempers import Temper
from shared.games.talisman import edits
from shared.games.talisman.plan import Gift, Plan
from shared.games.talisman.view import View

_RICH = 1500


def deal(view: View, plan: Plan, temper: Temper) -> Plan:
    others = [seat for seat, player in enumerate(view.players) if player.out_at is None and seat != view.seat]
    rivals = [seat for seat in others if not view.is_ally(seat)]
    plan = replace(plan, peace=tuple(_friends(view, rivals, temper)))
    allies = [seat for seat in others if seat not in rivals] if view.gold > _RICH else []
    if allies:
        plan = edits.with_gift(plan, Gift(allies[view.month % len(allies)], (view.gold - _RICH + 1) // 2))
    return plan


def _friends(view: View, rivals: list[int], temper: Temper) -> list[int]:
    """All unite against two parts. Otherwise it keeps one truce at most, and none with a part's holder."""
    players = view.players
    if any(players[seat].tears_free_in for seat in rivals):
        return [seat for seat in rivals if not players[seat].tears_free_in]
    if len({players[seat].team for seat in rivals}) < 2:
        return []
    holders = {players[part.holder].team for part in view.parts if part.holder is not None}
    harmless = [seat for seat in rivals if players[seat].team not in holders]
    willing = [seat for state in ("holds", "asked") for seat in harmless if players[seat].truce == state]
    if not willing and temper.seeks_truces:
        cities = nearest_first(view.home, view.known_cities)
        willing = [city.seat for city in cities if city.seat is not None and city.seat in harmless]
    return willing[:1]
