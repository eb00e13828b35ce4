"""One area of the map: its land, its city and who is there."""
