"""The laboratory, where spells are researched, and the casting room."""
