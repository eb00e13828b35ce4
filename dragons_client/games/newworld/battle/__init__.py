"""The battle board, and the viewer that plays a recorded battle on it."""
