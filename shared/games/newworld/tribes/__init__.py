"""The peoples who already live on the continent."""
