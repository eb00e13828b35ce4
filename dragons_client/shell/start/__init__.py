"""The start page, its cards, and the way from them to a login."""
