from shared.games.skysiege.commands import THRUST
from tests.dragons_client.games.skysiege.aloft import Aloft, Key
from tests.dragons_server.games.skysiege.builder import HOME, OUTPOST, building, dragon, world_of


def offers(aloft):
    return {card.breed: card.offer for card in aloft.hud.picker.cards}


def test_the_picker_is_open_while_there_is_no_dragon_and_a_number_chooses(qtbot):
    aloft = Aloft(qtbot, world_of(hatching=True, wait_seconds=1))
    assert [breed for breed, offer in offers(aloft).items() if offer.is_chosen] == ["ember"]
    aloft.press(Key.Key_4)
    assert [breed for breed, offer in offers(aloft).items() if offer.is_chosen] == ["rime"]
    aloft.tick(30)
    assert aloft.table.scene.own.breed == "rime"
    assert aloft.hud.picker.isHidden()


def test_the_next_breed_is_picked_by_mouse_without_letting_go_of_the_keys(qtbot):
    world = world_of()
    dragon(world, 0)
    aloft = Aloft(qtbot, world)
    aloft.tick(1, THRUST)
    aloft.press(Key.Key_B)
    assert aloft.hud.picker.geometry().bottom() < aloft.table.sky.height() / 2 - 60
    aloft.click("breed_basalt")
    assert (world.pilots[0].next_breed, world.pilots[0].steer.keys) == ("basalt", THRUST)
    assert aloft.hud.picker.isHidden()


def test_the_picker_does_not_cover_a_dragon_that_flies_down_the_window(qtbot):
    world = world_of(unlocking=True, towers_consume=True)
    dragon(world, 0, heading=90, velocity=300j)
    aloft = Aloft(qtbot, world)
    aloft.press(Key.Key_B)
    aloft.tick(30)
    sky = aloft.table.sky
    top = (aloft.table.scene.own.place.imag - 60 - sky.visible_sky().top()) * sky.zoom
    assert aloft.hud.picker.geometry().bottom() < top < sky.height() - 200


def test_a_number_in_flight_is_confirmed_without_covering_the_sky(qtbot):
    world = world_of()
    dragon(world, 0)
    aloft = Aloft(qtbot, world)
    aloft.press(Key.Key_6)
    assert aloft.hud.picker.isHidden()
    assert aloft.prompts == ["Next dragon: Aurum, 80 gold"]


def test_the_roost_is_chosen_by_button_or_by_the_same_number_and_a_fallen_one_is_forgotten(qtbot):
    world = world_of()
    building(world, OUTPOST, 0)
    aloft, pilot = Aloft(qtbot, world), world.pilots[0]
    aloft.press(Key.Key_2)
    assert pilot.next_roost == OUTPOST
    aloft.click("next_roost")
    assert pilot.next_roost == HOME
    aloft.click("next_roost")
    aloft.press(Key.Key_1)
    assert (pilot.next_breed, pilot.next_roost) == ("gale", OUTPOST)
    del world.holdings[OUTPOST]
    aloft.tick()
    aloft.press(Key.Key_3)
    assert (pilot.next_breed, pilot.next_roost) == ("mire", None)


def test_cards_compare_the_breeds_and_show_what_the_options_change(qtbot):
    world = world_of({"breeds.basalt.health": 400}, unlocking=True, towers_consume=True)
    world.pilots[0].unlocked.append("ember")
    world.purses[0] = 50
    shown = offers(Aloft(qtbot, world))
    assert (shown["basalt"].bars[0], shown["gale"].bars[0]) == (("Health", 1), ("Health", 0.25))
    assert [(shown[name].price, shown[name].is_affordable) for name in ("ember", "mire")] == [
        (20, True),
        (75, False),
    ]
    assert shown["mire"].lines[2:] == (("lock", "Then 25 each"), ("city", "Snaring tower"))
    assert shown["ember"].lines[2] == ("tick", "Unlocked")


def test_the_picker_fits_a_window_that_is_resized_while_the_game_stands_still(qtbot):
    aloft = Aloft(qtbot, world_of(), size=(1920, 1080))
    picker, sky = aloft.hud.picker, aloft.table.sky
    aloft.window.resize(1366, 768)
    qtbot.waitUntil(lambda: picker.width() < sky.width() < 1000)
    qtbot.waitUntil(lambda: all(picker.rect().contains(card.geometry()) for card in picker.cards))


def test_a_watcher_has_no_picker(qtbot):
    aloft = Aloft(qtbot, world_of(), seat=None)
    aloft.hud.toggle_breeds()
    assert aloft.hud.picker.isHidden()
    assert aloft.hud.panel.breeds.isHidden()
