"""Nations and their abilities: the words for them, and how one is chosen or built in the lobby."""
