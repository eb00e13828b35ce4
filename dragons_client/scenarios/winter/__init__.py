"""Long Winter on screen: the frost on a map."""
