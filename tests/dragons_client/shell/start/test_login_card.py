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
