"""Steps that answer at once, as New World has them."""

import msgspec
import pytest

from dragons_server.games.newworld.units.steps import chart_after
from shared.games.newworld.land.terrain import WALKABLE
from shared.games.newworld.plan import Step
from shared.games.newworld.units.findings import Findings, informed
from shared.games.newworld.units.moves import NO_STEPS, SHIPS_KEEP_TO_SEA, STEPS_STAND, costs_for
from shared.games.newworld.units.paths import path
from shared.games.newworld.view import View
from tests.dragons_server.real_games import RealRig


@pytest.fixture
def rig(tmp_path):
    made = RealRig(tmp_path / "games.sqlite3", "newworld")
    yield made
    made.database.close()


def begun(rig, **options):
    ann, bob = rig.player("Ann"), rig.player("Bob")
    bob.join(rig.open(ann, 2, **options))
    ann.do("start")
    return ann, bob


def westward(client, count):
    ship = next(unit for unit in client.view["view"]["units"] if unit["kind"] == "ship")
    x, y = ship["area"]
    return [{"unit": ship["id"], "area": [x - 1 - each, y]} for each in range(count)]


def findings(client):
    return [msgspec.convert(each["findings"], Findings) for each in client.heard("revealed")]


def chart(client):
    """As the client knows it, in the first turn."""
    view = msgspec.convert(client.view["view"], View)
    for each in findings(client):
        view = informed(view, each)
    return view.chart


def due(rig, client, steps):
    return chart_after(rig.world(client.game_id), client.view["seat"], msgspec.convert(steps, list[Step]))


def test_each_step_shows_only_the_new_land_and_only_to_its_seat(rig):
    ann, bob = begun(rig, full_sight=True)
    watcher, steps, blank = rig.spectator("Cy", ann.game_id), westward(ann, 2), chart(ann)
    for made in (steps[:1], steps, steps):
        assert ann.plan({"steps": made})["dropped"] == []
    first, second = findings(ann)
    assert (len(first.steps), len(second.steps)) == (1, 2)
    assert first.squares
    assert second.squares
    assert len(first.squares + second.squares) == blank.terrain.count(0) - chart(ann).terrain.count(0)
    assert chart(ann) == due(rig, ann, steps)
    assert findings(bob) == findings(watcher) == []


def test_a_step_that_is_not_stored_shows_nothing(rig):
    ann, _ = begun(rig)
    rig.disk.hold()
    ann.upload({"steps": westward(ann, 1)})
    assert findings(ann) == []
    rig.disk.release()
    rig.disk.failing = True
    assert ann.plan({"steps": westward(ann, 2)})["type"] == "error"
    assert [len(each.steps) for each in findings(ann)] == [1]


@pytest.mark.parametrize("restart", [False, True])
def test_a_player_who_comes_back_is_shown_all_of_it_again(rig, restart):
    ann, _ = begun(rig)
    steps = westward(ann, 2)
    ann.plan({"steps": steps[:1]}), ann.plan({"steps": steps})
    ann.close()
    if restart:
        rig.restart()
    again = rig.returning("Ann", ann.game_id)
    assert again.view["plan"]["steps"] == steps
    assert len(findings(again)) == 1
    assert chart(again) == due(rig, again, steps)


def test_a_player_who_is_given_the_seat_gets_its_steps_and_their_land(rig):
    ann, bob = begun(rig)
    steps, cy = westward(bob, 2), rig.spectator("Cy", ann.game_id)
    bob.plan({"steps": steps})
    bob.close()
    ann.do("give_seat", seat=1, name="Cy")
    assert chart(cy) == due(rig, cy, steps)
    assert cy.plan({"steps": []})["dropped"][0]["reason"] == STEPS_STAND


@pytest.mark.parametrize("revision", [0, 1, 2])
def test_no_revision_takes_a_step_back_or_changes_it(rig, revision):
    ann, _ = begun(rig)
    (step,) = westward(ann, 1)
    ann.plan({"steps": [step]}, revision=1)
    x, y = step["area"]
    for other in ([], [step | {"area": [x, y + 1]}, step]):
        answer = ann.plan({"steps": other}, revision=revision)
        assert answer.get("code") == "old_revision" or answer["dropped"][0]["reason"] == STEPS_STAND
    assert rig.returning("Ann", ann.game_id).view["plan"]["steps"] == [step]
    assert len(findings(ann)) == 1


def test_a_caretaker_does_not_undo_the_steps_of_a_player_who_looked_in(rig):
    ann, bob = begun(rig, caretaker_after=1, turn_seconds=5)
    bob.do("leave")
    rig.wait(8)
    assert ann.lobby["seats"][1]["controller"] == "caretaker"
    bob = rig.returning("Bob", ann.game_id)
    (step,) = westward(bob, 1)
    bob.plan({"steps": [step]})
    bob.do("leave")
    rig.wait(8)
    assert ann.view["turn"] == 3
    world = rig.world(ann.game_id)
    assert list(world.units[step["unit"]].area) == step["area"]
    assert all(world.nations[1].chart.terrain_at((x, y)) for x, y, _ in findings(bob)[0].squares)


@pytest.mark.parametrize("restart", [False, True])
def test_later_orders_are_checked_against_the_land_that_steps_have_shown(rig, restart):
    ann, _ = begun(rig, movement="easy")
    blank, land, (first,) = chart(ann), rig.world(ann.game_id).land, westward(ann, 1)
    hidden = [area for area in land.around(first["area"], 9) if land.terrain_at(area) in WALKABLE]
    shore = next(area for area in hidden if not blank.terrain_at(area))
    ship = next(unit for unit in rig.world(ann.game_id).units.values() if unit.id == first["unit"])
    way = path(land, costs_for(rig.world(ann.game_id).rules, ship), ship.area, shore)
    steps = [{"unit": ship.id, "area": area} for area in way]
    assert ann.plan({"steps": steps})["dropped"] == []
    if restart:
        rig.restart()
        ann = rig.returning("Ann", ann.game_id)
    aground = next(area for area in land.around(way[-1], 1) if area in hidden and not blank.terrain_at(area))
    answer = ann.plan({"steps": [*steps, {"unit": ship.id, "area": aground}]})
    assert [each["reason"] for each in answer["dropped"]] == [SHIPS_KEEP_TO_SEA]


def test_with_steps_switched_off_one_is_refused_and_shows_nothing(rig):
    ann, _ = begun(rig, steps=False)
    assert [each["reason"] for each in ann.plan({"steps": westward(ann, 1)})["dropped"]] == [NO_STEPS]
    assert findings(ann) == []
