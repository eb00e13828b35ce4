"""The true land: how it is made, and how it comes onto a chart."""
