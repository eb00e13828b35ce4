"""The pictures of units, buildings and landscapes. A square of land is 100 units wide for a building."""
