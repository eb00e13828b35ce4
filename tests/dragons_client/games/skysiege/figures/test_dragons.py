import pytest

from dragons_client.games.skysiege.figures.dragons import BEATS, paint_dragons, portrait, pose
from dragons_client.games.skysiege.figures.relics import relic_picture
from shared.games.skysiege.commands import BRAKE, THRUST
from shared.games.skysiege.names import BREEDS, RELICS, TEAMS
from shared.games.skysiege.view import SHIELDED, SNARED, WORKING
from tests.dragons_client.games.skysiege.figures.staging import flyer, pictured, pixels, scene_of

pytestmark = pytest.mark.usefixtures("qapp")


def look(dragon):
    return pixels(lambda painter: paint_dragons(painter, [dragon], scene_of(dragon)))


def test_every_breed_of_each_team_looks_its_own():
    looks = {look(flyer(breed=breed, team=team)) for breed in BREEDS for team in TEAMS}
    assert len(looks) == len(BREEDS) * len(TEAMS)
    assert all(map(any, looks))


def test_every_state_shows():
    dragons = [flyer(flags=flags) for flags in (0, THRUST, BRAKE, SHIELDED, SNARED, WORKING)]
    dragons += [flyer(relics=(relic,)) for relic in RELICS]
    dragons += [flyer(health=10), flyer(heading=0.02), flyer(seat=0, team=1)]
    assert len(set(map(look, dragons))) == len(dragons)


@pytest.mark.parametrize(("flags", "poses"), [(THRUST, BEATS), (0, 1), (BRAKE, 1)])
def test_wings_beat_only_under_thrust(flags, poses):
    dragon, scene, seen = flyer(flags=flags), scene_of(), set()
    for frame in range(60):
        scene.tick = frame / 2
        seen.add(pose(dragon, scene))
    assert len(seen) == poses


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_dragon_is_drawn_at_its_place_on_any_screen(ratio):
    dragon = flyer(place=80 - 60j)
    image = pictured(lambda painter: paint_dragons(painter, [dragon], scene_of(dragon)), ratio)
    assert image.pixelColor(230 * ratio, 90 * ratio).alpha() == 255
    assert image.pixelColor(150 * ratio, 150 * ratio).alpha() == 0


def test_portraits_and_relics_differ_and_come_in_the_size_asked_for():
    pictures = [portrait(breed, team, 90) for breed in BREEDS for team in TEAMS]
    images = [each.toImage() for each in (*pictures, *(relic_picture(relic, 90) for relic in RELICS))]
    assert {image.size().toTuple() for image in images} == {(90, 90)}
    assert len({bytes(image.constBits()) for image in images}) == len(images)
