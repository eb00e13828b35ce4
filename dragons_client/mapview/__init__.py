"""The painted tile map, for any game on a grid."""
