"""Talisman's plan, view, events, rule file and formulas."""
