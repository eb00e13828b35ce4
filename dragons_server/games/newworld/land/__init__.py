"""Making the continent, moving on it and coming to know it."""
