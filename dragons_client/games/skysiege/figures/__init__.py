"""What flies: dragons, shots and effects. Painters take a QPainter that is in sky units."""
