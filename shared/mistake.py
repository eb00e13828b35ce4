"""The one exception for input that a person can mend."""


class Mistake(Exception):
    """Its text is one line that names the cause, fit to show as it is."""
