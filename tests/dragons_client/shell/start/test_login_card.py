import pytest

from dragons_client.shell.start.login_card import LoginCard


@pytest.mark.parametrize(
    ("code", "field"), [("name_taken", "name"), ("bad_name", "name"), ("wrong_password", "password")]
)
def test_a_refusal_selects_the_field_to_be_typed_again(qtbot, code, field):
    card = LoginCard()
    qtbot.addWidget(card)
    card.name.setText("Ann")
    card.password.setText("mellon")
    card.show_refusal(code, "No.")
    assert card.focusWidget().objectName() == field
    assert card.focusWidget().hasSelectedText()


def test_enter_in_the_name_tries_again_if_there_is_a_password(qtbot):
    card, given = LoginCard(), []
    qtbot.addWidget(card)
    card.login_given.connect(given.append)
    card.ask("Attic", "ab" * 32, "Ann", first_meeting=True, locked=False, may_register=True)
    card.name.returnPressed.emit()
    assert given == []
    card.password.setText("mellon")
    card.name.returnPressed.emit()
    assert [(each.name, each.password) for each in given] == [("Ann", "mellon")]
