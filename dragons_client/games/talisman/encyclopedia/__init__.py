"""Talisman's pages of the encyclopedia, made from the rules in the view."""
