"""Rules that stack on a game. Each works through an arena, by which the game describes itself."""
