import pytest
from PySide6.QtCore import QSize

from dragons_client.shell.settings.text_size import TEXT_SIZES


@pytest.mark.parametrize(
    ("room", "zooms"),
    [
        ((1024, 600), [1, 1, 1]),
        ((1366, 728), [1, 1, 1]),
        ((1920, 1040), [1, 1.2, 1.4]),
        ((3840, 2160), [1, 1.2, 1.5]),
    ],
)
def test_the_window_is_magnified_only_as_far_as_the_screen_has_room(room, zooms):
    assert [size.zoom(QSize(*room)) for size in TEXT_SIZES.values()] == zooms
