"""The land as a seat knows it: terrain, chart, landmarks, and the code that rebuilds it."""
