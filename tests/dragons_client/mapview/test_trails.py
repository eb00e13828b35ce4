import pytest
from PySide6.QtGui import QImage, QPainter

from dragons_client.mapview import trails
from dragons_client.mapview.camera import Camera


@pytest.mark.parametrize(("stop", "is_below"), [((4, 6), True), ((4, 4), False), ((1, 6), False)])
def test_a_turns_name_keeps_off_the_place_of_the_goals_name(qapp, monkeypatch, stop, is_below):
    feet = []
    monkeypatch.setattr(trails, "draw_haloed", lambda _painter, foot, _text: feet.append(foot))
    camera, image = Camera(5, 5, 48, 600, 600, 1), QImage(600, 600, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        trails.draw_stops(painter, camera, [(stop, "February")], (5, 5))
    assert [foot.y() > camera.middle(stop).y() for foot in feet] == [is_below]
