from msgspec.structs import replace

from dragons_client.games.talisman.log.orders import changed_dealings
from dragons_client.games.talisman.log.reader import Reader
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.plan import Gift
from shared.games.talisman.view import Offer
from tests.dragons_client.games.talisman.map import scene


def test_dealings_and_their_withdrawal_are_confirmed_at_once():
    reader = Reader(scene.view(offers=[Offer(70, "keen", 300, 99)]), scene.WIZARDS)
    before = standing_plan(reader.view)
    after = replace(before, purchases=(70,), gifts=(Gift(1, gold=50),), peace=(1,))
    assert [told.text for told in changed_dealings(reader, before, after)] == [
        "You buy an egg (Keen) for 300 gold. It comes as the month ends.",
        "You give 50 gold to <b>Bo</b>, as the month ends.",
        "You offer a truce to <b>Bo</b>.",
    ]
    assert [told.icon for told in changed_dealings(reader, after, before)] == ["back", "back", "scales"]
    assert not changed_dealings(reader, after, after)
