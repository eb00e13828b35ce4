"""The log: which events are told, and in what order. Each subject words its own, in its ``news.py``."""
