"""The coach of a guided first game. Each game gives it a syllabus, and says where things are."""
