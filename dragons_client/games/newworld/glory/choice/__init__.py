"""How a nation is picked or built in the lobby."""
