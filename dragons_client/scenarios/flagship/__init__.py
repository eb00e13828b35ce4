"""Flagship on screen: its emblem, leash, ranks, news and article."""
