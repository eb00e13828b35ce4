"""Chat, pauses, absences and the host's controls in a running game, in real windows."""

from tests.end_to_end.party import MARKUP, Party, open_game
from tests.end_to_end.player import Key


def begin(party, *others, **options):
    """Ann hosts at a window, and ``others`` play on the wire."""
    ann = party.window("Ann")
    ann.create("Evening", seats=len(others) + 2, bots=["idle"], **{"turn_seconds": 0} | options)
    clients = [party.wire(name, ann.lobby.game_id) for name in others]
    ann.start()
    ann.press(Key.Key_Escape)
    return ann, ann.lobby.game_id, *clients


def test_chat_is_counted_and_logged_and_never_takes_the_focus_by_itself(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, game, bo = begin(party, MARKUP)
        focus = ann.window.focusWidget()
        for text in ("<b>one</b>", "two"):
            bo.ok("say", game_id=game, text=text)
        ann.wait_for_log(f"{MARKUP}: two")
        assert ann.log()[1] == f"{MARKUP}: <b>one</b>"
        assert "2 unread" in ann.find("chat").accessibleName()
        assert ann.window.focusWidget() is focus
        assert not ann.sees("chat_drawer")
        ann.press(Key.Key_F8)
        assert ann.window.focusWidget().objectName() == "chat_field"
        assert "unread" not in ann.find("chat").accessibleName()
        ann.say("hush", f"Only to {MARKUP}")
        ann.wait_for_log(f"Ann to {MARKUP}: hush")
        ann.press(Key.Key_Escape)
        assert not ann.sees("chat_drawer")


def test_the_end_of_a_turn_does_not_interrupt_a_sentence(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, _ = begin(party, turn_seconds=5)
        ann.click("chat")
        ann.fill("chat_field", "as I was say")
        ann.wait_for_month(ann.month + 1)
        assert ann.window.focusWidget() is ann.find("chat_field")
        assert ann.find("chat_field").text() == "as I was say"


def test_the_host_pauses_changes_the_countdown_and_resumes_and_all_are_told(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening", seats=2, turn_seconds=500)
        bo.join("Evening")
        ann.start()
        bo.wait_for_month(1)
        assert not bo.sees("host_controls")
        ann.click("host_controls")
        ann.click("pause")
        bo.wait_for_text("It goes on when Ann resumes it.")
        bo.wait_for_log("Ann paused the game.")
        note = bo.find("pause_banner")
        assert note.mapTo(bo.frame, note.rect().bottomLeft()).y() < bo.table.y()
        assert bo.find("countdown").accessibleName() == "paused"
        assert not bo.sees("resume")
        ann.click("host_controls")
        ann.answer("countdown_seconds", 300)
        bo.wait_for_log("Ann set the countdown to 300 seconds.")
        ann.click("resume")
        bo.wait_for_log("Ann resumed the game.")
        assert not bo.sees("pause_banner")
        assert 0 < bo.find("countdown").seconds_left <= 300
        ann.press(Key.Key_F7)
        bo.find("pause_banner")


def test_a_drop_is_shown_and_the_host_gives_the_seat_to_a_spectator(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, _, bo = begin(party, MARKUP)
        cy = party.window("Cy")
        cy.press_in_row("watch", "Evening")
        cy.wait_for_month(1)
        ann.wait_for_status(f"{MARKUP}: still planning")
        bo.close()
        ann.wait_for_status(f"{MARKUP}: away")
        ann.wait_for_log(f"{MARKUP} lost the connection.")
        ann.wait_for_text("Paused: half the players have dropped")
        ann.click("host_controls")
        ann.click("give_seat")
        ann.click("confirm_give_seat")
        ann.wait_for_log("The host gave the Amber seat to Cy.")
        cy.find("ready")
        assert cy.lobby.your_seat == 1


def test_a_caretaker_is_shown_and_hands_the_seat_back_with_a_summary(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, bo = party.window("Ann"), party.window("Bo")
        ann.create("Evening", seats=2, turn_seconds=0, caretaker_after=1)
        bo.join("Evening")
        ann.start()
        bo.wait_for_month(1)
        bo.leave()
        for _ in range(4):
            ann.end_month()
        ann.wait_for_status("Bo: away, with a caretaker")
        ann.wait_for_log("A caretaker now plays for Bo.")
        bo.join("Evening")
        bo.wait_for_text("A caretaker played your seat for")
        bo.click("close_handback")
        ann.wait_for_status("Bo: still planning")


def test_the_controls_pass_to_the_new_host(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann = party.wire("Ann")
        game = open_game(ann)
        bo = party.window("Bo")
        bo.join("Evening")
        ann.ok("start", game_id=game)
        bo.find("list_players")
        ann.ok("leave", game_id=game)
        bo.wait_for_log("Bo is now the host.")
        bo.find("host_controls")


def test_the_key_that_opens_the_whole_log_closes_it(qtbot, tmp_path):
    with Party(qtbot, tmp_path) as party:
        ann, _ = begin(party)
        ann.press(Key.Key_F9)
        ann.find("history_dialog")
        ann.press(Key.Key_F9)
        assert not ann.sees("history_dialog")
