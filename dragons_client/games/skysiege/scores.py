"""Everyone's deeds, as the rows that the scoreboard and the side column both show."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from dragons_client.games.skysiege.figures.teams import TEAM_COLOURS
from dragons_client.games.skysiege.holdings import ranked
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import seat_name, team_name
from dragons_client.theme import palette
from shared.games.skysiege.names import BREEDS, TEAMS, BreedName
from shared.games.skysiege.view import Record


@dataclass(frozen=True)
class Row:
    name: str
    breed: BreedName | None
    """None while the seat has no dragon."""
    record: Record
    gold: int | None
    """Known within a team."""
    is_own: bool


def rows_of(scene: Scene, *, with_gold: bool) -> list[list[Row]]:
    """For each team."""
    moment = scene.moment
    breeds = {flyer.seat: BREEDS[flyer.breed] for flyer in moment.flyers}
    gold = {mate.seat: mate.gold for mate in moment.mates if with_gold}
    own = moment.own.seat if moment.own else None
    return [
        [
            Row(seat_name(scene, seat), breeds.get(seat), moment.records[seat], gold.get(seat), seat == own)
            for seat in ranked(scene, team)
        ]
        for team in TEAMS
    ]


def paint_backing(painter: QPainter, box: QRectF, team: int, opacity: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.faded(TEAM_COLOURS[team], opacity))
    painter.drawRoundedRect(box, 4, 4)


def in_words(teams: list[list[Row]], words: str) -> str:
    lines = []
    for team, rows in enumerate(teams):
        lines.append(team_name(team))
        for row in rows:
            its = row.record
            lines.append(
                words.format(
                    name=row.name, kills=its.kills, deaths=its.deaths, razed=its.razed, score=its.score
                )
            )
    return "\n".join(lines)
