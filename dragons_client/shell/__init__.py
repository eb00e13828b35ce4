"""What every game shares: start, login, lobby and the frame."""
