"""The Map screen, and the small map that other screens embed."""
