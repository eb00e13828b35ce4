"""What each kind of spell does to its target. The rule file's checks see that the two fit."""
