"""Talisman's world and the phases that resolve a month."""
