"""How flying feels: the controls, the sky foreseen between states, and the camera."""
