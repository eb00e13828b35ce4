import pytest
from PySide6.QtCore import QTranslator

from dragons_client.net.address import Address, BadAddress
from dragons_client.net.transport import Cause, Failure
from dragons_client.shell.refusals import address_text, failure_text, refusal_text
from dragons_client.shell.start.join_card import what_to_try
from shared.protocol import refusals
from shared.protocol.codes import Parting
from shared.protocol.messages import Error


class Marking(QTranslator):
    def translate(self, context, text, *_):
        return f"¡{text}"


@pytest.fixture
def translated(qapp):
    translator = Marking()
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


@pytest.mark.usefixtures("translated")
def test_known_codes_and_address_mistakes_are_translated_and_others_keep_the_servers_words():
    assert (
        refusal_text(Error(id=1, code="wrong_password", message="No."), "{Ann}")
        == "¡Wrong password for “{Ann}”."
    )
    assert refusal_text(Error(id=1, code="new", message="{No}.")) == "{No}."
    with pytest.raises(BadAddress) as caught:
        Address.parsed("a {b}")
    assert address_text(caught.value).startswith("¡“a {b}” is not")
    assert all(failure_text(Failure(cause)).startswith("¡") for cause in Cause)


class Swedish(QTranslator):
    def translate(self, context, text, *_):
        return {
            ("Refusals", refusals.SIDE_TOO_LARGE): "Högst {2} ryms, men ”{0}” har {1}.",
            ("Refusals", refusals.COLOUR_TAKEN): "”{0}” har den färgen.",
            ("Refusals", "a name cannot be empty"): "ett namn kan inte vara tomt",
            ("Options", "Amber"): "Bärnsten",
        }.get((context, text), text)


@pytest.mark.parametrize(
    ("code", "english", "shown"),
    [
        ("bad_setup", refusals.SIDE_TOO_LARGE.format("Amber", 9, 8), "Högst 8 ryms, men ”Bärnsten” har 9."),
        ("not_allowed", refusals.COLOUR_TAKEN.format("Amber"), "”Amber” har den färgen."),
        ("bad_name", "A name cannot be empty.", "Ett namn kan inte vara tomt."),
        ("bad_setup", "A newer server's “{9}” 3.", "A newer server's “{9}” 3."),
    ],
)
def test_a_refusal_is_translated_with_its_names_and_numbers(qapp, code, english, shown):
    qapp.installTranslator(translator := Swedish())
    try:
        assert refusal_text(Error(id=1, code=code, message=english)) == shown
    finally:
        qapp.removeTranslator(translator)


def test_a_fault_of_the_server_keeps_its_cause():
    cause = "The server could not use its store: the disk is full."
    assert refusal_text(Error(id=1, code="server_fault", message=cause)) == cause


@pytest.mark.parametrize("code", [Parting.REPLACED, Parting.KICKED, Parting.BANNED, "new"])
def test_a_known_farewell_is_worded_by_the_client(code):
    assert ("Bye." in failure_text(Failure(Cause.DISMISSED, "Bye.", code))) == (code == "new")


@pytest.mark.parametrize(
    ("system", "word"), [("win32", "Private"), ("darwin", "Local Network"), ("linux", "5353")]
)
def test_an_empty_list_gives_advice_for_this_system(system, word):
    assert word in what_to_try(system)
