"""What the tables of all turn games share: screens, undo, warnings and the wording of news."""
