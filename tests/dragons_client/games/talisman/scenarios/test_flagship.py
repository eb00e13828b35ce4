import pytest
from PySide6.QtCore import Qt

from dragons_client.games.talisman.advice.concerns import concerns
from dragons_client.games.talisman.encyclopedia.contents import articles
from dragons_client.games.talisman.map import board
from dragons_client.games.talisman.map.tokens import Tokens
from dragons_client.games.talisman.replay import PastMap
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.view import Pointing
from dragons_server.games.talisman.game import GAME
from shared.games.talisman.edits import sent_to, standing_plan, with_dragon
from shared.games.talisman.events import Battle
from shared.games.talisman.plan import Gift
from shared.protocol.messages import PastTurn
from tests.dragons_client.games.talisman.map.scene import WIZARDS
from tests.dragons_client.games.talisman.sitting import SEATS, Sitting, raw
from tests.dragons_server.games.talisman.builder import HOMES, RULES, Tiny

CONTROL = Qt.KeyboardModifier.ControlModifier
FIELD, FAR = (5, 5), (15, 5)


def game(seats=4, **options):
    usual = {"flagship": True, "flagship_leash": "home", "flagship_range": 6, "flagship_spoils": 50}
    tiny = Tiny(seats)
    for seat in range(seats):
        tiny.dragon(seat)
    return tiny.scenarios(**usual | {"flagship_disclosure": "shuffled", "flagship_victory": "only"} | options)


def sit(qtbot, tiny, seat=0):
    return Sitting(qtbot, tiny.view(seat), tiny.realms[seat].events, SEATS[: len(tiny.realms)])


def at_the_map(qtbot, tiny):
    sitting = sit(qtbot, tiny.month())
    sitting.click("briefing_close")
    return sitting


def put(dragon, area):
    dragon.area = area
    dragon.orders = type(dragon.orders)("guard", area, stealth=0, courage=100)
    return dragon


def slay(tiny, victim, victor):
    put(tiny.flagship(victim), FIELD).health = 1
    for _ in range(3):
        tiny.dragon(victor, at=FIELD, courage=100, age=40)
    tiny.look().month()
    assert tiny.realms[victim].out_at is not None
    return tiny


def texts(sitting):
    return [line.text for line in sitting.log]


def test_the_first_month_explains_the_flagship_after_how_to_play(qtbot):
    tiny = game()
    sitting = sit(qtbot, tiny)
    assert "last flagship" in sitting.table.how_to_play.aim.text()
    sitting.click("how_to_play_close")
    qtbot.waitUntil(sitting.find("briefing_flagship").isVisible)
    assert sitting.find("briefing_flagship").text() == f"{tiny.flagship().name} is your flagship"


def test_a_replacement_is_told_which_dragon_is_the_flagship(qtbot):
    tiny = game().months(3)
    sitting = sit(qtbot, tiny, 1)
    assert sitting.table.herald.briefing.isVisible()
    assert texts(sitting)[0].startswith(f"{tiny.flagship(1).name} is your flagship.")


def test_a_plain_game_shows_nothing_of_the_scenarios(qtbot):
    tiny = Tiny(4).look()
    sitting = sit(qtbot, tiny)
    sitting.click("how_to_play_close")
    qtbot.keyClick(sitting.window, Qt.Key.Key_K, CONTROL)
    hidden = ("briefing", "ranks", "open_ranks", "choose_flagship", "open_winter", "header_winter")
    assert not any(sitting.find(name).isVisible() for name in hidden)
    assert not {"flagship", "winter"} & {article.key for article in articles(tiny.view())}


def test_a_flagship_is_never_hidden_in_a_stack():
    tiny = game()
    for _ in range(5):
        tiny.dragon()
    tokens, camera = Tokens(tiny.look().view(), WIZARDS), Camera(*HOMES[0], 52, 800, 600, 1.0)
    token = tokens.at(camera, tokens.square_of(camera, tiny.flagship().id).center())
    assert (token.dragons, token.flagship) == ((tiny.flagship().id,), True)


@pytest.mark.parametrize(
    ("disclosure", "seen", "unseen"),
    [
        ("own", None, None),
        ("shuffled", "<b>Bo</b> · in open", "Owner unknown"),
        ("owners", "<b>Bo</b> · in open", "Cy · not in sight"),
    ],
)
def test_rivals_flagships_are_marked_as_far_as_disclosure_tells(qtbot, disclosure, seen, unseen):
    tiny = game(flagship_disclosure=disclosure, flagship_leash="none")
    sitting = at_the_map(qtbot, tiny)
    rival = put(tiny.flagship(1), (3, 2))
    view = tiny.look().view()
    assert view.known_dragon(rival.id)
    sitting.show(view)
    assert is_flagship(view, rival.id) == (seen is not None)
    sitting.click("open_ranks")
    rows = {row.title: row.detail for row in sitting.table.herald.ranks.flagships.rows}
    for dragon, detail in ((rival, seen and f"{seen} country"), (tiny.flagship(2), unseen)):
        assert rows.get(dragon.name) == detail


def test_the_flagship_is_chosen_by_a_key_and_named_on_its_card(qtbot):
    tiny = game()
    sitting = at_the_map(qtbot, tiny)
    qtbot.keyClick(sitting.window, Qt.Key.Key_G, CONTROL)
    screen = sitting.table.map
    assert screen.chosen == [tiny.flagship().id]
    assert screen.bar.row(screen.bar.item_of(tiny.flagship().id)) == 0
    assert screen.card.portrait.accessibleDescription() == "Flagship"
    screen.choose([dragon.id for dragon in tiny.view().dragons if dragon.id != tiny.flagship().id])
    assert screen.card.portrait.accessibleDescription() == ""


def test_an_order_past_the_leash_is_flagged_before_and_after_it_is_given(qtbot):
    tiny = game()
    sitting, own = at_the_map(qtbot, tiny), tiny.flagship().id
    sitting.table.map.quest_wanted.emit([own], FIELD)
    assert "leash" not in sitting.find("quest_arrival").text()
    sitting.click("quest_discard")
    sitting.table.map.quest_wanted.emit([own], FAR)
    assert (sitting.find("quest_arrival").text(), sitting.plans) == ("Past its leash!", [])
    sitting.click("quest_done")
    assert "past its leash" in sitting.table.herald.alarm.headline.text()
    sitting.click("flagship_alarm_action")
    assert sitting.plans[-1].dragons[own].goal == HOMES[0]
    assert not sitting.find("flagship_alarm").isVisible()


def test_pointing_past_the_leash_is_flagged_for_the_flagship_alone(qtbot, monkeypatch):
    tiny, callouts = game(), []
    monkeypatch.setattr(board, "draw_callout", lambda painter, spot, gap, text, within: callouts.append(text))
    screen = at_the_map(qtbot, tiny).table.map
    common = next(dragon for dragon in screen.view.dragons if dragon.id != tiny.flagship().id)
    for dragon, goal, flagged in (
        (tiny.flagship(), (9, 2), True),
        (tiny.flagship(), (8, 2), False),
        (common, (9, 2), False),
    ):
        screen.choose([dragon.id])
        screen.land.point_at(Pointing(goal))
        screen.land.grab()
        assert callouts.pop().startswith("Past the leash") == flagged


def test_a_hunted_flagship_is_called_home_by_one_click(qtbot):
    tiny = game()
    sitting, own = at_the_map(qtbot, tiny), put(tiny.flagship(), FIELD)
    tiny.dragon(1, at=(6, 5), age=80)
    sitting.show(tiny.look().view())
    assert texts(sitting)[0].startswith("Your flagship is in danger.")
    assert sitting.find("lamp_flagship").isVisible()
    sitting.click("flagship_alarm_action")
    assert sitting.plans[-1].dragons[own.id].goal == HOMES[0]


def test_a_rival_that_only_tailwind_could_bring_is_warned_of_but_raises_no_alarm():
    def warning(areas):
        tiny = game()
        put(tiny.flagship(), FIELD)
        tiny.city((FIELD[0] + areas, FIELD[1] + 1), 0)
        tiny.dragon(1, at=(FIELD[0] + areas, FIELD[1]), breed="swift")
        view = tiny.look().view()
        assert view.known_dragons
        return concerns(view, standing_plan(view)).get("flagship")

    plain = RULES.breeds["swift"].speed
    reach, hastened = (
        -(-speed // RULES.terrain.plains.flight)
        for speed in (plain, plain * (100 + RULES.spells["tailwind"].power) // 100)
    )
    assert warning(reach).grave
    assert (warning(hastened).grave, warning(hastened).action[:4]) == (False, "Call")
    assert warning(hastened + 1) is None


def test_an_unfed_flagship_is_warned_of():
    tiny = game()
    tiny.flagship().hunger = 1
    view = tiny.look().view()
    assert concerns(view, standing_plan(view))["flagship"].headline == "Your flagship went unfed"


def test_a_hurt_flagship_is_sent_to_rest_and_is_never_idle():
    tiny = game()
    own = put(tiny.flagship(), FIELD)
    view = tiny.look().view()
    assert not {"flagship", "idle"} & concerns(view, standing_plan(view)).keys()
    own.health = 5
    view = tiny.view()
    assert concerns(view, standing_plan(view))["flagship"].remedy.dragons[own.id].mission == "rest"


def test_a_hopeless_assault_by_the_flagship_is_warned_of():
    tiny = game()
    tiny.city((4, 2), defence=900, tech=100)
    view, own = tiny.look().view(), tiny.flagship()
    plan = with_dragon(standing_plan(view), own.id, sent_to(view, own.orders, (4, 2)))
    assert "risky attack" in concerns(view, plan)["flagship"].headline
    assert "almost no chance" in concerns(view, plan)["flagship"].detail


def test_giving_the_flagship_away_must_be_confirmed(qtbot):
    tiny = game()
    sitting, own = at_the_map(qtbot, tiny), tiny.flagship().id
    sitting.table.open_tab("council")
    sitting.find("gift_pieces").choose(own)
    sitting.click("give_piece")
    sitting.click("keep_flagship")
    assert sitting.plans == []
    qtbot.waitUntil(lambda: sitting.find("keep_flagship") is None)
    sitting.click("give_piece")
    sitting.click("confirm_give_flagship")
    assert sitting.plans[-1].gifts == (Gift(1, piece=own),)
    assert sitting.table.desk.concerns["flagship"].remedy.gifts == ()


def test_the_victor_reads_of_the_fall_the_spoils_and_the_ranks(qtbot):
    tiny = game(flagship_leash="none")
    sitting, name = at_the_map(qtbot, tiny), tiny.flagship(1).name
    assert [line.fleeting for line in sitting.log if line.icon == "podium"] == [True]
    slay(tiny, 1, 0)
    sitting.show(tiny.view(), tiny.realms[0].events)
    assert f"You have destroyed {name}, the flagship of <b>Bo</b>. You inherit 50%." in texts(sitting)
    next(line for line in sitting.log if line.text.startswith("The ranks have changed.")).follow()
    card = sitting.table.herald.ranks
    assert card.isVisible()
    assert [(row.rank, row.title) for row in card.ranks.rows] == [
        (1, "Ada"),
        (1, "Cy"),
        (1, "Di"),
        (2, "<b>Bo</b>"),
    ]
    assert f"Your spoils from <b>Bo</b>: {card.spoils.rows[0].detail}." in texts(sitting)
    assert "gold" in card.spoils.rows[0].detail
    battle = tiny.told(Battle)[0]
    next(line for line in sitting.log if line.icon == "sword").follow()
    assert [battle.fighters[index].name for index in sitting.table.report.field.flagships] == [name]


def test_the_fallen_are_told_who_did_it_and_can_still_see_the_ranks(qtbot):
    tiny = game()
    sitting, name = at_the_map(qtbot, tiny), tiny.flagship().name
    slay(tiny, 0, 2)
    sitting.show(tiny.view(), tiny.realms[0].events)
    assert sitting.table.fallen.cause.text() == f"Cy has destroyed your flagship, {name}. Cy inherits 50%."
    sitting.click("fallen_watch")
    sitting.click("open_ranks")
    assert sitting.table.herald.ranks.ranks.rows[-1].own


def test_the_ending_names_the_last_fall(qtbot):
    tiny = game(2, flagship_leash="none")
    sitting, name = at_the_map(qtbot, tiny), tiny.flagship(1).name
    sitting.show(slay(tiny, 1, 0).view())
    sitting.table.show_outcome(tiny.world.outcome)
    how = sitting.table.ending.how.text()
    assert how.startswith("The last flagship standing wins.")
    assert f"You have destroyed {name}" in how


def test_a_spectator_sees_the_ranks_live_and_in_the_replay(qtbot):
    view = GAME.watchers_view(slay(game(), 0, 2).world, False)
    sitting = Sitting(qtbot, view)
    sitting.click("fallen_watch")
    sitting.click("open_ranks")
    replay = PastMap()
    qtbot.addWidget(replay)
    replay.show_past(PastTurn(raw(view), raw([])), SEATS)
    replay.herald.open_ranks()
    for card in (sitting.table.herald.ranks, replay.herald.ranks):
        assert card.falls.rows[0].detail.startswith("Ada is out: Cy destroyed the flagship")
        assert not any(row.own for row in card.ranks.rows)
