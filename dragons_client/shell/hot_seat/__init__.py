"""Several players at one computer."""
