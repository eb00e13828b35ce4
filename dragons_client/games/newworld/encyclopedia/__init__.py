"""New World's articles. Every number in them comes from the rules of the game being played."""
