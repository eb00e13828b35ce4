"""Victory points: who plays which nation, and what each has earned."""
