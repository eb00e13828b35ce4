"""Keeps the baked chunks of one map, and has a worker bake those that are missing or out of date.

The worker is handed plain data and is polled for its image, so it never touches a widget, and a
widget can be destroyed at any moment. At most one chunk is still being baked after that.
"""

import sys
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview.baking.chunk import bake, overview, warm_up
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.knowledge import Knowledge, Patch

CACHE_BYTES = 24 * 2**20
_CHUNK_PIXELS = 320
_POLL_MS = 8
_IN_HAND = 3
_SWITCH_SECONDS = 0.0003


class _Key(NamedTuple):
    cell: int
    left: int
    top: int
    side: int


@dataclass
class _Chunk:
    image: QImage
    patch: Patch
    true_for: Knowledge


class Atlas(QObject):
    improved = Signal(int, int, int)
    """A newly baked chunk can be drawn: its left, top and side, in cells."""

    def __init__(self, parent: QObject, cache_bytes: int = CACHE_BYTES) -> None:
        super().__init__(parent)
        self.knowledge: Knowledge | None = None
        self.overview = QImage()
        self._cache_bytes = cache_bytes
        self._chunks: OrderedDict[_Key, _Chunk] = OrderedDict()
        self._in_view: list[_Key] = []
        self._nearby: list[_Key] = []
        self._baking: dict[_Key, tuple[Future[QImage], Patch, Knowledge]] = {}
        # The window gives up the interpreter at each call to Qt, and must get it back from the baker at once.
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._worker = worker = ThreadPoolExecutor(1, "map-baker")
        worker.submit(warm_up)
        self.destroyed.connect(lambda: worker.shutdown(wait=False, cancel_futures=True))
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect)

    @property
    def bytes_held(self) -> int:
        return sum(chunk.image.sizeInBytes() for chunk in self._chunks.values())

    @property
    def is_blank(self) -> bool:
        return not self._chunks and not self._baking

    def is_complete(self) -> bool:
        """Whether everything last looked at is baked and up to date."""
        return bool(self._in_view) and all(map(self._is_current, self._in_view))

    def learn(self, knowledge: Knowledge) -> None:
        old = self.knowledge
        # Less knowledge means another map or another player, who must not glimpse the old chunks.
        if old and (old.known.shape != knowledge.known.shape or (old.known & ~knowledge.known).any()):
            self._chunks.clear()
            self._baking.clear()
            self.rest()
        self.knowledge = knowledge
        self.overview = overview(knowledge)

    def rest(self) -> None:
        """Starts no more baking until the next `look`."""
        self._in_view = self._nearby = []

    def look(self, camera: Camera, look_ahead: bool) -> None:
        """Orders what is lacking for this view, from the middle outward."""
        if self.knowledge is not None:
            self._in_view = _keys(camera, self.knowledge, 0)
            self._nearby = _keys(camera, self.knowledge, 1) if look_ahead else []
            for key in self._in_view:
                if key in self._chunks:
                    self._chunks.move_to_end(key)
            self._order()

    def draw(self, painter: QPainter, camera: Camera) -> None:
        """Draws the best there is for this view."""
        if self.knowledge is None:
            return
        keys = _keys(camera, self.knowledge, 0)
        whole = camera.rect(0, 0, self.knowledge.width, self.knowledge.height)
        painter.save()
        painter.setClipRect(whole, Qt.ClipOperation.IntersectClip)
        if any(key not in self._chunks for key in keys):
            self._draw_stand_ins(painter, camera, whole)
        for key in keys:
            if chunk := self._chunks.get(key):
                painter.drawImage(camera.rect(key.left, key.top, key.side, key.side), chunk.image)
        painter.restore()

    def _draw_stand_ins(self, painter: QPainter, camera: Camera, whole: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(whole, self.overview)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        others = [key for key in reversed(self._chunks) if key.cell != camera.device_cell]
        zooms = list(dict.fromkeys(key.cell for key in others))[:2]
        for key in reversed(others):
            half = key.side / 2
            if key.cell in zooms and camera.shows(key.left + half, key.top + half, half):
                painter.drawImage(camera.rect(key.left, key.top, key.side, key.side), self._chunks[key].image)

    def _is_current(self, key: _Key) -> bool:
        chunk = self._chunks.get(key)
        if chunk is None or self.knowledge is None:
            return False
        if chunk.true_for is not self.knowledge:
            if not np.array_equal(chunk.patch.layers, self.knowledge.patch(*key[1:]).layers):
                return False
            chunk.true_for = self.knowledge
        return True

    def _order(self) -> None:
        for key in self._in_view + self._nearby:
            if len(self._baking) >= _IN_HAND or self.knowledge is None:
                break
            if key not in self._baking and not self._is_current(key):
                patch = self.knowledge.patch(key.left, key.top, key.side)
                self._baking[key] = self._worker.submit(bake, patch, key.cell), patch, self.knowledge
        if not self._baking:
            self._poll.stop()
        elif not self._poll.isActive():
            self._poll.start()

    def _collect(self) -> None:
        done = [key for key, (future, _, _) in self._baking.items() if future.done()]
        for key in done:
            future, patch, knowledge = self._baking.pop(key)
            self._chunks[key] = _Chunk(future.result(), patch, knowledge)
        if done or not self._baking:
            self._evict()
            self._order()
        for key in done:
            if key in self._in_view:
                self.improved.emit(key.left, key.top, key.side)

    def _evict(self) -> None:
        """Drops the chunks longest unused, but none in or near the view: those would be baked again."""
        excess = self.bytes_held - self._cache_bytes
        wanted = {*self._in_view, *self._nearby}
        for key in [key for key in self._chunks if key not in wanted]:
            if excess <= 0:
                break
            excess -= self._chunks.pop(key).image.sizeInBytes()


def _keys(camera: Camera, knowledge: Knowledge, margin: int) -> list[_Key]:
    side = max(3, round(_CHUNK_PIXELS / camera.device_cell))
    columns, rows = camera.blocks(side, knowledge.width, knowledge.height, margin)
    keys = [_Key(camera.device_cell, column * side, row * side, side) for row in rows for column in columns]
    return sorted(
        keys, key=lambda key: abs(complex(key.left + side / 2 - camera.x, key.top + side / 2 - camera.y))
    )
