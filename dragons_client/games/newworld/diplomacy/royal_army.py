"""The mother country's army on the map, in words, and as a warning."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.newworld.diplomacy.words import ROYAL_ARMS
from dragons_client.games.newworld.drawing.figures import figure
from dragons_client.games.newworld.vocabulary import units_listed
from dragons_client.games.turns.concern import Concern
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import draw_callout
from dragons_client.mapview.stamps import stamp
from dragons_client.mapview.trails import draw_goal_lines
from shared.games.newworld.bounds import Kind
from shared.games.newworld.diplomacy.crown import RoyalArmy
from shared.games.newworld.view import View
from shared.grid.geometry import Area

_FILE = ((0.26, -0.2), (-0.26, -0.08), (0.04, 0.14))
"""Each figure's place from the middle of the square, back to front."""


def own_army(view: View) -> RoyalArmy | None:
    return next((army for army in view.royal_armies if army.against == view.seat), None)


def whereabouts(view: View, army: RoyalArmy) -> str:
    """For the nation that it is sent against."""
    colony = next((each.name for each in view.colonies if each.area == army.goal), None)
    if army.stage == "mustering":
        words = QCoreApplication.translate(
            "Independence", "The royal army is mustering, and will be sighted as turn {turn} ends."
        )
    elif colony is None:
        words = QCoreApplication.translate(
            "Independence", "The royal army is taking ship for another of your colonies."
        )
    elif army.due == view.turn:
        words = QCoreApplication.translate("Independence", "The royal army storms {colony} in this turn.")
    elif army.stage == "at_sea":
        words = QCoreApplication.translate(
            "Independence", "The royal army is at sea, and will storm {colony} in turn {turn}."
        )
    else:
        words = QCoreApplication.translate(
            "Independence", "The royal army is ashore, and will storm {colony} in turn {turn}."
        )
    return words.format(colony=colony, turn=army.due)


def crown_concern(view: View) -> Concern | None:
    if (army := own_army(view)) is None:
        return None
    advice = QCoreApplication.translate(
        "Independence", "Soldiers in or beside the centre, a leader and a fort help to hold it."
    )
    return Concern(
        QCoreApplication.translate("Independence", "The royal army is coming"),
        f"{whereabouts(view, army)} {advice}",
        grave=bool(army.area),
        link=army.area or "nations",
    )


def armies_at(view: View, area: Area) -> list[str]:
    return [
        QCoreApplication.translate("Independence", "Royal army: {soldiers}").format(
            soldiers=units_listed(each.arm for each in army.army.fighters)
        )
        for army in view.royal_armies
        if army.area == area
    ]


def draw_royal_armies(painter: QPainter, camera: Camera, view: View) -> None:
    for army in view.royal_armies:
        if army.area is None:
            continue
        if army.goal:
            draw_goal_lines(painter, camera, [(army.area, army.goal)])
        if not camera.shows(*army.area, 1):
            continue
        middle, fighters = camera.middle(army.area), army.army.fighters
        kinds: list[Kind] = list(dict.fromkeys(each.arm for each in reversed(fighters)))
        facing = 1 if army.goal and army.goal[0] > army.area[0] else -1
        side = max(26, round(camera.cell))
        for kind, (x, y) in zip(kinds, _FILE[-len(kinds) :], strict=True):
            image = figure(
                "ship" if army.stage == "at_sea" else kind, ROYAL_ARMS, 0, side, facing, camera.ratio
            )
            stamp(painter, image, middle + QPointF(x, y) * side)
        words = QCoreApplication.translate("Independence", "Royal army: {n}").format(n=len(fighters))
        draw_callout(painter, middle, side * 0.7, words, QRectF(0, 0, camera.width, camera.height))
