"""Every game that both ends know, in the order that the client offers them."""

from shared.games.declaration import Declaration
from shared.games.newworld.declaration import DECLARATION as NEWWORLD
from shared.games.skysiege.declaration import DECLARATION as SKYSIEGE
from shared.games.talisman.declaration import DECLARATION as TALISMAN
from shared.games.throne.declaration import DECLARATION as THRONE
from shared.mistake import Mistake

DECLARATIONS = {declaration.name: declaration for declaration in (TALISMAN, THRONE, NEWWORLD, SKYSIEGE)}


def declaration_of(game: str) -> Declaration:
    if game not in DECLARATIONS:
        raise Mistake(f"there is no game {game!r:.40}; the games are {', '.join(DECLARATIONS)}")
    return DECLARATIONS[game]
