from PySide6.QtGui import QImage, QPainter

from dragons_client.theme.heraldry import Arms, paint_shield

SEATS = [Arms(seat, seat) for seat in range(32)]


def shield(arms):
    image = QImage(32, 36, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_shield(painter, image.rect(), arms)
    return bytes(image.constBits())


def test_all_32_seats_differ_in_colour_name_and_shield(qapp):
    assert len({arms.field.name() for arms in SEATS}) == 32
    assert len({arms.colour_name for arms in SEATS}) == 32
    assert len({shield(arms) for arms in SEATS}) == 32


def test_the_first_sixteen_seats_differ_without_their_colours(qapp):
    assert len({shield(Arms(0, arms.emblem)) for arms in SEATS[:16]}) == 16
