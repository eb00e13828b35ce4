"""The small picture of each tool and job."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.games.newworld.drawing.figures import paint_unit
from dragons_client.theme import art
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import Build, Prospect, Recruit, Upgrade
from shared.games.newworld.colonies.schedule import Slot
from shared.games.newworld.colonies.sites import building_at


def of_icon(name: str) -> Picture:
    def paint(painter: QPainter, box: QRectF) -> None:
        inset = box.width() * 0.17
        art.paint_icon(painter, name, box.adjusted(inset, inset, -inset, -inset))

    return paint


def of_tool(tool: Tool, arms: Arms, level: int = 1) -> Picture:
    if tool == "prospect":
        return of_icon("search")
    return lambda painter, box: paint_building(painter, box, tool, level, arms)


def of_unit(kind: Kind, arms: Arms, level: int = 0) -> Picture:
    return lambda painter, box: paint_unit(painter, box.adjusted(2, 2, -2, -2), kind, arms, level)


def of_job(books: ColonyBooks, slot: Slot, arms: Arms) -> Picture:
    job = slot.job
    if isinstance(job, Build | Prospect):
        return of_tool(job.building if isinstance(job, Build) else "prospect", arms)
    if isinstance(job, Recruit):
        return of_unit(job.unit, arms)
    if (
        isinstance(job, Upgrade)
        and not slot.fault
        and (old := building_at(books.rules, slot.before, job.area))
    ):
        return of_tool(old.kind, arms, old.level + 1)
    return of_icon("cross")
