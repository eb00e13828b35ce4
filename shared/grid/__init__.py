"""Geometry and path finding for games on a square grid."""
