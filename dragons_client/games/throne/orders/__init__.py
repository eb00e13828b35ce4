"""From the mouse and the keys to a command: what is picked up, its way, its odds and its marks."""
