"""Why a server could not be reached, or said no, in the player's language."""

from PySide6.QtCore import QCoreApplication

from dragons_client.net.address import Address, BadAddress
from dragons_client.net.transport import Cause, Failure
from dragons_client.shell.wording import sentence
from shared.protocol.codes import Parting
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LONGEST_PASSWORD
from shared.protocol.messages import Error
from shared.translatable import QT_TRANSLATE_NOOP, unfilled

_LONGEST_DETAIL = 400
"""A server's words must not push a dialog's buttons off the screen."""
_CAUSES = {
    Cause.UNKNOWN_HOST: QT_TRANSLATE_NOOP(
        "Refusals", "No computer called {host} was found. Check the spelling."
    ),
    Cause.REFUSED: QT_TRANSLATE_NOOP(
        "Refusals", "No server is running at {host}, port {port}. Check the address on the host's screen."
    ),
    Cause.UNREACHABLE: QT_TRANSLATE_NOOP("Refusals", "The network cannot reach {host}: {detail}"),
    Cause.SILENT: QT_TRANSLATE_NOOP(
        "Refusals", "No answer came from {host}, port {port}. Check the address, and the host's firewall."
    ),
    Cause.NO_TLS: QT_TRANSLATE_NOOP("Refusals", "No secure connection could be made to {host}: {detail}"),
    Cause.UNTRUSTED: QT_TRANSLATE_NOOP(
        "Refusals", "The server at {host} is not the one that was expected, so nothing was sent to it."
    ),
    Cause.TURNED_AWAY: QT_TRANSLATE_NOOP(
        "Refusals", "The server at {host} turned this program away. {detail}"
    ),
    Cause.MALFORMED: QT_TRANSLATE_NOOP(
        "Refusals", "The server at {host} sent something that cannot be read. {detail}"
    ),
    Cause.CLOSED: QT_TRANSLATE_NOOP(
        "Refusals", "The server at {host} closed the connection, or was stopped."
    ),
    Cause.STOPPED: QT_TRANSLATE_NOOP("Refusals", "The server has saved every game and stopped."),
    Cause.DISMISSED: QT_TRANSLATE_NOOP("Refusals", "The server ended the connection. {detail}"),
    Cause.MISHAP: QT_TRANSLATE_NOOP(
        "Refusals",
        "Either the server sent something that makes no sense, or this program has a fault.\n{detail}",
    ),
}
_BANNED = QT_TRANSLATE_NOOP("Refusals", "You are banned from this server.")
_PARTINGS: dict[str, str] = {
    Parting.REPLACED: QT_TRANSLATE_NOOP("Refusals", "You logged in from another window or computer."),
    Parting.KICKED: QT_TRANSLATE_NOOP("Refusals", "The server's operator has disconnected you."),
    Parting.BANNED: _BANNED,
}
# Codes whose message names a detail that only the server knows, such as ``bad_name``, keep that message.
_CODES: dict[str, str] = {
    Code.UNKNOWN_NAME: QT_TRANSLATE_NOOP("Refusals", "There is no account called “{name}” here."),
    Code.NAME_TAKEN: QT_TRANSLATE_NOOP(
        "Refusals", "The name “{name}” is taken. If it is yours, press Log in."
    ),
    Code.WRONG_PASSWORD: QT_TRANSLATE_NOOP("Refusals", "Wrong password for “{name}”."),
    Code.BAD_PASSWORD: QT_TRANSLATE_NOOP("Refusals", "A password needs from 1 to {longest} characters."),
    Code.BAD_TOKEN: QT_TRANSLATE_NOOP("Refusals", "This server no longer remembers you. Log in again."),
    Code.SERVER_PASSWORD: QT_TRANSLATE_NOOP("Refusals", "That is not the server's password. Ask the host."),
    Code.REGISTRATION_CLOSED: QT_TRANSLATE_NOOP(
        "Refusals", "This server takes no new players. Ask the host."
    ),
    Code.BANNED: _BANNED,
    Code.NO_SUCH_GAME: QT_TRANSLATE_NOOP("Refusals", "That game is no longer there."),
    Code.GAME_PASSWORD: QT_TRANSLATE_NOOP("Refusals", "That is not the game's password. Ask its host."),
    Code.GAME_FULL: QT_TRANSLATE_NOOP("Refusals", "That game has no open seat."),
    Code.NOT_HOST: QT_TRANSLATE_NOOP("Refusals", "Only the game's host can do that."),
    Code.BAD_CLAIM: QT_TRANSLATE_NOOP("Refusals", "No seat of that game waits for this code."),
}


def failure_text(failure: Failure) -> str:
    if failure.code == Code.OVER_LIMIT:
        return QCoreApplication.translate("Refusals", failure.detail[:_LONGEST_DETAIL])
    parting = _PARTINGS.get(failure.code) if failure.cause is Cause.DISMISSED else None
    text = QCoreApplication.translate("Refusals", parting or _CAUSES[failure.cause])
    host, port = failure.address or Address("")
    detail = " ".join(failure.detail[:_LONGEST_DETAIL].split())
    if detail and failure.cause is Cause.TURNED_AWAY:
        detail = reworded(detail)
    return text.format(host=host, port=port, detail=detail)


def refusal_text(error: Error, name: str = "") -> str:
    """``name`` is the account that the request was about."""
    if error.code in (Code.REFUSED, Code.TOO_FAST):
        return QCoreApplication.translate("Orders", error.message)
    if error.code not in _CODES:
        known = error.code in set(Code)
        return reworded(error.message, of_options=error.code == Code.BAD_SETUP) if known else error.message
    return QCoreApplication.translate("Refusals", _CODES[error.code]).format(
        name=name, longest=LONGEST_PASSWORD
    )


def reworded(english: str, *, of_options: bool = False) -> str:
    """A refusal's sentence, or a Mistake's line. ``of_options`` means that it quotes labels, not players."""
    said = sentence(english[:_LONGEST_DETAIL])
    template, values = unfilled(said)
    if of_options:
        values = [QCoreApplication.translate("Options", value) for value in values]
    for key in (template, template[:1].lower() + template[1:-1]):
        if (text := QCoreApplication.translate("Refusals", key)) != key:
            return sentence(text.format(*values))
    return said


def fault_text(fault: OSError | Refusal) -> str:
    if isinstance(fault, Refusal):
        return QCoreApplication.translate("TurnFiles", str(fault))
    text = QCoreApplication.translate("TurnFiles", "The file cannot be read: {cause}.")
    return text.format(cause=fault.strerror or fault)


def address_text(mistake: BadAddress) -> str:
    return sentence(QCoreApplication.translate("Address", mistake.template).format(typed=mistake.typed))
