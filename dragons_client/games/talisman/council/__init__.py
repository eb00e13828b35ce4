"""The Council: the other players, truces and gifts."""
