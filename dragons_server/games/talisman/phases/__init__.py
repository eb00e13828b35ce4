"""One file for each phase of a month. ``resolution`` calls them in order."""
