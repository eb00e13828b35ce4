from collections.abc import Sequence

from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.events import Event
from shared.games.skysiege.names import WeaponName
from shared.games.skysiege.view import Hit


def sounds_of(
    scene: Scene, fired: Sequence[WeaponName], hits: Sequence[Hit], events: Sequence[Event]
) -> list[str]:
    return []
