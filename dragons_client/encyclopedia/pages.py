"""An article's two pages: its plate and story on the left, its entries on the right."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Article, Picture
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets import Label, Role, Rule

_MEDAL = 50
_PAINTING = (84, 58)


class Plate(QWidget):
    """A picture in a gold frame."""

    def __init__(self, picture: Picture | str) -> None:
        super().__init__()
        self._picture = picture

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        painter = QPainter(self)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(box, palette.gradient(0, 0, 0, box.height(), palette.TABLE, palette.PANEL_BOTTOM))
        painter.save()
        painter.setClipRect(box)
        if isinstance(self._picture, str):
            art.paint_icon(painter, self._picture, box.adjusted(5, 5, -5, -5))
        else:
            self._picture(painter, box)
        painter.restore()
        for colour, width in ((palette.GOLD_DARK, 3.0), (palette.GOLD_LIGHT, 1.0)):
            painter.setPen(QPen(colour, width))
            painter.drawRect(box)


def story_page(article: Article) -> QWidget:
    title = Label(article.title, Role.TITLE, colour=palette.BANNER, size=28, centred=True)
    title.setObjectName("article_title")
    plate = Plate(article.picture)
    plate.setMinimumHeight(110)
    page = QWidget()
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(title)
    column.addWidget(plate, 1)
    column.addWidget(Rule())
    column.addWidget(Label(article.text, colour=palette.INK, wrap=True))
    return _scrolling(page, "article_story", article.title)


def entries_page(article: Article) -> QWidget:
    page = QWidget()
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 4, 4, 0)
    column.setSpacing(6)
    for entry in article.entries:
        plate = Plate(entry.picture)
        plate.setFixedSize(*((_MEDAL, _MEDAL) if isinstance(entry.picture, str) else _PAINTING))
        row = QGridLayout()
        row.setHorizontalSpacing(10)
        row.setVerticalSpacing(0)
        row.setColumnStretch(1, 1)
        row.addWidget(plate, 0, 0, 3, 1, Qt.AlignmentFlag.AlignTop)
        for line, (text, role, ink, size) in enumerate(
            (
                (entry.title, Role.STRONG, palette.BANNER, 17),
                (entry.text, Role.BODY, palette.INK, fonts.LABEL),
                (entry.figures, Role.NOTE, palette.INK_DIM, fonts.LABEL),
            )
        ):
            if text:
                row.addWidget(Label(text, role, colour=ink, size=size, wrap=True), line, 1)
        column.addLayout(row)
        column.addStretch(1)
    column.addStretch(2)
    return _scrolling(page, "article_entries", article.title)


def _scrolling(page: QWidget, name: str, title: str) -> QScrollArea:
    area = QScrollArea()
    area.setObjectName(name)
    area.setAccessibleName(title)
    area.setStyleSheet(
        "QScrollArea { background: transparent; border: 1px solid transparent; }"
        f"QScrollArea:focus {{ border-color: {palette.BANNER.name()}; }}"
    )
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidgetResizable(True)
    area.setWidget(page)
    page.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area
