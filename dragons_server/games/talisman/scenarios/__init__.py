"""Talisman as each scenario sees it."""
