"""The operator's orders about play by file."""

from dragons_server.hosting.post import exchange
from dragons_server.hosting.table import Table
from dragons_server.operating import orders
from shared.protocol.messages import GameState


async def obey(table: Table, order: orders.PostOrder) -> object:
    """Raises Refusal or StoreFault."""
    names = [seat.name for seat in table.record.seats]
    if isinstance(order, orders.TakeOrders):
        receipt = await exchange.take_orders(table, order.contents)
        return orders.Taken(names[receipt.seat], receipt)
    if isinstance(order, orders.RunTurn):
        await exchange.run_turn(table, order.turn)
        return None
    awaited = [names[seat] for seat in await exchange.awaited(table)]
    if isinstance(order, orders.TurnFiles):
        seats = table.record.file_seats()
        return [orders.Letter(names[seat], *await exchange.turn_file(table, seat)) for seat in seats]
    return orders.Progress(table.record.turn, awaited, table.state is GameState.OVER, table.pause is not None)
