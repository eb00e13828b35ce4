"""What a host and a player by file do with their files, against the rig."""

from base64 import b64decode, b64encode

from msgspec import Raw, json
from msgspec.structs import replace

from shared.protocol.turn_files import Orders, turn_in, written_orders


def exported(host, seat):
    return b64decode(host.do("export_turn", seat=seat)["file"])


def answer(letter, plan, revision=1, key=None, **changes):
    """The orders file for a turn file."""
    turn = turn_in(letter)
    plan = Raw(json.encode(plan))
    orders = Orders(mark=turn.mark, seat=turn.view.seat, turn=turn.view.turn, revision=revision, plan=plan)
    return written_orders(replace(orders, **changes), key or turn.key)


def as_field(file):
    return {"file": b64encode(file).decode()}


def imported(host, file):
    return host.do("import_orders", **as_field(file))["receipt"]
